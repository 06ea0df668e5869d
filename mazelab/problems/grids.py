"""Problems whose input is one grid: how to list, make, shrink, write and read their cases."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from mazelab.errors import MazeError
from mazelab.grid import MOVES, Board, Cell
from mazelab.problems.base import Problem
from mazelab.words import counted

Grid = tuple[str, ...]  # the rows, one character a cell


class GridProblem(Problem[Grid]):
    """A script reads a size and then rows; a function takes a list of lists of ints."""

    noun = "maze"
    symbols = "10"  # what a cell can hold, plainest first: shrinking turns other cells into the first
    walls = "0"  # the symbols that are drawn as walls
    spelling: tuple[tuple[str, str], ...] = ()  # (symbol, text) where the input spells one differently
    separator = ""  # between the cells of a row in a script's input
    width_first = False  # does the size line give the columns first?
    sides = range(1, 101)
    small_cells = 10  # `small` lists every grid with up to this many cells
    moves = tuple(MOVES.values())

    @property
    def largest(self) -> int:
        return self.sides[-1] ** 2

    def allows(self, grid: Grid) -> bool:
        """Is this an input that the statement allows? Subclasses add their own rules."""
        return len(grid) in self.sides and len(grid[0]) in self.sides

    def small(self) -> Iterator[Grid]:
        for cells in range(1, self.small_cells + 1):
            for rows in range(1, cells + 1):
                if cells % rows == 0 and rows in self.sides and cells // rows in self.sides:
                    fillings = ("".join(symbols) for symbols in product(self.symbols, repeat=cells))
                    yield from filter(self.allows, (_cut(text, cells // rows) for text in fillings))

    def smaller(self, case: Grid) -> Iterator[Grid]:
        return filter(self.allows, self._simpler(case))

    def _simpler(self, grid: Grid) -> Iterator[Grid]:
        columns = transpose(grid)
        count = max(len(grid), len(columns))
        while count := count // 2:
            yield from _without_rows(grid, count)
            yield from map(transpose, _without_rows(columns, count))
        for row, col in product(range(len(grid)), range(len(columns))):
            if len(grid) > 1 < len(columns) and row == col:  # a square grid stays square
                yield tuple(text[:col] + text[col + 1 :] for text in grid[:row] + grid[row + 1 :])
            if grid[row][col] != self.symbols[0]:
                yield put(grid, (row, col), self.symbols[0])

    def size(self, case: Grid) -> int:
        return len(case) * len(case[0])

    def describe(self, case: Grid) -> str:
        rows, cols = len(case), len(case[0])
        return f"{self.noun} of {counted(rows, 'row')} and {counted(cols, 'column')}"

    def arguments(self, case: Grid) -> tuple[Any, ...]:
        return ([list(map(int, row)) for row in case],)

    def board(self, case: Grid) -> Board:
        """By default the search goes from the top left corner to the bottom right one."""
        return Board(case, self.walls, moves=self.moves).between((0, 0), (len(case) - 1, len(case[0]) - 1))

    def draw(self, rows: Iterable[Any]) -> Board:
        """The board of some rows, which may hold more than our symbols, such as the cost of each cell."""
        symbols = {spelled: symbol for symbol, spelled in self.spelling}
        try:
            cells = [[symbols.get(text, text) for text in map(_spell, row)] for row in rows]
        except (TypeError, ValueError):
            raise MazeError(
                "a maze is a Maze, text, or a list of rows, where a row is a list or a string"
            ) from None
        if not cells or not cells[0]:
            raise MazeError("the maze is empty")
        for number, row in enumerate(cells):
            if len(row) != len(cells[0]):
                raise MazeError(f"row {number} has {len(row)} cells, but row 0 has {len(cells[0])}")
        plain = {*self.symbols, "#", "."}
        extra = {
            (y, x): "+" * text.isdigit() + text
            for y, row in enumerate(cells)
            for x, text in enumerate(row)
            if text not in plain
        }
        board = self.board(tuple("".join(text if len(text) == 1 else "?" for text in row) for row in cells))
        return board._replace(walls=board.walls + "#", labels=tuple((extra | dict(board.labels)).items()))

    def write(self, case: Grid) -> str:
        if self.function:
            return "[" + ",\n ".join(map(json.dumps, self.arguments(case)[0])) + "]\n"
        size = (len(case[0]), len(case)) if self.width_first else (len(case), len(case[0]))
        body = "\n".join(map(self.separator.join, case) if self.separator else case)
        for symbol, spelled in self.spelling:
            body = body.replace(symbol, spelled)
        return "{} {}\n".format(*size) + body + "\n"

    def read(self, text: str) -> Grid:
        if self.function:
            rows = re.findall(r"\[([^][]*)\]", text)
            lines = [(f"row {number}", row.replace(",", " ")) for number, row in enumerate(rows)]
        else:
            lines = [(f"line {n}", line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
        if len(lines) < (1 if self.function else 2):
            raise MazeError(f"{self.name} takes input like this:\n{self.write(self.examples[0])}")
        header = [] if self.function else lines.pop(0)[1].split()
        grid = tuple(self._read_row(place, line) for place, line in lines)
        for (place, _), row in zip(lines, grid, strict=True):
            if len(row) != len(grid[0]):
                raise MazeError(f"{place} has {len(row)} cells, but {lines[0][0]} has {len(grid[0])}")
        if header and header != (size := self.write(grid).split()[:2]):
            raise MazeError(f"the first line is {' '.join(header)!r}, but these rows need {' '.join(size)!r}")
        return grid

    def _read_row(self, place: str, line: str) -> str:
        for symbol, spelled in self.spelling:
            line = line.replace(spelled, symbol)
        row = "".join(line.split())
        if strange := set(row) - set(self.symbols):
            raise MazeError(f"{place} holds {min(strange)!r}, which is not a cell of {self.name}")
        if not row:
            raise MazeError(f"{place} has no cells")
        return row


def grid(text: str) -> Grid:
    """The grid whose rows are joined by slashes in `text`."""
    return tuple(text.split("/"))


def transpose(rows: Iterable[str]) -> Grid:
    return tuple(map("".join, zip(*rows, strict=True)))


def put(rows: Grid, cell: Cell, symbol: str) -> Grid:
    """The grid with one cell changed."""
    row, col = cell
    return (*rows[:row], rows[row][:col] + symbol + rows[row][col + 1 :], *rows[row + 1 :])


def find(rows: Grid, symbol: str) -> tuple[Cell, ...]:
    """Every cell that holds the symbol."""
    holding = ((y, row) for y, row in enumerate(rows) if symbol in row)
    return tuple((y, x) for y, row in holding for x, held in enumerate(row) if held == symbol)


def _spell(cell: Any) -> str:
    return str(int(cell) if cell in (0, 1) else cell)


def _cut(text: str, width: int) -> Grid:
    return tuple(text[start : start + width] for start in range(0, len(text), width))


def _without_rows(rows: Grid, count: int) -> Iterator[Grid]:
    if count < len(rows):
        for first in range(0, len(rows) - count + 1, max(1, count // 2)):
            yield rows[:first] + rows[first + count :]

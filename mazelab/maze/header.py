"""The numbers above a grid: its size, and then perhaps a start and a goal."""

from typing import NamedTuple

from mazelab.errors import MazeError
from mazelab.maze.lines import Line
from mazelab.maze.sketch import Sketch
from mazelab.maze.symbols import Place
from mazelab.maze.tokens import fields, numbers
from mazelab.words import counted


class Header(NamedTuple):
    line: int
    size: tuple[int, int]  # as written: rows first, or columns first
    ends: list[tuple[int, list[int]]]  # none, or the line and the numbers of the start and of the goal

    def width_for(self, height: int) -> int | None:
        """The announced width of a grid with this many rows."""
        first, second = self.size
        return second if height == first else first if height == second else None


def take_header(lines: list[Line]) -> tuple[Header | None, list[Line]]:
    """The header, if there is one, and the lines below it."""
    size = numbers(lines[0].text)
    if len(size) not in (1, 2) or _is_row(lines, size):
        return None, lines
    ends = _ends(lines[1:], size)
    used = 1 + len({line for line, _ in ends})
    return Header(lines[0].number, (size[0], size[-1]), ends), lines[used:]


def check_size(header: Header, rows: list[str], place: Place) -> None:
    height, width = header.size
    if rows and len(rows[0]) == height != width and len(rows) != height:
        height, width = width, height
    if header.width_for(len(rows)) is None or (rows and len(rows[0]) == width and len(rows) != height):
        raise MazeError(
            f"line {header.line} announces {counted(height, 'row')}, but {len(rows)} "
            f"{'was' if len(rows) == 1 else 'were'} found: correct the header or the rows"
        )
    width = header.width_for(len(rows)) or 0
    for y, row in enumerate(rows):
        if len(row) != width:
            raise MazeError(
                f"{place(y)} has {counted(len(row), 'cell')}, but line {header.line} announces {width}: "
                "correct the row or the header"
            )


def with_header(sketch: Sketch, header: Header) -> Sketch:
    """Start and goal lines give the row, then the column. They count from 1, unless one has a 0."""
    sketch = sketch._replace(assumed=False)
    if not header.ends:
        return sketch
    rows, cols = sketch.floor.shape
    base = int(all(all(pair) for _, pair in header.ends))
    cells = []
    for (line, (y, x)), name, marker in zip(header.ends, ("start", "goal"), sketch[1:3], strict=True):
        said = f"line {line} puts the {name} at row {y}, column {x}, counted from {base}"
        cells.append((y - base, x - base))
        if y - base >= rows or x - base >= cols:
            raise MazeError(f"{said}, which is outside the {rows}×{cols} maze")
        if marker not in (None, cells[-1]):
            raise MazeError(f"{said}, but the grid marks another cell: keep one of them")
        if header.size[0] != rows and y != x and max(y, x) - base < min(rows, cols) and not marker:
            raise MazeError(f"{said}, but line {header.line} gives the columns first: put rows first in both")
    return sketch._replace(start=cells[0], goal=cells[1])


def _is_row(lines: list[Line], size: list[int]) -> bool:
    """Lines such as `1 1`, `10` and `121` may be either a size or a row."""
    parts = fields(lines[0].text)
    cells = "".join(parts)
    if len(parts) != len(size) or (len(parts) == 2 and len(cells) > 2):
        return False
    binary = set(cells) <= set("01")
    width = len("".join(fields(lines[-1].text)))
    if binary and len(cells) == width:
        return True
    return (binary or len(cells) > 3 or len(cells) == width > 2) and not {len(lines) - 1, width} & set(size)


def _ends(lines: list[Line], size: list[int]) -> list[tuple[int, list[int]]]:
    """Two lines of two numbers, or one line of four, unless they are the grid's own first rows."""
    found = [numbers(line.text) for line in lines[:2]]
    if len(lines) > 2 and len(found[0]) == len(found[1]) == 2:
        ends = [(lines[0].number, found[0]), (lines[1].number, found[1])]
    elif len(lines) > 1 and len(found[0]) == 4:
        ends = [(lines[0].number, found[0][:2]), (lines[0].number, found[0][2:])]
    else:
        return []
    like_the_grid = len(fields(lines[-1].text)) == len(found[0])
    fits_as_rows = {len(lines), len(found[0])} == set(size)
    binary = all(number < 2 for _, pair in ends for number in pair)
    return [] if like_the_grid and (binary or fits_as_rows) else ends

"""Reading a maze from text: a title, a header, and then the grid."""

from itertools import pairwise

from mazelab.errors import MazeError
from mazelab.grid import Cell
from mazelab.maze.drawing import drawn_rows, with_open_rows
from mazelab.maze.endpoints import check_wall_digit, choose
from mazelab.maze.header import Header, check_size, take_header, with_header
from mazelab.maze.limits import check_text
from mazelab.maze.lines import (
    Line,
    normalise,
    places,
    split_lines,
    without_blanks,
    without_numbering,
    without_table_rule,
)
from mazelab.maze.literal import find_literal
from mazelab.maze.sketch import Sketch
from mazelab.maze.symbols import EMPTY, has_floor_symbol, interpret
from mazelab.maze.title import check_named_endpoints, count_title_lines
from mazelab.maze.tokens import tokenise


def read_text(text: str, start: Cell | None, goal: Cell | None, wall: int | None) -> Sketch:
    check_text(text)
    text = normalise(text)
    if literal := find_literal(text):
        sketch, words = _read_literal(*literal, wall), text
    else:
        sketch, words = _read_lines(text, wall)
    if sketch.assumed:
        check_wall_digit(sketch.floor, start)
    first, last = choose(sketch, start, goal)
    check_named_endpoints(words, first if start is None else None, last if goal is None else None)
    return sketch._replace(start=first, goal=last)


def _read_literal(above: list[Line], rows: list[Line], wall: int | None) -> Sketch:
    header, grid = take_header(above + rows) if above else (None, rows)
    if len(grid) > len(rows):
        raise MazeError(f"line {grid[0].number} is neither a size nor inside the maze's brackets: remove it")
    return _read_grid(grid, header, wall)


def _read_lines(text: str, wall: int | None) -> tuple[Sketch, str]:
    """The maze, and the text of its title."""
    lines = split_lines(text)
    if len(lines) == 1 and "/" in text:
        lines = [Line(lines[0].number, row) for row in lines[0].text.split("/") if row]
    grid = without_blanks(without_table_rule(lines))
    if not grid:
        raise MazeError(EMPTY)
    grid = grid[count_title_lines(grid) :]
    title = "\n".join(text.split("\n", grid[0].number - 1)[:-1])
    header, grid = take_header(without_numbering(grid))
    if grid and _floor_is_blank(grid):
        grid = with_open_rows(grid, lines, header)
    if header is None:
        _check_one_maze(grid, lines)
    return _read_grid(grid, header, wall), title


def _read_grid(grid: list[Line], header: Header | None, wall: int | None) -> Sketch:
    place = places(grid)
    rows = drawn_rows(grid, header) if grid and _floor_is_blank(grid) else _written_rows(grid)
    if header is None:
        return interpret(rows, wall, place)
    check_size(header, rows, place)
    return with_header(interpret(rows, wall, place), header)


def _floor_is_blank(grid: list[Line]) -> bool:
    texts = (line.text for line in grid)
    return not any(
        has_floor_symbol(text) or "true" in text.lower() or "false" in text.lower() for text in texts
    )


def _written_rows(grid: list[Line]) -> list[str]:
    """The cells of each line, less any empty columns at the left of a spreadsheet."""
    rows = [tokenise(text, number) for number, text in grid]
    if rows and rows[0].startswith(" "):
        indent = min(len(row) - len(row.lstrip()) for row in rows)
        return [row[indent:] for row in rows]
    return rows


def _check_one_maze(grid: list[Line], lines: list[Line]) -> None:
    """With no header to confirm the size, blank lines may come between all the rows or between none."""
    if grid[-1].number - grid[0].number < len(grid):
        return
    steps = [below.number - above.number for above, below in pairwise(grid)]
    if steps[0] == 2 and any(line.number == grid[0].number + 1 and "-" in line.text for line in lines):
        steps[0] = 1  # a Markdown table's rule
    if len(set(steps)) > 1:
        blank = grid[steps.index(max(steps))].number + 1
        raise MazeError(
            f"line {blank} is blank, so this may be two mazes: "
            "remove the blank line, keep one maze in a file, or put the size above the rows"
        )

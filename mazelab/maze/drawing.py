"""Mazes whose floor is blank, so that a space may be a cell, indentation or a separator."""

from mazelab.errors import MazeError
from mazelab.maze.header import Header
from mazelab.maze.limits import check_shape
from mazelab.maze.lines import Line, places
from mazelab.maze.symbols import BLOCKS, WALLS, check_widths
from mazelab.maze.tokens import cell_of, is_quoted


def with_open_rows(grid: list[Line], lines: list[Line], header: Header | None) -> list[Line]:
    """Put back the blank lines that are rows of floor: a header counts them, or they have the full width."""
    first, last = grid[0].number, grid[-1].number
    if header and len(grid) not in header.size and last - first + 1 in header.size:
        texts = dict(grid)
        return [Line(number, texts.get(number, "")) for number in range(first, last + 1)]
    if len({len(line.text) for line in grid}) > 1 or not any(" " in line.text.strip() for line in grid):
        return grid
    if header and len(grid) in header.size and header.width_for(len(grid)) == len(grid[0].text):
        return grid
    blank, top = " " * len(grid[0].text), header.line if header else 0
    open_rows = [line for line in lines if line.text == blank and line.number > top]
    return sorted(grid + open_rows) if open_rows else grid


def drawn_rows(grid: list[Line], header: Header | None) -> list[str]:
    """One character for each cell, with a space for floor."""
    width = header.width_for(len(grid)) if header else None
    fenced = [_fenced_cells(line.text) for line in grid]
    if None not in fenced:
        return [row for row in fenced if row is not None]
    rows = _unindented([_loose_cells(line.text) for line in grid], width)
    widest = max(map(len, rows))
    check_shape(len(rows), widest)
    if width is None or widest in (2 * width - 1, 2 * width):
        rows = _narrowed(rows, grid, announced=width is not None and widest > width)
    if width is None:
        _check_overhang(rows, grid)
    if width is None or _is_walled(rows[0], rows[-1]):  # an outer wall shows the width
        width = max(map(len, rows))
    check_shape(len(rows), width)
    return [row.ljust(width) for row in rows]


def _fenced_cells(text: str) -> str | None:
    """The cells of a row whose ends are shown by quotes, brackets or bars."""
    text = text.strip().rstrip(",; ")
    if is_quoted(text):
        return text[1:-1]
    if len(text) > 1 and text[0] == text[-1] == "|":
        return _separated(text[1:-1], "|")
    if text[:1] + text[-1:] in ("[]", "{}", "()"):
        inside = text[1:-1].strip().rstrip(",")
        return inside[1:-1] if is_quoted(inside) else _separated(inside, ",")
    return None


def _loose_cells(text: str) -> str:
    for separator in ",;\t":
        if separator in text and (cells := _separated(text, separator)):
            return cells.rstrip()
    return text.expandtabs().rstrip(",; ")


def _separated(text: str, separator: str) -> str | None:
    cells = [cell_of(part) for part in text.split(separator)]
    return "".join(cells) if all(len(cell) == 1 for cell in cells) else None


def _unindented(rows: list[str], width: int | None) -> list[str]:
    """Remove the common indentation, but for what is needed to fill an announced width."""
    indent = min((len(row) - len(row.lstrip()) for row in rows if row), default=0)
    if width is not None:
        indent = min(indent, max(max(map(len, rows)) - width, 0))
    return [row[indent:] for row in rows]


def _narrowed(rows: list[str], grid: list[Line], announced: bool) -> list[str]:
    """Make cells one character wide, if all are two: `██` for a wall, or `#` and a space."""
    if not announced and (len(rows) < 3 or max(map(len, rows)) < 5):
        return rows
    if not any(row[1::2].strip() for row in rows):
        if announced or _is_walled(rows[0][::2], rows[-1][::2]):
            return [row[::2] for row in rows]
        raise MazeError(
            f"every second column from line {grid[0].number} on is blank, so a space may be floor or a "
            "separator: write '.' for floor, or put the size above the maze"
        )
    if (announced or any(block in rows[0] for block in BLOCKS)) and all(map(_is_doubled, rows)):
        return ["".join(map(max, row[::2], row[1::2] + " ")) for row in rows]
    return rows


def _is_walled(top: str, bottom: str) -> bool:
    """Both rows are a stretch of wall, with at most one gap."""
    return all(row.count(" ") <= 1 and len(row) - row.count(" ") >= 3 for row in (top, bottom))


def _is_doubled(row: str) -> bool:
    pairs = zip(row[::2], row[1::2] + " ", strict=False)
    return all(
        left == right or (min(left, right) == " " and max(left, right) not in WALLS) for left, right in pairs
    )


def _check_overhang(rows: list[str], grid: list[Line]) -> None:
    """Short rows have lost their last spaces. But one row that sticks out of a walled maze is a slip."""
    *others, widest = sorted(map(len, rows))
    if len(others) < 2 or others[-1] == widest:
        return
    if _is_walled(rows[0], rows[-1]) and others[len(others) // 3] == others[-1]:
        check_widths([row.ljust(others[-1]) for row in rows], places(grid))

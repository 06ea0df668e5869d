"""How large a maze may be."""

from mazelab.errors import MazeError

MAX_CELLS = 25_000_000
MAX_BYTES = 100_000_000
MAX_PIXELS = 80_000_000


def check_shape(rows: int, cols: int) -> None:
    if rows * cols > MAX_CELLS:
        raise MazeError(f"the maze is {rows}×{cols}, but the limit is {MAX_CELLS:,} cells")


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise MazeError(f"the input is over the limit of {MAX_BYTES // 1_000_000} MB")


def check_text(text: str) -> None:
    """Refuse a text that plainly has too many cells, before it is cut into lines."""
    check_bytes(len(text))
    if len(text) <= MAX_CELLS:
        return
    slack = 10_000  # a title or a header may hold the same characters
    cells = sum(map(text.count, "#.XO█"))
    if cells < slack:  # otherwise the digits may be parts of numbers such as 1.000
        cells = text.count("0") + text.count("1")
    if cells > MAX_CELLS + slack:
        raise MazeError(f"the maze has about {cells:,} cells, but the limit is {MAX_CELLS:,} cells")

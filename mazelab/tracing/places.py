"""Where an item, or the indices of a subscript, hold a row and a column."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from mazelab.grid import Board, Cell
from mazelab.tracing.ops import Key

OFFSETS = (0, 0), (1, 1), (1, 0), (0, 1)
FLAT = ((0, 0), 0), ((1, 1), 2), ((0, 0), 1)  # a flat grid's offset, and the cells that pad each row


class Place(NamedTuple):
    """Where a key holds its cell. With a width, one number holds both: row * width + col."""

    row: int
    col: int
    offset: Cell = (0, 0)  # 1 where the code counts from 1
    width: int = 0
    padding: int | None = None  # how much of that width is not the maze

    def cell(self, key: Key) -> Cell:
        row, col, (down, across), width, _ = self
        if width:
            return key[row] // width - down, key[row] % width - across
        return key[row] - down, key[col] - across

    def fits(self, key: Key) -> bool:
        return len(key) > max(self.row, self.col) and type(key[self.row]) is type(key[self.col]) is int

    def rest(self, key: Key) -> Key:
        return tuple(number for i, number in enumerate(key) if i != self.row and i != self.col)


def places(keys: list[Key], board: Board, offsets: Iterable[Cell] = OFFSETS) -> Iterator[Place]:
    """Every way to read a cell from all these keys, the most usual first."""
    size, cols = min(8, *map(len, keys)), board.shape[1]
    options = [Place(i, j, offset) for offset in offsets for i, j in permutations(range(size), 2)]
    if size <= 2:
        options += [
            Place(i, i, offset, cols + padding, padding) for offset, padding in FLAT for i in range(size)
        ]
    return (place for place in options if all(map(place.fits, keys)))

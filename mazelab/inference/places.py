"""Where an item, or the indices of a subscript, hold a row and a column."""

from collections.abc import Iterable
from itertools import permutations
from typing import Any, NamedTuple

from mazelab.grid import Board, Cell
from mazelab.inference.run import Item

OFFSETS = (0, 0), (1, 1), (1, 0), (0, 1)
FLAT = ((0, 0), 0), ((1, 1), 2), ((0, 0), 1)  # a flat grid's offset, and the cells that pad each row
LONGEST_MOVE = 3


class Place(NamedTuple):
    """Where a key holds its cell. With a width, one number holds both: row * width + col."""

    row: int
    col: int
    offset: Cell = (0, 0)  # 1 where the code counts from 1
    width: int = 0
    storey: int = -1  # where the key holds its floor, if the board has floors
    pitch: int = 0  # as the Board has it

    @property
    def indices(self) -> tuple[int, ...]:
        return (self.storey, self.row, self.col) if self.pitch else (self.row, self.col)

    def cell(self, key: Any) -> Any:
        """Of one key; or, given the columns of many, the rows and the columns of all."""
        row, col, (down, across), width, floor, pitch = self
        if pitch:
            return key[row] - down, (key[floor] - down) * pitch + key[col] - across
        if width:
            return key[row] // width - down, key[row] % width - across
        return key[row] - down, key[col] - across

    def fits(self, key: Item) -> bool:
        try:
            row, col = key[self.row], key[self.col]
            if self.pitch and not (type(key[self.storey]) is int and abs(key[self.storey]) < 1000):
                return False
        except IndexError:
            return False
        return type(row) is type(col) is int and -(2**30) < row < 2**30 and -(2**30) < col < 2**30

    def goes_with(self, other: "Place") -> bool:
        """Do they take the cell from the same numbers of an item? One may take a floor too."""
        mine, theirs = {*self.indices}, {*other.indices}
        return mine <= theirs or theirs <= mine or bool(self.width or other.width)

    def others(self, length: int) -> list[int]:
        """Where a key holds whatever else it does."""
        return [index for index in range(length) if index not in self.indices]


class StatePlace:
    """In place of a Place, off the grid. Each state is a row of its own, and there is just one column."""

    width = 0

    def __init__(self, indices: tuple[int, ...], numbers: dict[Item, int]) -> None:
        self.indices, self.numbers = indices, numbers  # with no indices, the whole item is the state

    def cell(self, item: Item) -> Cell:
        state = tuple(item[index] for index in self.indices) or item
        return self.numbers.setdefault(state, len(self.numbers)), 0

    def fits(self, item: Item) -> bool:
        return len(item) > max(self.indices, default=0)

    def others(self, length: int) -> list[int]:
        return [index for index in range(length) if self.indices and index not in self.indices]


def places(length: int, board: Board, offsets: Iterable[Cell] = OFFSETS) -> list[Place]:
    """Every way to read a cell from so many numbers, the most usual first."""
    if board.pitch:
        return [
            Place(row, col, offset, 0, floor, board.pitch)
            for offset in dict.fromkeys(offsets)
            for floor, row, col in permutations(range(min(length, 5)), 3)
        ]
    pairs = sorted(
        permutations(range(min(length, 8)), 2), key=lambda pair: (abs(pair[0] - pair[1]), pair[0] > pair[1])
    )
    found = [Place(row, col, offset) for offset in dict.fromkeys(offsets) for row, col in pairs]
    if length <= 2:
        found += [
            Place(i, i, offset, board.shape[1] + padding) for offset, padding in FLAT for i in range(length)
        ]
    return found


def is_near(cell: Cell, other: Cell) -> bool:
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1])) <= LONGEST_MOVE

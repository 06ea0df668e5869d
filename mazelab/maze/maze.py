"""The Maze: a grid of floor and wall, with a start and a goal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.grid import Board, Cell

Rows = Iterable[Any]


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Maze:
    """An immutable maze. A cell is (row, col)."""

    floor: NDArray[np.bool_]  # read-only; True where one can walk
    start: Cell
    goal: Cell

    def __init__(self, rows: Rows, start: Cell | None = None, goal: Cell | None = None, wall: int = 0):
        floor = rows != wall if isinstance(rows, np.ndarray) else np.array([list(map(int, r)) for r in rows]) != wall
        floor.flags.writeable = False
        object.__setattr__(self, "floor", floor)
        object.__setattr__(self, "start", start or (0, 0))
        object.__setattr__(self, "goal", goal or (floor.shape[0] - 1, floor.shape[1] - 1))

    @property
    def shape(self) -> tuple[int, int]:
        return self.floor.shape[0], self.floor.shape[1]

    def tolist(self) -> list[list[int]]:
        """Fresh lists of 1 for floor and 0 for wall."""
        rows: list[list[int]] = self.floor.astype(np.uint8).tolist()
        return rows

    def board(self) -> Board:
        digits = self.floor.astype(np.uint8) + ord("0")
        return Board(tuple(row.tobytes().decode() for row in digits)).between(self.start, self.goal)

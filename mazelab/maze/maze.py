"""The Maze: a grid of floor and wall, with a start and a goal."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import MazeError
from mazelab.grid import Board, Cell
from mazelab.maze.endpoints import choose
from mazelab.maze.files import read_stream
from mazelab.maze.generate import generate
from mazelab.maze.rows import Rows, read_rows
from mazelab.maze.sketch import Floor, Sketch
from mazelab.maze.text import read_text


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Maze:
    """An immutable maze. A cell is (row, col), and `maze[y][x]` is 1 for floor and 0 for a wall.

    >>> Maze([[1, 0, 1], [1, 1, 1]])
    Maze, 2×3: start (0, 0), goal (1, 2)
    >>> Maze("101/111") == Maze(["S#.", "..G"])
    True
    """

    floor: Floor  # read-only; True where one can walk
    start: Cell
    goal: Cell

    def __init__(
        self, rows: Rows, start: Cell | None = None, goal: Cell | None = None, wall: int | None = None
    ):
        """Takes nested lists, strings, an array, a Maze or text. 1 is floor, unless `wall=1`."""
        _check_wall(wall)
        sketch = _sketch(rows, start, goal, wall)
        start, goal = choose(sketch, start, goal)
        floor = np.ndarray(sketch.floor.shape, bool, sketch.floor.tobytes())  # bytes cannot be changed
        vars(self).update(floor=floor, start=start, goal=goal)

    @classmethod
    def parse(
        cls, text: str, start: Cell | None = None, goal: Cell | None = None, wall: int | None = None
    ) -> Self:
        """Read text in any form of docs/maze-formats.md."""
        _check_wall(wall)
        if not isinstance(text, str):
            raise MazeError(f"Maze.parse needs text, not {type(text).__name__}: try Maze or Maze.load")
        return cls(read_text(text, start, goal, wall))

    @classmethod
    def read(
        cls, stream: BinaryIO, start: Cell | None = None, goal: Cell | None = None, wall: int | None = None
    ) -> Self:
        """Read text or an image from a binary stream."""
        _check_wall(wall)
        return cls(read_stream(stream, start, goal, wall), start, goal)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        start: Cell | None = None,
        goal: Cell | None = None,
        wall: int | None = None,
    ) -> Self:
        """Read a text file or an image. Its content decides which, not its name."""
        with Path(path).expanduser().open("rb") as stream:
            return cls.read(stream, start, goal, wall)

    @classmethod
    def random(cls, rows: int, cols: int, seed: int = 0, kind: str = "loops") -> Self:
        """A maze with a route from corner to corner. `kind` is "loops", "perfect", "scattered" or "open"."""
        return cls(generate(rows, cols, seed, kind))

    @property
    def shape(self) -> tuple[int, int]:
        return self.floor.shape[0], self.floor.shape[1]

    def tolist(self) -> list[list[int]]:
        """Fresh lists of 1 for floor and 0 for wall."""
        rows: list[list[int]] = self.floor.view(np.uint8).tolist()
        return rows

    def text(self) -> str:
        """`N M` and packed digits, with start and goal lines between them unless those are the corners."""
        rows, cols = self.shape
        lines = [f"{rows} {cols}"]
        if (self.start, self.goal) != ((0, 0), (rows - 1, cols - 1)):
            lines += [f"{y + 1} {x + 1}" for y, x in (self.start, self.goal)]
        return "\n".join([*lines, *self._digits(), ""])

    def board(self) -> Board:
        return Board(self._digits()).between(self.start, self.goal)

    def _digits(self) -> tuple[str, ...]:
        digits, cols = (self.floor.view(np.uint8) + ord("0")).tobytes().decode(), self.shape[1]
        return tuple(digits[at : at + cols] for at in range(0, len(digits), cols))

    def __len__(self) -> int:
        return len(self.floor)

    def __getitem__(self, index: Any) -> Any:
        """`maze[y]` is a row, as a tuple; `maze[y, x]` is a cell."""
        return self._rows[index[0]][index[1]] if isinstance(index, tuple) else self._rows[index]

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter(self._rows)

    @cached_property
    def _rows(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(row.tobytes()) for row in self.floor)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.floor.astype(dtype or int)

    def __eq__(self, other: object) -> bool:
        return self._value() == other._value() if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[object, ...]:
        return self.shape, self.start, self.goal, self.floor.tobytes()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.floor, self.start, self.goal)

    def __repr__(self) -> str:
        rows, cols = self.shape
        return f"Maze, {rows}×{cols}: start {self.start}, goal {self.goal}"


def _sketch(rows: Rows, start: Cell | None, goal: Cell | None, wall: int | None) -> Sketch:
    if isinstance(rows, Sketch):
        return rows
    if isinstance(rows, Maze):
        return Sketch(~rows.floor if wall == 1 else rows.floor, rows.start, rows.goal)
    if not isinstance(rows, str):
        return read_rows(rows, wall)
    if re.fullmatch(r".{1,200}\.(txt|csv|tsv|json|md|png|jpe?g|gif|bmp|tiff?)", rows, re.IGNORECASE):
        raise MazeError(f"{rows!r} looks like the name of a file. Read it with mazelab.Maze.load({rows!r})")
    if "/" in rows and "\n" not in rows and "[" not in rows:
        return read_rows(rows.split("/"), wall)
    return read_text(rows, start, goal, wall)


def _check_wall(wall: int | None) -> None:
    if wall not in (None, 0, 1):
        raise MazeError(f"wall is the digit that walls are written with: 0 or 1, not {wall!r}")

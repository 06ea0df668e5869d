"""What lies under a picture, and the routes across it, as arrays."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import InputError, MazeError
from mazelab.grid import MOVES, Board, Cell
from mazelab.maze import Maze, Rows
from mazelab.words import counted

Mask = NDArray[np.bool_]
Cells = NDArray[np.intp]  # one (row, col) a line
AnyMaze = Maze | Board | Rows


@dataclass(frozen=True, eq=False)
class Ground:
    """The floor of a Maze or a Board, with the cells that are marked on it."""

    floor: Mask
    starts: tuple[Cell, ...] = ()
    goals: tuple[Cell, ...] = ()
    labels: dict[Cell, str] = field(default_factory=dict)
    moves: tuple[Cell, ...] = tuple(MOVES.values())

    @property
    def shape(self) -> tuple[int, int]:
        return self.floor.shape[0], self.floor.shape[1]


def read_ground(maze: AnyMaze) -> Ground:
    if isinstance(maze, Board):
        _check(maze)
        return Ground(_floor_of(maze), maze.starts, maze.goals, dict(maze.labels), maze.moves)
    maze = maze if isinstance(maze, Maze) else Maze(maze)
    return Ground(maze.floor, (maze.start,), (maze.goal,), {maze.goal: "G", maze.start: "S"})


def _check(board: Board) -> None:
    if not any(board.rows):
        raise MazeError("the board has no cells")
    width = len(board.rows[0])
    for number, row in enumerate(board.rows):
        if len(row) != width:
            raise MazeError(
                f"row {number} of the board has {counted(len(row), 'cell')}, but row 0 has {width}"
            )
    for cell in (*board.starts, *board.goals, *dict(board.labels)):
        if not board.inside(cell):
            raise MazeError(f"the marked cell {cell} is outside the {size(board.shape)} board")


def _floor_of(board: Board) -> Mask:
    symbols = np.array(board.rows).view(np.uint32).reshape(board.shape)
    floor = np.ones(board.shape, bool)
    for wall in board.walls:
        floor &= symbols != ord(wall)
    return floor


def read_route(route: Iterable[Cell], shape: tuple[int, int]) -> Cells:
    try:
        cells = np.asarray(route if isinstance(route, np.ndarray) else list(route))
    except (TypeError, ValueError):
        cells = np.array([None])
    if cells.shape == (0,):
        return np.empty((0, 2), np.intp)
    if cells.shape[1:] != (2,) or cells.dtype.kind not in "iu":
        raise InputError("a route must be a list of (row, col) cells, like [(0, 0), (0, 1)]")
    outside = cells[((cells < 0) | (cells >= shape)).any(axis=1)].tolist()
    if outside:
        raise InputError(f"the route's cell {tuple(outside[0])} is outside the {size(shape)} grid")
    return cells.astype(np.intp)


def size(shape: tuple[int, ...]) -> str:
    return "×".join(map(str, shape))

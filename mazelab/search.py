"""BFS and DFS: one loop, which differs only in the end of the waiting line that it takes from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import InputError
from mazelab.grid import MOVES, Cell
from mazelab.maze import Maze, Rows
from mazelab.words import counted

COMPILE_AFTER = 2_000_000  # cells: plain Python searches this many in the time that numba takes to load
SMALL = 50_000  # cells: a smaller search never waits for numba
_cells_searched = 0


def flood(new: Any, dist: Any, line: Any, taken: Any, start: int, goal: int, steps: Any, newest: bool) -> int:
    """Search a flat grid with a wall all round it, and return how many cells were taken.

    A cell is one number, and a move adds one of `steps` to it. `new` is 1 on floor that has not been
    reached, so one test asks: is it inside, is it floor, is it new?
    """
    new[start], dist[start], line[0] = 0, 1, start
    front, rear, popped = 0, 1, 0
    while front < rear:
        if newest:  # a stack uses its slots again, so note the order
            rear -= 1
            cell = taken[popped] = line[rear]
            popped += 1
        else:
            cell = line[front]
            front += 1
        if cell == goal:
            break
        distance = dist[cell] + 1
        for step in steps:
            near = cell + step
            if new[near]:
                new[near] = 0
                dist[near] = distance
                line[rear] = near
                rear += 1
    return front + popped


@dataclass(frozen=True, eq=False, repr=False)
class Search:
    """What a search found. In `dist` the start is 1, and 0 is not reached."""

    name: str  # "BFS" or "DFS"
    maze: Maze
    directions: str
    stop_at_goal: bool
    dist: NDArray[np.int32]
    _taken: NDArray[np.int32]  # flat cells of the padded grid

    @property
    def length(self) -> int:
        """Cells on the route, both ends included; -1 if there is no way."""
        return int(self.dist[self.maze.goal]) or -1

    @property
    def visited(self) -> int:
        """How many cells were taken."""
        return len(self._taken)

    @cached_property
    def order(self) -> list[Cell]:
        """The cells in the order in which they were taken."""
        rows, cols = self.order_arrays()
        return list(zip(rows.tolist(), cols.tolist(), strict=True))

    def order_arrays(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """`order` as an array of rows and an array of columns."""
        rows, cols = np.divmod(self._taken, self.maze.shape[1] + 2)
        return rows - 1, cols - 1

    @cached_property
    def path(self) -> list[Cell]:
        """The route from start to goal; empty if there is no way."""
        if self.length < 0:
            return []
        height, width = (side + 2 for side in self.maze.shape)
        turns = np.full(height * width, self.visited, np.int32)
        turns[self._taken] = np.arange(self.visited, dtype=np.int32)
        turn = turns.data
        route = [_flat(self.maze.goal, width)]
        for _ in range(self.length - 1):  # a cell was added by whichever neighbour was taken first
            cell = route[-1]
            first = min(turn[cell - 1], turn[cell + 1], turn[cell - width], turn[cell + width])
            route.append(self._taken.item(first))
        return [(cell // width - 1, cell % width - 1) for cell in reversed(route)]

    def __repr__(self) -> str:
        rows, cols = self.maze.shape
        route = counted(self.length, "cell") if self.length > 0 else "no way"
        return f"{self.name}, {rows}×{cols}: {route}, {self.visited} visited"


def bfs(maze: Maze | Rows, directions: str = "RLDU", stop_at_goal: bool = False) -> Search:
    """Breadth-first search: take the oldest waiting cell. Its route is a shortest one."""
    return _search("BFS", maze, directions, stop_at_goal)


def dfs(maze: Maze | Rows, directions: str = "RLDU", stop_at_goal: bool = False) -> Search:
    """Depth-first search with a stack: take the newest waiting cell. Its route may be long."""
    return _search("DFS", maze, directions, stop_at_goal)


def _search(name: str, maze: Maze | Rows, directions: str, stop_at_goal: bool) -> Search:
    maze = maze if isinstance(maze, Maze) else Maze(maze)
    if not isinstance(directions, str) or sorted(directions.upper()) != sorted(MOVES):
        raise InputError(f"directions must hold R, L, D and U once each, like 'RLDU', not {directions!r}")
    directions = directions.upper()
    height, width = (side + 2 for side in maze.shape)
    steps = tuple(dy * width + dx for dy, dx in map(MOVES.__getitem__, directions))
    start, goal = _flat(maze.start, width), _flat(maze.goal, width) if stop_at_goal else -1
    newest, cells = name == "DFS", int(np.count_nonzero(maze.floor))

    new, dist = bytearray(height * width), np.zeros((height, width), np.int32)
    np.ndarray(dist.shape, bool, new)[1:-1, 1:-1] = maze.floor
    taken = np.empty(cells, np.int32)
    line = np.empty_like(taken) if newest else taken  # a queue is taken in the order that it was filled
    count = _loop_for(cells)(new, dist.ravel().data, line.data, taken.data, start, goal, steps, newest)
    return Search(name, maze, directions, stop_at_goal, dist[1:-1, 1:-1], taken[:count])


def _flat(cell: Cell, width: int) -> int:
    return (cell[0] + 1) * width + cell[1] + 1


def _loop_for(cells: int) -> Callable[..., int]:
    """`flood`, compiled once this process has been asked for enough work to repay that."""
    global _cells_searched
    _cells_searched += cells * (cells >= SMALL)
    return _compiled() if _cells_searched >= COMPILE_AFTER else flood


@cache
def _compiled() -> Callable[..., int]:
    if find_spec("numba") is None:
        return flood
    import numba

    compiled: Callable[..., int] = numba.njit(flood, cache=True)
    return compiled

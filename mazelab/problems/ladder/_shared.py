"""What the problems of part two share: routes to draw, and ways to make cases."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from random import Random
from typing import Generic, TypeVar

from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.corner_to_corner import CornerToCorner
from mazelab.problems.grids import Grid, GridProblem, transpose

State = TypeVar("State", bound=Hashable)  # a cell, or a cell and something more


class Flood(Generic[State]):
    """The cheapest route to all that can be reached, where entering a state has a price of 0 or 1."""

    def __init__(
        self,
        starts: Iterable[State],
        onward: Callable[[State], Iterable[State]],
        is_free: Callable[[State], bool] = lambda _: False,
    ) -> None:
        self.cost = dict.fromkeys(starts, 0)
        self._came_from: dict[State, State] = {}
        queue = deque(self.cost)
        while queue:
            state = queue.popleft()
            for near in onward(state):
                if near not in self.cost:
                    price, add = (0, queue.appendleft) if is_free(near) else (1, queue.append)
                    self.cost[near], self._came_from[near] = self.cost[state] + price, state
                    add(near)

    def route(self, goals: Iterable[State]) -> list[State]:
        """The route to the cheapest of the goals; empty if none was reached."""
        reached = [goal for goal in goals if goal in self.cost]
        route = [min(reached, key=self.cost.__getitem__)] if reached else []
        while route and route[-1] in self._came_from:
            route.append(self._came_from[route[-1]])
        return route[::-1]


class BreakableWalls(GridProblem):
    """A maze from corner to corner in which 0 is floor, and 1 is a wall that can be broken."""

    symbols = "01"
    walls = "1"
    probe = ("0000", "0000", "0001", "0010")

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and grid[0][0] == grid[-1][-1] == "0"

    def growing(self) -> Iterator[Grid]:
        return (zero_is_floor(shapes.room(side, side)) for side in (3, 4, 5, 10, 20))


def around(board: Board, cell: Cell) -> list[Cell]:
    """The cells of the board that are one move away, walls included."""
    return [near for dy, dx in board.moves if board.inside(near := (cell[0] + dy, cell[1] + dx))]


def walk(board: Board, starts: Iterable[Cell]) -> Flood[Cell]:
    """A search that keeps to the floor."""
    return Flood(filter(board.is_floor, starts), lambda cell: filter(board.is_floor, around(board, cell)))


def shortest_route(board: Board) -> list[Cell]:
    return walk(board, board.starts).route(board.goals)


def mistakes_except(*impossible: str) -> tuple[str, ...]:
    """The mistakes of the plain maze problem, without those that cannot be made in this one."""
    return tuple(name for name in CornerToCorner.mistakes if name not in impossible)


def random_shapes(random: Random, shortest: int = 2) -> Iterator[tuple[int, int]]:
    """Rows and columns for many small grids, then for a few middling ones."""
    for longest, count in ((4, 100), (5, 100), (6, 100), (8, 100), (12, 30), (20, 20)):
        for _ in range(count):
            yield random.randint(shortest, longest), random.randint(max(shortest, longest // 2), longest)


def speckled(rows: int, cols: int, random: Random, weights: dict[str, float]) -> Grid:
    """A grid of random symbols, each as likely as its weight."""
    symbols, chances = list(weights), list(weights.values())
    return tuple("".join(random.choices(symbols, chances, k=cols)) for _ in range(rows))


def both_ways(*grids: Grid) -> Iterator[Grid]:
    """Each grid, then the same with rows and columns exchanged."""
    for grid in grids:
        yield from (grid, transpose(grid))


def doubled(grid: Grid) -> Grid:
    """Each cell becomes a block of four, so that every wall is two cells thick."""
    return tuple("".join(symbol * 2 for symbol in row) for row in grid for _ in range(2))


def zero_is_floor(shape: Grid) -> Grid:
    return shapes.respell(shape, floor="0", wall="1")

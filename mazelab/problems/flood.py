"""A plain right search, to draw routes with, and to set beside a learner's."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from mazelab.grid import Board, Cell

State = TypeVar("State", bound=Hashable)  # a cell, or a cell and something more


class Reach(NamedTuple):
    """What one right search finds."""

    starts: tuple[Cell, ...]
    cost: dict[Cell, int]  # of the best route to each cell that it gets to; 0 at a start
    goals: tuple[Cell, ...] = ()  # empty if it must go everywhere
    is_free: Callable[[Cell], bool] = lambda _: False  # otherwise a step into this cell costs 1
    barred: str = "the rules keep it from"  # said of floor that it does not get to
    hammers: int = 0  # how many walls a route may break, where that is limited
    unit: str = "step"
    name: str = "it"  # in a sentence about the learner's search
    is_weighted: bool = False  # are some steps free?
    is_main: bool = True  # another, such as a fire's, may rightly stop short or go round this one's cells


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


def around(board: Board, cell: Cell) -> list[Cell]:
    """The cells of the board that are one move away, walls included."""
    return [near for dy, dx in board.moves if board.inside(near := (cell[0] + dy, cell[1] + dx))]


def walk(board: Board, starts: Iterable[Cell]) -> Flood[Cell]:
    """A search that keeps to the floor."""
    return Flood(filter(board.is_floor, starts), lambda cell: filter(board.is_floor, around(board, cell)))


def shortest_route(board: Board) -> list[Cell]:
    return walk(board, board.starts).route(board.goals)

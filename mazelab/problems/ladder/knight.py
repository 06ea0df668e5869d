from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any, NamedTuple

from mazelab.errors import MazeError
from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.base import Problem
from mazelab.problems.flood import Reach, shortest_route
from mazelab.problems.ladder._shared import mistakes_except
from mazelab.words import brief, counted

SIDES = range(4, 301)
JUMPS = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Trip(NamedTuple):
    side: int
    start: Cell
    goal: Cell

    def is_allowed(self) -> bool:
        return self.side in SIDES and all(0 <= number < self.side for number in self.start + self.goal)

    def simpler(self) -> Iterator["Trip"]:
        """The trip on smaller boards, cut at the far sides or at the near ones."""
        cut = self.side
        while cut := cut // 2:
            side = self.side - cut
            for shift in (0, cut):
                yield Trip(side, _moved(self.start, shift, side), _moved(self.goal, shift, side))


Trips = tuple[Trip, ...]


class Knight(Problem[Trips]):
    name = "knight"
    title = "The knight's shortest trip"
    sides = SIDES
    examples = (
        (Trip(6, (0, 0), (5, 4)), Trip(6, (2, 3), (2, 3))),
        (Trip(4, (0, 0), (0, 3)), Trip(9, (8, 8), (7, 7)), Trip(5, (4, 1), (2, 2))),
    )
    probe = (Trip(5, (2, 2), (0, 0)),)
    mistakes = mistakes_except("text-vs-number", "rows-cols-swapped", "counts-moves", "unreachable-goal")
    statement = """\
A knight in chess jumps two cells along a row or a column, and one cell to the side. So it has up to eight
moves. It may not leave the board.

Write a program that plans several trips. The first line holds the number of trips, which is at least 1.
Each trip takes three lines: the side of a square, empty board; the row and column where the knight starts;
and the row and column of its goal. Rows and columns are counted from 0.

For each trip, print one line with the fewest moves from the start to the goal. If they are the same cell,
that is 0.

A side is 4 to 300, and on such a board there is always a way. This is the format of Baekjoon 7562."""
    hints = (
        "This is a maze with no walls. The search does not care what a move looks like, as long as every "
        "move counts the same.",
        "Give `dx` and `dy` eight entries: every pair of a 1 and a 2, in both orders, with all the signs. "
        "Then loop over `range(8)`.",
        "Make a new `dist` and a new queue for each trip. If your start is 1, then `dist` counts cells, "
        "and the number of moves is one less.",
    )
    solution = """\
from collections import deque

dx = [1, 2, 2, 1, -1, -2, -2, -1]
dy = [2, 1, -1, -2, -2, -1, 1, 2]

for _ in range(int(input())):
    n = int(input())
    start_y, start_x = map(int, input().split())
    goal_y, goal_x = map(int, input().split())

    dist = [[0] * n for _ in range(n)]
    dist[start_y][start_x] = 1
    queue = deque([(start_y, start_x)])
    while queue:
        y, x = queue.popleft()
        for i in range(8):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < n:
                if dist[ny][nx] == 0:
                    dist[ny][nx] = dist[y][x] + 1
                    queue.append((ny, nx))
    print(dist[goal_y][goal_x] - 1)
"""

    @property
    def largest(self) -> int:
        return 2 * SIDES[-1] ** 2

    def allows(self, case: Trips) -> bool:
        """Is this an input that the statement allows?"""
        return bool(case) and all(trip.is_allowed() for trip in case)

    def small(self) -> Iterator[Trips]:
        for side in (4, 5):
            for start, goal in product(product(range(side), range(side)), repeat=2):
                yield (Trip(side, start, goal),)

    def large(self, random: Random) -> Iterator[Trips]:
        yield (_across(4), _across(4))
        yield from ((_across(4), _across(5)), (_across(5), _across(4)))
        for sides in ((4, 5), (5, 4)):  # the same two cells, with more room to turn or less
            yield tuple(Trip(side, (0, 0), (0, 3)) for side in sides)
        for longest, trips, count in (
            (8, 1, 100),
            (6, 2, 60),
            (8, 4, 30),
            (20, 1, 30),
            (12, 10, 3),
            (60, 3, 2),
        ):
            for _ in range(count):
                yield tuple(_anywhere(random.randint(4, longest), random) for _ in range(trips))
        yield from ((_across(40),), tuple(_anywhere(random.randint(4, 9), random) for _ in range(120)))

    def extremes(self, random: Random) -> dict[Trips, Any]:
        from_the_middle, round_a_corner = Trip(299, (149, 149), (0, 298)), Trip(300, (299, 299), (298, 298))
        return dict.fromkeys(
            [(_across(300), _across(4), from_the_middle), (round_a_corner, Trip(300, (299, 0), (0, 298)))]
        )

    def smaller(self, case: Trips) -> Iterator[Trips]:
        fewer = [case[:i] + case[i + 1 :] for i in range(len(case))]
        simpler = [(*case[:i], new, *case[i + 1 :]) for i, trip in enumerate(case) for new in trip.simpler()]
        return filter(self.allows, fewer + simpler)

    def growing(self) -> Iterator[Trips]:
        return ((_across(side),) for side in (4, 5, 6, 10, 20))

    def size(self, case: Trips) -> int:
        return sum(trip.side**2 for trip in case)

    def write(self, case: Trips) -> str:
        trips = ("{}\n{} {}\n{} {}\n".format(side, *start, *goal) for side, start, goal in case)
        return f"{len(case)}\n" + "".join(trips)

    def read(self, text: str) -> Trips:
        try:
            count, *numbers = map(int, text.split())
        except ValueError:
            count, numbers = 0, []
        if count < 1:
            raise MazeError(f"{self.name} takes input like this:\n{self.write(self.examples[0])}")
        if len(numbers) != 5 * count:
            raise MazeError(
                f"the first line announces {counted(count, 'trip')}, so {5 * count} numbers must follow, "
                f"not {len(numbers)}: a side, a start and a goal for each"
            )
        return tuple(_read_trip(i + 1, numbers[5 * i : 5 * i + 5]) for i in range(count))

    def board(self, case: Trips) -> Board:
        """Several trips are drawn together, on the largest of their boards, as S1, G1, S2 and so on."""
        sides, starts, goals = zip(*case, strict=True)
        labels = {
            cell: f"{letter}{number}" if len(case) > 1 else letter
            for letter, cells in (("G", goals), ("S", starts))
            for number, cell in enumerate(cells, 1)
        }
        rows = shapes.room(max(sides), max(sides))
        return Board(rows, starts=starts, goals=goals, labels=tuple(labels.items()), moves=JUMPS)

    def route(self, case: Trips) -> list[Cell]:
        return shortest_route(self.board(case)) if len(case) == 1 else []

    def searches(self, case: Trips) -> list[Reach]:
        return super().searches(case) if len(case) == 1 else []

    def describe(self, case: Trips) -> str:
        if len(case) > 1:
            return f"input of {len(case)} trips"
        side, start, goal = case[0]
        return f"{side}×{side} board, from {start} to {goal},"

    def expectation(self, expected: Any) -> str:
        if expected.isdecimal():
            return f"the shortest trip takes {counted(expected, 'move')}"
        return f"the fewest moves are {brief(expected)}"


def _read_trip(number: int, numbers: list[int]) -> Trip:
    side, start_y, start_x, goal_y, goal_x = numbers
    trip = Trip(side, (start_y, start_x), (goal_y, goal_x))
    if side not in SIDES:
        raise MazeError(f"trip {number} has a side of {side}, but a side is {SIDES[0]} to {SIDES[-1]}")
    if not trip.is_allowed():
        raise MazeError(
            f"trip {number} goes from {trip.start} to {trip.goal}, but a row or column is 0 to {side - 1}"
        )
    return trip


def _across(side: int) -> Trip:
    return Trip(side, (0, 0), (side - 1, side - 1))


def _anywhere(side: int, random: Random) -> Trip:
    start, goal = (divmod(random.randrange(side**2), side) for _ in range(2))
    return Trip(side, start, goal)


def _moved(cell: Cell, shift: int, side: int) -> Cell:
    """The cell moved up and left, then to the nearest place on a board of this side."""
    y, x = (min(max(number - shift, 0), side - 1) for number in cell)
    return y, x


PROBLEM = Knight()

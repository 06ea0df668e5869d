from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.corner_to_corner import NEEDS_BOTH, NEEDS_LEFT
from mazelab.problems.flood import Flood, Reach, around
from mazelab.problems.grids import Grid, grid, put
from mazelab.problems.ladder._shared import (
    BreakableWalls,
    both_ways,
    doubled,
    mistakes_except,
    random_shapes,
    zero_is_floor,
)
from mazelab.words import counted

State = tuple[Cell, int]  # a cell, and the number of walls broken on the way to it

SAVE_THE_HAMMER = grid("10101/10101/11101")  # the quick way to the middle breaks a wall too soon
BREAK_LEFTWARD = grid("1111111/0000001/0000001/1110111/1000000/1000000/1111111")


class BreakOneWall(BreakableWalls):
    name = "break-one-wall"
    title = "The shortest route, with one wall to break"
    sides = range(1, 1001)
    no_way = "-1"
    examples = (grid("010011/010111/000100/111110"), grid("011/111/110"))
    mistakes = ("visited-ignores-state", "shared-lists", *mistakes_except())
    statement = """\
This time you carry a hammer, and it works once. Write a program that reads a maze. The first line holds
`N M`: the number of rows, then of columns. Each of the next `N` lines holds `M` digits with no spaces.
Take care: here **0 is floor** and 1 is wall.

You start in the top left cell and step right, left, down or up. At most once, you may step into a wall and
break it. That cell counts like any other.

Print the number of cells on the shortest route to the bottom right cell, counting both ends.
Print -1 if there is no way.

`N` and `M` are 1 to 1000, and both corners are floor. This is the format of Baekjoon 2206."""
    hints = (
        "One search for each wall is too slow. Think of two walkers on the same cell, of whom only one has "
        "used the hammer. Can they do the same things from there?",
        "Put `(y, x, broken)` in the queue, where `broken` is 0 or 1. A step onto floor keeps it. A step "
        "into a wall is allowed only while it is 0, and makes it 1.",
        "Give `dist` two layers, one for each value of `broken`. A cell that was reached in one layer is "
        "still new in the other. The first time that you take the goal, in either layer, you are done.",
    )
    solution = """\
from collections import deque

n, m = map(int, input().split())
maze = [[int(digit) for digit in input().strip()] for _ in range(n)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def search():
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        y, x, broken = queue.popleft()
        if (y, x) == (n - 1, m - 1):
            return dist[broken][y][x]
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                now_broken = broken + maze[ny][nx]
                if now_broken <= 1 and dist[now_broken][ny][nx] == 0:
                    dist[now_broken][ny][nx] = dist[broken][y][x] + 1
                    queue.append((ny, nx, now_broken))
    return -1


print(search())
"""

    def large(self, random: Random) -> Iterator[Grid]:
        return map(zero_is_floor, self._shapes(random))

    def _shapes(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(SAVE_THE_HAMMER, BREAK_LEFTWARD, NEEDS_LEFT)
        for rows, cols in random_shapes(random):
            yield shapes.scattered(rows, cols, random, random.choice((0.3, 0.4, 0.5)))
        yield from both_ways(doubled(NEEDS_LEFT), doubled(NEEDS_BOTH), shapes.room(1, 1000))
        yield from (shapes.room(40, 40), *both_ways(shapes.snake(1000, 3), doubled(shapes.snake(25, 25))))
        yield from (shapes.snake(41, 40), shapes.scattered(100, 100, random))

    def extremes(self, random: Random) -> dict[Grid, Any]:
        return {
            zero_is_floor(put(_pillars(1000), (0, 1), "0")): "1999",  # nearly every cell, in both layers
            zero_is_floor(_start_walled_in(shapes.staircases(1000))): "665335",
        }

    def route(self, case: Grid) -> list[Cell]:
        board = self.board(case)
        return [cell for cell, _ in _flood(board).route((board.goals[0], broken) for broken in (0, 1))]

    def searches(self, case: Grid) -> list[Reach]:
        board = self.board(case)
        nearest_last = reversed(_flood(board).cost.items())
        return [Reach(board.starts, {cell: cost for (cell, _), cost in nearest_last}, board.goals, hammers=1)]

    def expectation(self, expected: Any) -> str:
        if expected == self.no_way:
            return "there is no way even with the hammer, so the answer is -1"
        return f"the shortest route has {counted(expected, 'cell')}"


def _flood(board: Board) -> Flood[State]:
    def onward(state: State) -> Iterator[State]:
        cell, broken = state
        steps = ((near, broken + (not board.is_floor(near))) for near in around(board, cell))
        return (step for step in steps if step[1] <= 1)

    return Flood([(board.starts[0], 0)], onward)


def _pillars(side: int) -> Grid:
    """A room with many walls to try, none of which is in the way."""
    row = ("1111101111" * side)[:side]
    return tuple(row if y % 10 == 5 else "1" * side for y in range(side))


def _start_walled_in(shape: Grid) -> Grid:
    """The hammer is needed for the first step, so it opens no short cut."""
    return put(put(shape, (0, 1), "0"), (1, 0), "0")


PROBLEM = BreakOneWall()

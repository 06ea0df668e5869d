from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.corner_to_corner import NEEDS_BOTH, NEEDS_LEFT
from mazelab.problems.flood import Flood, Reach, around
from mazelab.problems.grids import Grid, grid
from mazelab.problems.ladder._shared import (
    BreakableWalls,
    both_ways,
    mistakes_except,
    random_shapes,
    zero_is_floor,
)
from mazelab.words import counted


class FewestWalls(BreakableWalls):
    name = "fewest-walls"
    title = "Breaking as few walls as you can"
    width_first = True
    examples = (grid("010001/010101/000111/111110"), grid("001/100"))
    mistakes = (
        "queue-on-weights",
        *mistakes_except("depth-first", "counts-moves", "counts-pops", "unreachable-goal"),
    )
    statement = """\
Now your hammer works as often as you like, but breaking a wall is hard work, and walking is free.
Write a program that reads a maze. The first line holds `M N`: the number of **columns first**, then of rows.
Each of the next `N` lines holds `M` digits with no spaces: **0 is floor** and 1 is wall.

You start in the top left cell and step right, left, down or up. To step into a wall, you must break it.

Print the fewest walls that you must break to reach the bottom right cell. The route may be of any length.

`M` and `N` are 1 to 100, and both corners are floor. This is the format of Baekjoon 1261."""
    hints = (
        "A plain queue finds the route with the fewest steps, but here a long way round can be cheaper. "
        "Which waiting cell should be taken next?",
        "Always take a cell with the fewest walls behind it. A step onto floor costs 0 and a step into a "
        "wall costs 1, so the waiting cells never differ by more than 1.",
        "Add a floor cell at the front of the deque with `appendleft`, and a wall at the back with `append`. "
        "If the start is 1 in `dist`, so that 0 still means not reached, take that 1 off at the end.",
    )
    solution = """\
from collections import deque

m, n = map(int, input().split())
maze = [[int(digit) for digit in input().strip()] for _ in range(n)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for i in range(4):
        ny, nx = y + dy[i], x + dx[i]
        if 0 <= ny < n and 0 <= nx < m:
            if dist[ny][nx] == 0:
                dist[ny][nx] = dist[y][x] + maze[ny][nx]
                if maze[ny][nx] == 0:
                    queue.appendleft((ny, nx))
                else:
                    queue.append((ny, nx))
print(dist[n - 1][m - 1] - 1)
"""

    def large(self, random: Random) -> Iterator[Grid]:
        return map(zero_is_floor, self._shapes(random))

    def _shapes(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(NEEDS_LEFT, NEEDS_BOTH)
        for rows, cols in random_shapes(random):
            yield shapes.scattered(rows, cols, random, random.choice((0.3, 0.5, 0.7)))
        yield from both_ways(shapes.scattered(1, 100, random, 0.5), shapes.snake(100, 3))
        for side in (14, 40, 100):
            yield from (shapes.room(side, side), *both_ways(shapes.snake(side, side)))
            yield from (shapes.scattered(side, side, random, walls) for walls in (0.4, 0.8))

    def extremes(self, random: Random) -> dict[Grid, Any]:
        mazes = (shapes.scattered(100, 100, random, walls) for walls in (0.6, 1))
        return dict.fromkeys(map(zero_is_floor, (*mazes, shapes.staircases(100))))

    def route(self, case: Grid) -> list[Cell]:
        board = self.board(case)
        return _flood(board).route(board.goals)

    def searches(self, case: Grid) -> list[Reach]:
        board = self.board(case)
        cost = _flood(board).cost
        return [Reach(board.starts, cost, board.goals, board.is_floor, unit="broken wall", is_weighted=True)]

    def expectation(self, expected: Any) -> str:
        return f"the best route breaks {counted(expected, 'wall')}"


def _flood(board: Board) -> Flood[Cell]:
    return Flood(board.starts, partial(around, board), is_free=board.is_floor)


PROBLEM = FewestWalls()

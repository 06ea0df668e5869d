from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import MOVES, Cell
from mazelab.problems import shapes
from mazelab.problems.corner_to_corner import NEEDS_BOTH
from mazelab.problems.flood import shortest_route
from mazelab.problems.grids import Grid, GridProblem, grid, put
from mazelab.problems.ladder._shared import both_ways, mistakes_except, random_shapes, zero_is_floor
from mazelab.words import counted


class Diagonal(GridProblem):
    name = "diagonal"
    title = "The shortest route, in eight directions"
    function = "solution"
    symbols = "01"
    walls = "1"
    small_cells = 9
    moves = (*MOVES.values(), (1, 1), (1, -1), (-1, 1), (-1, -1))
    no_way = -1
    calls_again = True
    examples = (grid("0010/1101/1011/1000"), grid("00/01"))
    probe = grid("00000/00000/00000/00011/00010")
    mistakes = mistakes_except("reads-a-file", "extra-output", "input-parsing", "rows-cols-swapped")
    statement = """\
Write `solution(maze)`, or a class `Solution` with a method that takes the maze. The maze is square. It is a
list of rows, and a row is a list of numbers. Take care: here **0 is floor** and 1 is wall.

You may step to any of the eight cells around you, if it is floor. A diagonal step is allowed even when it
passes between two walls.

Return the number of cells on the shortest route from the top left cell to the bottom right one, counting
both ends. Return -1 if there is no way. Either corner may be a wall, and then there is no way.

The side of the maze is 1 to 100. This is the format of LeetCode 1091."""
    hints = (
        "Start from your solution to the plain maze. A diagonal step counts the same as a straight one, so "
        "the queue still finds the shortest route.",
        "Add the four diagonal moves to `dx` and `dy`, and loop over `range(8)`. Remember that floor is 0.",
        "The loop never asks whether the start is floor, so ask before the loop. Then try a maze of one "
        "cell: its start is also its goal.",
    )
    solution = """\
from collections import deque

dx = [1, -1, 0, 0, 1, -1, 1, -1]
dy = [0, 0, 1, -1, 1, 1, -1, -1]


def solution(maze):
    n = len(maze)
    if maze[0][0] == 1:
        return -1
    dist = [[0] * n for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        if (y, x) == (n - 1, n - 1):
            return dist[y][x]
        for i in range(8):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < n:
                if maze[ny][nx] == 0 and dist[ny][nx] == 0:
                    dist[ny][nx] = dist[y][x] + 1
                    queue.append((ny, nx))
    return -1
"""

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and len(grid) == len(grid[0])

    def large(self, random: Random) -> Iterator[Grid]:
        return map(zero_is_floor, self._shapes(random))

    def _shapes(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(shapes.snake(5, 5), NEEDS_BOTH)
        for _, side in random_shapes(random, shortest=4):
            yield shapes.scattered(side, side, random, random.choice((0.25, 0.4, 0.5)))
        for side in (14, 32, 50, 100):
            yield from both_ways(shapes.scattered(side, side, random, 0.45), shapes.snake(side, side))
            yield from (shapes.spiral(side), _goal_walled_in(side - 1), shapes.room(side, side))

    def extremes(self, random: Random) -> dict[Grid, Any]:
        return dict.fromkeys(map(zero_is_floor, (_goal_walled_in(100), shapes.snake(100, 100))))

    def growing(self) -> Iterator[Grid]:
        return (zero_is_floor(shapes.room(side, side)) for side in (3, 4, 5, 10, 20))

    def route(self, case: Grid) -> list[Cell]:
        return shortest_route(self.board(case))

    def expectation(self, expected: Any) -> str:
        if expected == self.no_way:
            return "there is no way, so the answer is -1"
        return f"the shortest route has {counted(expected, 'cell')}"


def _goal_walled_in(side: int) -> Grid:
    """A room that must be searched to the last cell, for nothing."""
    shape = shapes.room(side, side)
    for cell in ((side - 2, side - 2), (side - 2, side - 1), (side - 1, side - 2)):
        shape = put(shape, cell, "0")
    return shape


PROBLEM = Diagonal()

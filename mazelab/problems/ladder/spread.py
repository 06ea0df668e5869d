from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import Board
from mazelab.problems import shapes
from mazelab.problems.grids import Grid, GridProblem, find, grid, put
from mazelab.problems.ladder._shared import both_ways, mistakes_except, random_shapes, speckled
from mazelab.words import counted


class Spread(GridProblem):
    name = "spread"
    title = "Spreading from many places at once"
    noun = "garden"
    symbols = "01#"
    walls = "#"
    spelling = (("#", "-1"),)
    separator = " "
    width_first = True
    sides = range(2, 1001)
    small_cells = 6
    no_way = "-1"
    examples = (grid("10#00/00#00/00001"), grid("10#/0#0"), grid("1#/11"))
    probe = grid("0000/0100/000#/00#0")
    mistakes = ("search-per-source", *mistakes_except("counts-moves", "unreachable-goal"))
    statement = """\
Clover is spreading through a garden. Write a program that reads the garden. The first line holds `M N`:
the number of **columns first**, then of rows. Each of the next `N` lines holds `M` numbers with spaces
between them: 1 is a source, where clover grows already; 0 is soil that is waiting for it; and -1 is an
empty cell, with no soil, where nothing ever grows.

Each day, all the clover spreads one step right, left, down and up, into the cells that are waiting.

Print the number of days until no cell is waiting. That is 0 if none waits at the start.
Print -1 if some cell will wait for ever.

`M` and `N` are 2 to 1000, and not every cell is empty. There may be no source.
This is the format of Baekjoon 7576."""
    hints = (
        "A cell gets its clover from the nearest source. One search for each source would find that, but "
        "there can be thousands of sources.",
        "Put every source in the queue before the loop begins, each with a `dist` of 1. The loop itself "
        "stays the same.",
        "After the loop, look for a 0 in the garden that was never reached: then print -1. If there is "
        "none, print the largest `dist` minus 1, because the sources needed no days at all.",
    )
    solution = """\
from collections import deque

m, n = map(int, input().split())
garden = [list(map(int, input().split())) for _ in range(n)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
dist = [[0] * m for _ in range(n)]
queue = deque()
for y in range(n):
    for x in range(m):
        if garden[y][x] == 1:
            dist[y][x] = 1
            queue.append((y, x))
while queue:
    y, x = queue.popleft()
    for i in range(4):
        ny, nx = y + dy[i], x + dx[i]
        if 0 <= ny < n and 0 <= nx < m:
            if garden[ny][nx] == 0 and dist[ny][nx] == 0:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))

if any(garden[y][x] == 0 and dist[y][x] == 0 for y in range(n) for x in range(m)):
    print(-1)
else:
    print(max(max(row) for row in dist) - 1)
"""

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and any(row.strip("#") for row in grid)

    def large(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(grid("100001/######"), grid("1#0/##0/001"), grid("###/#1#/###"))
        for rows, cols in random_shapes(random):
            weights = {"0": 20, "1": random.choice((0, 1, 3)), "#": random.choice((0.0, 2, 5))}
            source = random.randrange(rows), random.randrange(cols)
            yield put(speckled(rows, cols, random, weights), source, "1")
        yield from (_garden(shapes.room(40, 40)), *both_ways(_garden(shapes.room(2, 1000))))
        yield from (_garden(shapes.spiral(100)), _row_of_sources(200))
        yield speckled(100, 100, random, {"0": 40, "1": 1, "#": 10})

    def extremes(self, random: Random) -> dict[Grid, Any]:
        return {
            (*("1" * 1000,) * 998, *("0" * 1000,) * 2): "2",  # the most sources, so the fullest queue
            _garden(shapes.staircases(1000)): "665335",
            _row_of_sources(1000): "999",
        }

    def growing(self) -> Iterator[Grid]:
        return map(_row_of_sources, (3, 4, 5, 10, 20, 40))

    def board(self, case: Grid) -> Board:
        sources = find(case, "1")
        return Board(case, self.walls, sources, labels=tuple((cell, "S") for cell in sources))

    def expectation(self, expected: Any) -> str:
        if expected == self.no_way:
            return "some cell waits for ever, so the answer is -1"
        if expected == "0":
            return "no cell is waiting, so the answer is 0"
        return f"the last cell is reached after {counted(expected, 'day')}"


def _garden(shape: Grid) -> Grid:
    """The shape, with one source in its top left corner."""
    return put(shapes.respell(shape, "0", "#"), (0, 0), "1")


def _row_of_sources(side: int) -> Grid:
    """Each source is nearer to much of the garden than the one before, so separate searches repeat work."""
    return ("1" * side, *("0" * side,) * (side - 1))


PROBLEM = Spread()

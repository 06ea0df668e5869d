from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.flood import Reach, walk
from mazelab.problems.grids import Grid, GridProblem, find, grid
from mazelab.problems.ladder._shared import both_ways, mistakes_except, random_shapes, speckled
from mazelab.words import counted


class Islands(GridProblem):
    name = "islands"
    title = "Counting islands"
    noun = "map"
    symbols = "01"
    separator = " "
    sides = range(1, 501)
    small_cells = 8
    measures = False
    examples = (grid("11001/01001/00100/10110"), grid("000/000"))
    probe = grid("1111/1111/1110/1101")
    mistakes = mistakes_except("depth-first", "counts-moves", "counts-pops", "unreachable-goal")
    statement = """\
Write a program that reads a map of the sea. The first line holds `N M`: the number of rows, then of
columns. Each of the next `N` lines holds `M` numbers with spaces between them: 1 is land and 0 is water.

An island is all the land that you can walk to by steps right, left, down and up. Two cells that touch only
at a corner are not joined. The area of an island is its number of cells.

Print two lines: how many islands there are, then the area of the largest. With no land, both are 0.

`N` and `M` are 1 to 500. This is the format of Baekjoon 1926."""
    hints = (
        "A search that starts on land and has no goal reaches exactly one island. How can it count the "
        "cells on its way?",
        "Look at every cell in turn. Land that no search has reached yet belongs to a new island, so start "
        "a search there.",
        "Let all the searches share one `dist`, and add 1 to the area for each cell that you take. Use a "
        "queue: an island can be far too large for Python's usual recursion limit.",
    )
    solution = """\
from collections import deque

n, m = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
dist = [[0] * m for _ in range(n)]


def flood(y, x):
    area = 0
    dist[y][x] = 1
    queue = deque([(y, x)])
    while queue:
        y, x = queue.popleft()
        area += 1
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if land[ny][nx] == 1 and dist[ny][nx] == 0:
                    dist[ny][nx] = dist[y][x] + 1
                    queue.append((ny, nx))
    return area


areas = []
for y in range(n):
    for x in range(m):
        if land[y][x] == 1 and dist[y][x] == 0:
            areas.append(flood(y, x))
print(len(areas))
print(max(areas, default=0))
"""

    def large(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(grid("101/101/111"), grid("101/010/101"), grid("11111/10001/10101/10001/11111"))
        for rows, cols in random_shapes(random):
            yield speckled(rows, cols, random, {"0": 1, "1": random.choice((0.5, 1, 2, 4))})
        for side in (32, 100):
            yield from (shapes.room(side, side), shapes.spiral(side), _chessboard(side))
        yield from both_ways(shapes.room(1, 500), shapes.snake(500, 3))

    def extremes(self, random: Random) -> dict[Grid, Any]:
        return {
            shapes.room(500, 500): "1\n250000",
            _chessboard(500): "125000\n1",
            speckled(500, 500, random, {"0": 2, "1": 3}): None,
        }

    def growing(self) -> Iterator[Grid]:
        return (shapes.room(side, side) for side in (3, 4, 5, 10, 20))

    def board(self, case: Grid) -> Board:
        return Board(case, self.walls)

    def searches(self, case: Grid) -> list[Reach]:
        """One for each island. It may start from any of its cells."""
        board, islands, seen = self.board(case), [], set[Cell]()
        for cell in find(case, "1"):
            if cell not in seen:
                land = walk(board, [cell]).cost
                islands.append(Reach(tuple(land), land))
                seen.update(land)
        return islands

    def expectation(self, expected: Any) -> str:
        count, area = expected.split()
        if count == "0":
            return "there is no land, so the answer is two lines, 0 and 0"
        return f"the answer is two lines: {counted(count, 'island')}, then a largest area of {area}"


def _chessboard(side: int) -> Grid:
    """As many islands as a map can hold."""
    return tuple(("10" * side)[row % 2 :][:side] for row in range(side))


PROBLEM = Islands()

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mazelab.grid import Board
from mazelab.problems.corner_to_corner import NEEDS_BOTH
from mazelab.problems.exercises._shared import Exercise, as_lists, board_of, floor_cells, mazes
from mazelab.problems.grids import grid, transpose
from mazelab.search import bfs

WRAPS = grid("1111/0011/1111/1001/1000/1111")  # from (3, 0), a step off the edge finds the next distance


class WalkBack(Exercise):
    name = "walk-back"
    title = "Walk back"
    function = "route"
    examples = ("[[1, 2, 0], [0, 3, 4]]",)
    statement = """\
Write `route(dist)`. You get only the distance array of a search from the top left cell. Return a shortest
route to the bottom right cell, as a list of `(row, column)` from start to goal. If there are several, any
will do. If the goal was not reached, return `[]`."""
    hints = (
        "Start at the goal. Unless its distance is 1, one of its neighbours has a distance that is "
        "exactly one less. Step there.",
        "Test the bounds here too, and take only one step in each round. At the end, reverse the list.",
    )
    solution = """\
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def route(dist):
    n, m = len(dist), len(dist[0])
    y, x = n - 1, m - 1
    if dist[y][x] == 0:
        return []
    cells = [(y, x)]
    while dist[y][x] > 1:
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m and dist[ny][nx] == dist[y][x] - 1:
                y, x = ny, nx
                break
        cells.append((y, x))
    return cells[::-1]
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        winding = (WRAPS, NEEDS_BOTH)
        return ((bfs(maze).dist.tolist(),) for maze in (*mazes(6), *winding, *map(transpose, winding)))

    def board(self, case: str) -> Board:
        (dist,) = self.arguments(case)
        return board_of(dist)._replace(labels=tuple(((y, x), str(dist[y][x])) for y, x in floor_cells(dist)))

    def accepts(self, case: str, expected: Any, got: Any) -> bool:
        route, floor = as_lists(got), as_lists(floor_cells(*self.arguments(case)))
        if not expected or not isinstance(route, list) or len(route) != len(expected):
            return super().accepts(case, expected, got)
        if route[0] != floor[0] or route[-1] != floor[-1] or any(cell not in floor for cell in route):
            return False
        return all(abs(y - ny) + abs(x - nx) == 1 for (y, x), (ny, nx) in pairwise(route))


PROBLEM = WalkBack()

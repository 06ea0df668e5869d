"""What the two forms of the maze problem share: the shortest route between opposite corners."""

from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import Cell
from mazelab.problems import shapes
from mazelab.problems.grids import Grid, GridProblem, grid, transpose
from mazelab.search import bfs

NEEDS_LEFT = grid("11/01/11/10/11")
NEEDS_BOTH = grid("1111111/0000001/1110111/1010100/1011100/1000000/1111111")


class CornerToCorner(GridProblem):
    takes_any_maze = True
    examples = (grid("11101/10111/11100/00111"),)
    probe = grid("1111/1111/1100/1011")
    mistakes: tuple[str, ...] = (
        "reads-a-file", "extra-output", "shared-rows", "text-vs-number", "input-parsing",
        "rows-cols-swapped", "out-of-bounds", "negative-index", "no-visited", "marks-on-pop",
        "tries-every-path", "list-as-visited", "deep-recursion", "missing-direction", "depth-first",
        "counts-moves", "counts-pops", "unreachable-goal",
    )  # fmt: skip

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and self.size(grid) > 1 and grid[0][0] == grid[-1][-1] == "1"

    def large(self, random: Random) -> Iterator[Grid]:
        return filter(self.allows, self._large(random))

    def _large(self, random: Random) -> Iterator[Grid]:
        yield from (NEEDS_LEFT, transpose(NEEDS_LEFT), NEEDS_BOTH, transpose(NEEDS_BOTH))
        for longest in (4, 5, 6, 7):
            for _ in range(100):
                rows, cols = random.randint(2, longest), random.randint(3, longest)
                yield shapes.scattered(rows, cols, random, random.choice((0.1, 0.2, 0.3)))
        for side in (5, 9, 14, 32, 50, 100):
            for rows, cols in ((side, 1), (side, 2), (side, 7), (side, side)):
                yield from (shapes.snake(rows, cols), transpose(shapes.snake(rows, cols)))
            yield from (shapes.spiral(side), shapes.scattered(side, side, random))
            if side < 100:
                yield from (shapes.room(side, side), shapes.staircases(side))

    def extremes(self, random: Random) -> dict[Grid, Any]:
        side = self.sides[-1]
        return dict.fromkeys([shapes.room(side, side), shapes.staircases(side)])

    def growing(self) -> Iterator[Grid]:
        return (shapes.room(side, side) for side in (3, 4, 5, 10, 20))

    def route(self, case: Grid) -> list[Cell]:
        return bfs(case).path

    def expectation(self, expected: Any) -> str:
        if expected == self.no_way:
            return f"there is no way, so the answer is {expected}"
        return f"the shortest route is {expected}"

"""What the problems of part two share: ways to make cases."""

from collections.abc import Iterator
from random import Random

from mazelab.problems import shapes
from mazelab.problems.corner_to_corner import CornerToCorner
from mazelab.problems.grids import Grid, GridProblem, transpose


class BreakableWalls(GridProblem):
    """A maze from corner to corner in which 0 is floor, and 1 is a wall that can be broken."""

    symbols = "01"
    walls = "1"
    probe = ("0000", "0000", "0001", "0010")

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and grid[0][0] == grid[-1][-1] == "0"

    def growing(self) -> Iterator[Grid]:
        return (zero_is_floor(shapes.room(side, side)) for side in (3, 4, 5, 10, 20))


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

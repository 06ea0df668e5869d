from collections.abc import Iterator
from itertools import product
from typing import Any

from mazelab.problems.exercises._shared import Exercise


class InBounds(Exercise):
    name = "in-bounds"
    title = "Is it inside?"
    function = "in_bounds"
    examples = ("1, 3, 2, 3",)
    statement = """\
Write `in_bounds(y, x, n, m)`. Return `True` if the cell `(y, x)` lies inside a maze of `n` rows and `m`
columns, and `False` if it does not."""
    hints = (
        "A maze of `n` rows has the rows 0 to `n - 1`. There are four ways to fall off it.",
        "Python lets you chain comparisons: `0 <= y < n`. Join the two chains with `and`.",
    )
    solution = """\
def in_bounds(y, x, n, m):
    return 0 <= y < n and 0 <= x < m
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        for n, m in ((2, 3), (3, 2), (1, 1)):
            yield from ((y, x, n, m) for y, x in product(range(-2, 5), repeat=2))


PROBLEM = InBounds()

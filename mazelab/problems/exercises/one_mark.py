from collections.abc import Iterator
from itertools import product
from typing import Any

from mazelab.problems.exercises._shared import Exercise


class OneMark(Exercise):
    name = "one-mark"
    title = "A fresh visited array"
    function = "one_mark"
    examples = ("2, 3, 0, 1",)
    mistakes = ("shared-rows",)
    statement = """\
Write `one_mark(n, m, y, x)`. Make a visited array of `n` rows and `m` columns, all `False`. Mark the cell
`(y, x)` as `True`, and return the array."""
    hints = (
        "One row is `[False] * m`. You need `n` of them.",
        "Each row must be a list of its own, so make them in a loop: `[... for _ in range(n)]`.",
    )
    solution = """\
def one_mark(n, m, y, x):
    visited = [[False] * m for _ in range(n)]
    visited[y][x] = True
    return visited
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        for n, m in product(range(1, 5), repeat=2):
            yield from ((n, m, y, x) for y, x in product(range(n), range(m)))


PROBLEM = OneMark()

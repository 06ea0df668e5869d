from collections.abc import Iterator
from typing import Any

from mazelab.problems.exercises._shared import Exercise


class SkipOne(Exercise):
    name = "skip-one"
    title = "One waits, one is served"
    function = "serve"
    examples = ("5",)
    statement = """\
People numbered 1 to `n` stand in a queue, with 1 at the front. The clerk has an odd habit: send the
person at the front to the rear, serve the next one, and repeat until all are served. Write `serve(n)`.
Return the numbers in the order in which they are served."""
    hints = (
        "Make the queue with `deque(range(1, n + 1))`, and loop `while queue:`.",
        "To send someone to the rear, `append` what `popleft()` gives you. Then `popleft()` once more"
        " to serve.",
    )
    solution = """\
from collections import deque


def serve(n):
    queue = deque(range(1, n + 1))
    served = []
    while queue:
        queue.append(queue.popleft())
        served.append(queue.popleft())
    return served
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        return ((n,) for n in range(1, 40))


PROBLEM = SkipOne()

from collections.abc import Iterator
from itertools import product
from typing import Any

from mazelab.problems.exercises._shared import Exercise


class ArrayQueue(Exercise):
    name = "array-queue"
    title = "A queue in an array"
    function = "run_queue"
    examples = ("['A', 'B', 'take', 'C', 'take']",)
    statement = """\
Write `run_queue(events)`, with a plain array, `front` and `rear`. Each event is a name, which joins the
queue, or the word `"take"`, which takes one name out. Nobody takes from an empty queue. Return three
things: the list of names in the order in which they were taken, then `front`, then `rear`."""
    hints = (
        "`rear` is the first free slot. Put the name there, then move `rear` on by one.",
        "`front` is the slot of the oldest name that still waits. Read it, then move `front` on by "
        "one. Neither number ever goes back.",
    )
    solution = """\
def run_queue(events):
    slots = [None] * len(events)
    front, rear = 0, 0
    taken = []
    for event in events:
        if event == "take":
            taken.append(slots[front])
            front += 1
        else:
            slots[rear] = event
            rear += 1
    return taken, front, rear
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        for takes in (takes for count in range(1, 8) for takes in product((False, True), repeat=count)):
            if all(2 * sum(takes[:end]) <= end for end in range(len(takes) + 1)):
                names = iter("ABCDEFG")
                yield (["take" if is_take else next(names) for is_take in takes],)
        yield (["first", "second", "take", "first", "take", "take"],)


PROBLEM = ArrayQueue()

"""One thing to tell the learner about their run."""

from typing import NamedTuple

from mazelab.inference.trace import Trace
from mazelab.running.program import Line


class Finding(NamedTuple):
    text: str  # {line} stands for "line 12", or for "lines 12 and 14"
    tick: int | None = None  # at which the replay stops
    lines: tuple[Line, ...] | None = None  # by default, the line of that tick
    trace: Trace | None = None  # if the tick is not in the usual replay

"""What `check` found, as plain data."""

import json
import textwrap
from dataclasses import dataclass, field
from typing import Any

from mazelab import course
from mazelab.grid import Board, Cell
from mazelab.judge.evidence import COUNT_UP_TO, Count
from mazelab.judge.program import Line
from mazelab.tracing.trace import Trace

HEADINGS = {
    "passed": "Passed",
    "wrong-answer": "Wrong answer",
    "too-slow": "Too slow",
    "crashed": "Crashed",
    "not-attempted": "Not attempted yet",
}


@dataclass(repr=False)
class Report:
    problem: str
    verdict: str  # a key of HEADINGS
    summary: str  # what happened
    mistake: str | None = None
    input: str | None = None  # the failing case, as text in the problem's format
    expected: Any = None
    got: Any = None
    explanation: str = ""  # why, if the mistake has a name
    lines: tuple[Line, ...] = ()  # the learner's lines that the text speaks of
    lesson: int | None = None
    counts: list[Count] = field(default_factory=list)
    board: Board | None = None
    routes: dict[str, list[Cell]] = field(default_factory=dict)
    trace: Trace | None = None  # the replay
    step: int = 0  # the first of its steps that goes wrong

    @property
    def heading(self) -> str:
        return HEADINGS[self.verdict] + (f": {self.mistake}" if self.mistake else "")

    def shown_input(self) -> str:
        """The input, cut down to what fits on a screen."""
        lines = (self.input or "").splitlines()
        shown = [line if len(line) <= 100 else line[:100] + "..." for line in lines[:14]]
        return "\n".join(shown + [f"... and {len(lines) - 14} more lines"] * (len(lines) > 14))

    def shown_lines(self) -> str:
        return "\n".join(f"{number:>3} | {text[:200]}" for number, text in self.lines)

    def table(self) -> list[tuple[str, str, str]]:
        rows = [
            (case, f"{yours:,}" if yours else f"over {COUNT_UP_TO:,}", f"{model:,}")
            for case, yours, model in self.counts
        ]
        return [("grid", "your steps", "a correct BFS"), *rows] if rows else []

    def as_json(self) -> str:
        names = ("problem", "verdict", "mistake", "input", "expected", "got", "summary", "explanation")
        fields = {name: _jsonable(getattr(self, name)) for name in names}
        return json.dumps(fields | {"line": self.lines[-1][0] if self.lines else None}, indent=2)

    def __repr__(self) -> str:
        if self.input is None:
            return f"{self.heading}. {self.summary}"
        parts = [
            self.heading,
            "\n".join(textwrap.fill(line, 100) for line in self.summary.splitlines()),
            textwrap.indent(self.shown_input(), "    "),
            textwrap.fill(self.explanation, 100),
            self.shown_lines(),
            "\n".join("{:>12} {:>16} {:>12}".format(*row) for row in self.table()),
            f"See {course.title(self.lesson)}." if self.lesson is not None else "",
        ]
        return "\n\n".join(filter(None, parts))


def _jsonable(value: Any) -> Any:
    """An answer such as infinity or a set has no form in JSON, so it is given as text."""
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return repr(value)
    return value

"""What `check` or `compare` found, as plain data."""

import json
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mazelab import course
from mazelab.grid import Board, Cell
from mazelab.inference.trace import Trace
from mazelab.judge.evidence import COUNT_UP_TO, Count
from mazelab.judge.fix import Fix
from mazelab.repair.diff import diff, lines_changed
from mazelab.running.program import Line
from mazelab.words import brief, counted

SCREENFUL = 14  # lines
HEADINGS = {
    "passed": "Passed",
    "wrong-answer": "Wrong answer",
    "too-slow": "Too slow",
    "crashed": "Crashed",
    "not-attempted": "Not attempted yet",
    "same": "No difference found",
    "different": "They differ",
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
    explanation: str = ""  # where it goes wrong, and why if that is known
    printed: str = ""  # what the code printed on the failing case, to either stream
    lines: tuple[Line, ...] = ()  # the learner's lines that the text speaks of
    lesson: int | None = None
    counts: list[Count] = field(default_factory=list)
    board: Board | None = None
    routes: dict[str, list[Cell]] = field(default_factory=dict)
    trace: Trace | None = None  # the replay
    step: int = 0  # the first of its steps that goes wrong
    other: Trace | None = None  # the reference's replay, and its step at which the two part
    other_step: int = 0
    assumed: str = ""  # the problem that the code was judged against, or the format that was inferred
    is_foreign: bool = False  # is the code plainly for another problem?
    find_fix: Callable[[], Fix | None] | None = None  # it takes seconds, so it waits until it is wanted

    @cached_property
    def _fix(self) -> Fix | None:
        return self.find_fix() if self.find_fix else None

    @property
    def fix(self) -> str | None:
        """The whole source with a small change that passes every case, if one can be found."""
        return self._fix.new if self._fix else None

    def fix_title(self) -> str:
        changed = counted(lines_changed(*self._fix), "line") if self._fix else ""
        if not changed:
            return "No small fix was found"
        if self.verdict == "different":
            return f"A change to {changed}, after which they agree on every input that was tried"
        return f"A fix that changes {changed} and passes every case"

    def shown_fix(self) -> list[tuple[str, str]]:
        """Each row of the diff: its sign, and all its text."""
        rows = diff(*self._fix) if self._fix else []
        return [(sign, f"{sign} {number or '':>3} | {text[:200]}".rstrip()) for sign, number, text in rows]

    @property
    def heading(self) -> str:
        if self.is_foreign:
            return "Is this for another problem?"
        return HEADINGS[self.verdict] + (f": {self.mistake}" if self.mistake else "")

    def shown_assumption(self) -> str:
        """A pass names its problem in its summary, and unfinished code is not judged."""
        return "" if self.verdict in ("passed", "not-attempted") else self.assumed

    def shown_input(self) -> str:
        lines = (self.input or "").splitlines()
        return _screenful(lines, f"... and {len(lines) - SCREENFUL} more lines")

    def shown_printed(self) -> str:
        """Nothing if it was only the answer, in one short line: the summary has that."""
        is_answer = self.printed.strip() == self.got and self.got == brief(self.got)
        return "" if is_answer else _screenful(self.printed.rstrip().splitlines(), "... and more")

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
        fields = {name: _jsonable(getattr(self, name)) for name in (*names, "assumed", "printed", "fix")}
        return json.dumps(fields | {"line": self.lines[-1][0] if self.lines else None}, indent=2)

    def __repr__(self) -> str:
        if self.input is None:
            return f"{self.heading}. {self.summary} {self.shown_assumption()}".strip()
        printed = textwrap.indent(self.shown_printed(), "    ")
        parts = [
            self.heading,
            "\n".join(textwrap.fill(line, 100) for line in self.summary.splitlines()),
            textwrap.indent(self.shown_input(), "    "),
            textwrap.fill(self.explanation, 100),
            self.shown_lines(),
            printed and f"On that input, your code printed:\n\n{printed}",
            "\n".join("{:>12} {:>16} {:>12}".format(*row) for row in self.table()),
            f"See {course.title(self.lesson)}." if self.lesson is not None else "",
            textwrap.fill(self.shown_assumption(), 100),
        ]
        return "\n\n".join(filter(None, parts))


def not_attempted(problem: str, blank: Line) -> Report:
    where = f"Line {blank[0]}" if blank[0] else "The code is empty, or it"
    return Report(problem, "not-attempted", f"{where} still holds `...`: write your own code there.")


def _screenful(lines: list[str], rest: str) -> str:
    shown = [line if len(line) <= 100 else line[:100] + "..." for line in lines[:SCREENFUL]]
    return "\n".join([*shown, rest] if len(lines) > SCREENFUL else shown)


def _jsonable(value: Any) -> Any:
    """An answer such as infinity or a set has no form in JSON, so it is given as text."""
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return repr(value)
    return value

"""What passes between the parent and the child process. All of it is plain data."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from mazelab.grid import Cell

# Files in the run's folder, with names that the code will not choose for one of its own.
INPUT, OUTPUT, ERRORS = "mazelab-stdin", "mazelab-stdout", "mazelab-stderr"
PRINTED, LOG = "mazelab-printed", "mazelab-log"
MOST_OUTPUT = 32_000_000  # bytes
Line = tuple[int, str]  # a line of the learner's code, with its number


class Stopped(BaseException):
    """The code has used up its allowance. `except Exception` does not catch this."""


class Program(NamedTuple):
    title: str
    sources: dict[str, str]  # by file name
    callee: str | None = None  # the function to call in a file, such as "solution" or "Solution.search"
    pickled: bytes | None = None  # a live function, with all that it uses
    parameters: tuple[str, ...] = ()  # of the function, as far as it is given arguments
    endpoints: tuple[str, ...] = ()  # which of the parameters `start` and `goal` it has
    is_script: bool = False  # is its answer what it prints?
    blank: Line | None = None  # where it still holds `...`
    folders: tuple[str, ...] = ()  # where its imports are found
    borrowed: tuple[str, ...] = ()  # global numbers and grids that a live function uses
    defines: tuple[str, ...] = ()  # the functions and classes of a live function, if it can be edited
    reads_input: bool = True  # False if a script plainly does not
    language: str = "python"  # its folder in `running`

    def in_order(self, names: Sequence[str], values: Sequence[Any]) -> tuple[Any, ...]:
        """By name, if those are the function's own; and otherwise as they come."""
        if sorted(names) != sorted(self.parameters) or not names:
            return tuple(values)
        return tuple(values[names.index(name)] for name in self.parameters)

    def has(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.sources.values()))

    def line(self, file: str, number: int) -> Line:
        return number, "".join(self.sources.get(file, "").split("\n")[number - 1 : number]).strip()


class Source(NamedTuple):
    file: str
    text: str


class Job(NamedTuple):
    """One input."""

    text: str = ""
    arguments: tuple[Any, ...] = ()
    endpoints: dict[str, Cell] | None = None
    earlier: tuple[Any, ...] | None = None  # the arguments of a call to make first, with no reset between
    as_file: bool = False  # does a script that opens an input file get the text there too?
    in_place: bool = False  # is a function's answer what it leaves in its arguments?
    edited: Source | None = None  # to run in place of the learner's own
    is_skimmed: bool = False  # may the sanitizers leave it out?
    limit: int = 0  # steps, or lines when recording. With none, the code runs just as it is written
    seconds: float = 0  # of CPU time
    memory: int = 0  # bytes
    depth: int = 1000  # Python's recursion limit, as the code begins
    side: int = 1000  # when recording: how many rows of a table are followed
    views: bool = False  # when recording: log every list after every line?


class Outcome(NamedTuple):
    answer: Any = None  # what was returned or printed
    fault: str | None = None  # a key of the table in `says`
    error: str = ""  # the exception's class; in another language, the one that Python has for such a fault
    message: str = ""
    lines: tuple[Line, ...] = ()  # the learner's lines that were running, innermost last
    steps: int = 0  # turns of loops, and calls; if the Job had a limit
    busy: tuple[tuple[Line, float], ...] = ()  # each line's share of the last moments, if time ran out
    printed: str = ""  # the beginning of it, to either stream
    deed: str = ""  # what happened, in the words of its own language. `{where}` stands for its line

    @property
    def is_slow(self) -> bool:
        return self.fault in ("steps", "time", "growing", "flooding", "waiting")

    @property
    def is_costly(self) -> bool:
        """Did it reach a limit that takes real time, and that a count of steps cannot forestall?"""
        return self.fault in ("time", "waiting", "memory", "output") and not self.busy

    @property
    def is_unreadable(self) -> bool:
        return self.error in ("SyntaxError", "IndentationError", "TabError")

    def says(self) -> str:
        """What happened, as the rest of a sentence that begins with "The code"."""
        where = f" at line {self.lines[-1][0]}" if self.lines else ""
        if self.deed:
            return self.deed.replace("{where}", where)
        if self.error == "Empty":
            return f"waits for ever{where}: `get()` was called on an empty Queue"
        return {
            "error": f"raised {self.error}{where}" + (f": {self.message}" if self.message else ""),
            "exit": f"called exit({self.message}){where}",
            "died": f"ended abruptly: {self.message}",
            "memory": f"was stopped{where}, because it used too much memory",
            "output": f"was stopped{where}, because it printed more than {MOST_OUTPUT // 10**6} MB",
            "steps": f"was still running after {self.steps:,} steps",
            "time": f"was still running after {self.message} of CPU time",
            "growing": "was still running when its memory ran out",
            "flooding": f"was still running when it had printed more than {MOST_OUTPUT // 10**6} MB",
            "deadline": "was still running when the time for checking was up",
            "waiting": "was stopped, because it only waited",
        }[self.fault or ""]

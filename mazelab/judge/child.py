"""The child process. It reads a Program, and then runs it on each Job that the parent sends.

It imports nothing heavy, so that it starts at once. Standard input and output are real files, since solutions
reach them in every way from `input()` to `os.read(0, ...)`.
"""

import builtins
import gc
import io
import os
import pickle
import queue
import reprlib
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from mazelab.judge.compiling import prepare
from mazelab.judge.meter import Meter, Metering
from mazelab.judge.program import INPUT, MOST_OUTPUT, OUTPUT, Job, Outcome, Program
from mazelab.tracing.record import Recorder, Stopped
from mazelab.tracing.rewrite import Rewriter

if TYPE_CHECKING:
    from mazelab.tracing.trace import Trace

RECURSION_LIMIT = 1000 + 6  # Python's own, plus the frames of this file


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    child = Child(pickle.load(requests))
    sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    queue.Queue.get = _get_without_waiting  # type: ignore[assignment, method-assign]
    queue.SimpleQueue = queue.Queue  # type: ignore[assignment, misc]
    with suppress(EOFError):
        while True:
            method, *arguments = pickle.load(requests)
            pickle.dump(getattr(child, method)(*arguments), replies)
            replies.flush()


class Child:
    def __init__(self, program: Program) -> None:
        self.program, self.folder = program, os.getcwd()
        self.metering, self.rewriter = Metering(), Rewriter()
        self.log: Recorder | None = None
        sys.path[:0] = program.folders
        if program.pickled:  # a notebook has this built in
            vars(builtins)["display"] = lambda *things, **_: None

    @cached_property
    def metered(self) -> Callable[[], Any]:
        return prepare(self.program, self.metering.rewrite)

    @cached_property
    def recorded(self) -> Callable[[], Any]:
        return prepare(self.program, self.rewriter.rewrite)

    def run(self, job: Job) -> Outcome:
        gc.enable()
        meter = Meter(job.limit)
        outcome = self._execute(lambda: self.metered, meter.hooks(), job, Output)
        scans = [
            (self.program.line(*self.metering.places[n]), cost) for n, cost in meter.scans.most_common(1)
        ]
        return outcome._replace(steps=meter.steps, setup=meter.setup, scans=scans[0] if scans else None)

    def trace(self, job: Job, probe: Job | None, ending: str = "") -> "Trace":
        from mazelab.tracing.follow import follow, learn_slots
        from mazelab.tracing.neighbours import Slots
        from mazelab.tracing.trace import Clue, Trace

        self.log = None
        gc.disable()  # the log is millions of tuples, and none of them is garbage
        outcome, recorder, printed = self._record(job)
        if outcome.fault or not self.program.is_script:
            recorder.drop_last_returns()
        slots = learn_slots(self._record(probe)[1], probe.board) if probe and probe.board else Slots()
        trace = Trace(
            self.program.title,
            job.board,
            outcome.answer,
            ending or _ending(self.program, outcome, recorder),
            not outcome.fault,
        )
        follow(trace, recorder, self.program.sources, self.program.pickled is None, slots)
        trace.clues["printed"] = Clue(0, printed)
        self.log = recorder  # freeing it takes time, and the parent is waiting
        return trace

    def _record(self, job: Job) -> tuple[Outcome, Recorder, list[tuple[int, str]]]:
        recorder = Recorder(self.rewriter.sites, job.limit)
        printed: list[tuple[int, str]] = []

        class Noted(Output):
            def write(self, text: str) -> int:
                if len(printed) < 10_000:
                    printed.append((len(recorder.ticks) - 1, text[:1000]))
                return super().write(text)

        outcome = self._execute(lambda: self.recorded, recorder.hooks(), job, Noted)
        return outcome._replace(steps=len(recorder.ticks)), recorder, printed

    def _execute(
        self, loader: Callable[[], Any], hooks: dict[str, Any], job: Job, output: type["Output"]
    ) -> Outcome:
        vars(builtins).update(hooks)
        self._redirect(job.text, output)
        failures: list[BaseException] = []
        threading.excepthook = lambda failure: failures.append(failure.exc_value or RuntimeError())
        answer = None
        try:
            sys.setrecursionlimit(RECURSION_LIMIT)
            if function := loader()():
                endpoints = {
                    name: (job.endpoints or {})[name] for name in self.program.endpoints if job.endpoints
                }
                answer = plain(function(*job.arguments, **endpoints))
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        except BaseException as error:
            failures.append(error)
        sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
        with suppress(Exception, Stopped):
            sys.stdout.flush()
        outcome = self._describe(failures.pop()) if failures else Outcome(answer)
        return outcome._replace(answer=read_output(self.folder)) if self.program.is_script else outcome

    def _redirect(self, text: str, output: type["Output"]) -> None:
        is_unused = type(sys.stdout) is output and not sys.stdout.written and not sys.stdout.closed
        if is_unused and not self.program.is_script:  # most functions print nothing, and this takes time
            return
        with suppress(Exception, Stopped):  # whatever the last run left unwritten belongs to its file
            sys.stdout.close()
        sys.stdin = sys.__stdin__
        if self.program.is_script:
            gc.collect(1)  # an `open(0)` of the last run closes its file when it is collected
        os.chdir(self.folder)
        with open(INPUT, "wb") as file:
            file.write(text.encode())
        for number, name, flags in (
            (0, INPUT, os.O_RDONLY),
            (1, OUTPUT, os.O_WRONLY | os.O_CREAT | os.O_TRUNC),
        ):
            if (opened := os.open(name, flags)) != number:
                os.dup2(opened, number)
                os.close(opened)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = output(open(1, "wb", closefd=False), "utf-8", "backslashreplace", "\n")  # noqa: SIM115

    def _describe(self, error: BaseException) -> Outcome:
        """The error, with the learner's own lines and none of ours."""
        places = [(trace.tb_frame.f_code.co_filename, trace.tb_lineno) for trace in _walk(error)]
        message = str(error)[:300]
        if isinstance(error, SyntaxError) and error.filename in self.program.sources:
            places, message = [(error.filename, error.lineno or 1)], error.msg
        own = [place for place in places if place[0] in self.program.sources]
        lines = tuple(self.program.line(*place) for place in list(dict.fromkeys(reversed(own)))[:4][::-1])
        if isinstance(error, SystemExit):
            is_normal = self.program.is_script and not error.code
            return (
                Outcome()
                if is_normal
                else Outcome(None, "exit", "", message * (error.code is not None), lines)
            )
        if isinstance(error, Stopped | MemoryError):
            return Outcome(None, message if isinstance(error, Stopped) else "memory", lines=lines)
        return Outcome(None, "error", type(error).__name__, message, lines)


class Output(io.TextIOWrapper):
    """Standard output that stops a program that prints without end."""

    written = 0

    def write(self, text: str) -> int:
        self.written += len(text)
        if self.written > MOST_OUTPUT:
            raise Stopped("output")
        return super().write(text)


def read_output(folder: str) -> str:
    with open(os.path.join(folder, OUTPUT), encoding="utf-8", errors="replace") as file:
        return file.read(MOST_OUTPUT)


def plain(value: Any, depth: int = 0) -> Any:
    """The value in built-in types, which the parent can unpickle without running the learner's code."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if value is None or type(value) in (bool, float, str):
        return value
    if isinstance(value, int):
        return int(value) if value.bit_length() < 10_000 else "a number with thousands of digits"
    if isinstance(value, dict) and depth < 6:
        return {plain(key, depth + 1): plain(part, depth + 1) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset | deque | Iterator) and depth < 6:
        parts = [plain(part, depth + 1) for part in islice(value, 1_000_000)]
        return next((kind(parts) for kind in (tuple, set, frozenset) if isinstance(value, kind)), parts)
    return f"<{type(value).__name__}>" if depth < 6 else reprlib.repr(value)


def _ending(program: Program, outcome: Outcome, recorder: Recorder) -> str:
    from mazelab.problems.base import brief

    if outcome.fault == "steps":
        return "The code was stopped here: it may never end"
    if outcome.fault:
        return f"The code {outcome.says()}"
    if program.is_script:
        return f"The code prints {brief(outcome.answer)}"
    answer = brief(outcome.answer, printed=False)
    if len(answer) > 40 and recorder.ticks:  # its name says more than its contents
        site = recorder.sites[recorder.ticks[-1]]
        _, line = program.line(site.file, site.line)
        answer = line.removeprefix("return ") if line.startswith("return ") else answer
    return f"The code returns {answer}"


def _walk(error: BaseException) -> Iterator[Any]:
    trace = error.__traceback__
    while trace:
        yield trace
        trace = trace.tb_next


_get = queue.Queue.get


def _get_without_waiting(
    waiting: "queue.Queue[Any]", block: bool = True, timeout: float | None = None
) -> Any:
    """With one thread, waiting for an item is waiting for ever."""
    return _get(waiting, block and threading.active_count() > 1, timeout)


_get_without_waiting.__name__ = "get"

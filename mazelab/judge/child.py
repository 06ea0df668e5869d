"""The child process. It reads a Program, and then runs it on each Job that the parent sends.

It imports nothing heavy, so that it starts at once.
"""

import builtins
import gc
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
from typing import Any

from mazelab.judge.compiling import prepare
from mazelab.judge.meter import Meter, Metering
from mazelab.judge.program import PRINTED, Job, Outcome, Program
from mazelab.judge.streams import Streams, Transcript, read_output
from mazelab.tracing.record import Recorder, Stopped
from mazelab.tracing.rewrite import Rewriter
from mazelab.tracing.trace import Print, Trace

RECURSION_LIMIT = 1000 + 6  # Python's own, plus the frames of this file


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    child = Child(pickle.load(requests))
    queue.Queue.get = _get_without_waiting  # type: ignore[assignment, method-assign]
    queue.SimpleQueue = queue.Queue  # type: ignore[assignment, misc]
    with suppress(EOFError):
        while True:
            method, *arguments = pickle.load(requests)
            pickle.dump(getattr(child, method)(*arguments), replies)
            replies.flush()


class Child:
    def __init__(self, program: Program) -> None:
        self.program, self.streams = program, Streams(os.getcwd())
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
        meter, transcript = Meter(job.limit), Transcript()
        outcome = self._execute(lambda: self.metered, meter.hooks(), job, transcript)
        scans = [
            (self.program.line(*self.metering.places[n]), cost) for n, cost in meter.scans.most_common(1)
        ]
        return outcome._replace(
            steps=meter.steps,
            setup=meter.setup,
            scans=scans[0] if scans else None,
            printed=read_output(self.streams.folder, PRINTED) if transcript.written else "",
        )

    def trace(self, job: Job, probe: Job | None, ending: str = "") -> Trace:
        from mazelab.tracing.follow import follow, learn_slots
        from mazelab.tracing.lists import MOST_LINES, ListRecorder
        from mazelab.tracing.neighbours import Slots

        self.log = None
        gc.disable()  # the log is millions of tuples, and none of them is garbage
        slots = Slots() if job.has_search else None
        if slots and probe and probe.board:
            slots = learn_slots(self._record(probe, Recorder)[1], probe.board)
        for kind in (Recorder, ListRecorder) if job.has_search else (ListRecorder,):
            outcome, recorder, printed = self._record(job, kind)
            if isinstance(recorder, ListRecorder):
                recorder.read_lists()
            if outcome.fault or not self.program.is_script:
                recorder.drop_last_returns()
            trace = Trace(self.program.title, job.board, outcome.answer, ending, not outcome.fault)
            trace.printed = [part._replace(tick=min(part.tick, len(recorder.ticks) - 1)) for part in printed]
            self._end(trace, job, outcome, recorder)
            follow(trace, recorder, self.program.sources, self.program.pickled is None, slots)
            if trace.lanes or len(trace.lines) > MOST_LINES:
                break
        self.log = recorder  # freeing it takes time, and the parent is waiting
        return trace

    def _end(self, trace: Trace, job: Job, outcome: Outcome, recorder: Recorder) -> None:
        """Say how the run ends. If the recording is full, another run without one finds that out."""
        if outcome.fault != "steps":
            returned = recorder.sites[recorder.ticks[-1]] if recorder.ticks else None
            line = self.program.line(returned.file, returned.line)[1] if returned else ""
            trace.ending = trace.ending or f"The code {_deed(self.program, outcome, line)}"
        elif job.run_on:
            outcome = self.run(job._replace(limit=job.run_on))
            gc.disable()
            trace.answer = outcome.answer
            trace.ending = f"The recording is full. After it, the code {_deed(self.program, outcome)}"
            if outcome.fault == "steps":
                trace.ending = f"The code {outcome.says()}, and was stopped: it may never end"
        else:
            trace.ending = trace.ending or "The recording is full, and the code is still running"

    def _record(self, job: Job, kind: type[Recorder]) -> tuple[Outcome, Recorder, list[Print]]:
        recorder = kind(self.rewriter.sites, job.limit)
        transcript = Transcript(lambda: len(recorder.ticks) - 1)
        outcome = self._execute(lambda: self.recorded, recorder.hooks(), job, transcript)
        return outcome._replace(steps=len(recorder.ticks)), recorder, transcript.prints

    def _execute(
        self, loader: Callable[[], Any], hooks: dict[str, Any], job: Job, transcript: Transcript
    ) -> Outcome:
        vars(builtins).update(hooks)
        self.streams.open(job.text if self.program.is_script else None, transcript)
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
        if self.program.is_script:
            return outcome._replace(answer=read_output(self.streams.folder))
        return outcome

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


def _deed(program: Program, outcome: Outcome, last_line: str = "") -> str:
    """How a run ended, as the rest of a sentence that begins with "The code"."""
    from mazelab.problems.base import brief

    if outcome.fault:
        return outcome.says()
    if program.is_script:
        return f"prints {brief(outcome.answer)}"
    answer = brief(outcome.answer, printed=False)
    if len(answer) > 40 and last_line.startswith("return "):  # its name says more than its contents
        answer = last_line.removeprefix("return ")
    return f"returns {answer}"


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

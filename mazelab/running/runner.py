"""The parent's side of a run: it starts the child, watches its time and memory, and always ends it."""

import os
import pickle
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self, TypeVar

import psutil

from mazelab.errors import CodeError
from mazelab.log import Log
from mazelab.running.program import ERRORS, INPUT, LOG, MOST_OUTPUT, OUTPUT, PRINTED, Job, Outcome, Program
from mazelab.running.streams import read_output

POLL = 0.03  # seconds
HOME = str(Path(__file__).parents[2])
START = f"import sys; sys.path.append({HOME!a}); from mazelab.running.python.child import main; main()"
Result = TypeVar("Result")


class Runner:
    """Runs Jobs, one at a time. Use it in a `with` statement."""

    def __init__(self) -> None:
        self.on_poll: Callable[[], None] = lambda: None
        self._folder = TemporaryDirectory(prefix="mazelab-", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        self.process: subprocess.Popen[bytes] | None = None
        self._job: Job | None = None
        self._broken: str | None = None  # the limit for which the watchdog ended the process
        self._closed = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._watchdog.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._end()
        self._watchdog.join()
        self._folder.cleanup()

    def run(self, job: Job, meanwhile: Callable[[], object] = lambda: None) -> Outcome:
        """`meanwhile` is called while the other process works."""
        raise NotImplementedError

    def attend(self, work: Callable[[], Result]) -> Result:
        """Do work that uses this runner, in another thread: on Windows, Stop cannot end a blocking read."""
        with ThreadPoolExecutor(1) as worker:
            try:
                pending = worker.submit(work)
                while not pending.done():
                    wait([pending], POLL)
            except BaseException:
                self._closed.set()
                self._kill()
                raise
        return pending.result()

    def _kill(self) -> None:
        if (process := self.process) and process.poll() is None:
            for member in _family(process.pid):
                with suppress(psutil.Error):
                    member.kill()

    def _end(self) -> None:
        self._kill()
        if self.process:
            with suppress(OSError), self.process:  # closes its pipes and waits for it
                self.process = None

    @contextmanager
    def _watched(self, job: Job) -> Iterator[None]:
        if self._closed.is_set():
            raise CancelledError
        self._broken, self._job = None, job
        try:
            yield
        finally:
            self._job = None

    def _watch(self) -> None:
        watching, before, idle = None, 0.0, 0.0
        used, clock = 0.0, time.monotonic()
        while not self._closed.wait(POLL):
            self.on_poll()
            job, process = self._job, self.process
            if job is None or process is None:
                continue
            if job is not watching:  # most jobs are over before the next poll, so look closer only then
                watching, before, idle, clock = job, -1.0, 0.0, time.monotonic()
                continue
            with suppress(psutil.Error, OSError):
                family, last = _family(process.pid), used
                # Not the system's time: how long it takes to hand out memory depends on the machine.
                times = [member.cpu_times() for member in family]
                used = sum(spent.user + spent.children_user for spent in times)
                before = used if before < 0 else before
                idle = time.monotonic() - clock if used == last else 0
                clock = clock if idle else time.monotonic()
                limits = {
                    "memory": sum(member.memory_info().rss for member in family) > job.memory,
                    "output": sum(file.stat().st_size for file in self.folder.glob("std[oe]*"))
                    > 2 * MOST_OUTPUT,
                    "time": used - before > job.seconds,
                    "waiting": idle > job.seconds,
                }
                if any(limits.values()) and self._job is job:
                    self._broken = next(name for name, is_broken in limits.items() if is_broken)
                    self._kill()

    def _exited(self, job: Job, is_script: bool) -> Outcome:
        """The Outcome of a process that has ended."""
        assert self.process
        status = self.process.wait()
        self._end()
        if self._broken:
            return Outcome(None, self._broken, message=f"{job.seconds:.0f} seconds")
        if status == 0 and is_script:
            return Outcome(read_output(str(self.folder)))
        why = f"{signal.strsignal(-status)} (signal {-status})" if status < 0 else f"exit status {status}"
        with (self.folder / ERRORS).open(encoding="utf-8", errors="replace") as file:
            errors = file.read(2000).strip()
        return Outcome(None, "died", str(status), why + (f". It wrote:\n{errors}" if errors else ""))


class PythonRunner(Runner):
    """One child process serves every Job, and a new one takes over if it dies."""

    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program = program

    def run(self, job: Job, meanwhile: Callable[[], object] = lambda: None) -> Outcome:
        return self._ask(job, ("run", job), meanwhile)

    def record(self, job: Job) -> tuple[Outcome, Log]:
        """If the child dies, its Log lacks the last piece. A second run then writes that line by line."""
        outcome, log = self._ask(job, ("record", job, None)), self._read_log()
        if self.process is None:
            ticks = len(log.lines.site)
            again = job._replace(seconds=min(job.seconds, 0.7 + ticks / 200_000))
            self._ask(again, ("record", again, ticks))
            log = max(self._read_log(), log, key=lambda log: len(log.lines.site))
        return outcome, log

    def _read_log(self) -> Log:
        log = Log.empty()
        with suppress(EOFError, OSError, pickle.UnpicklingError), (self.folder / LOG).open("rb") as file:
            while True:
                log.extend(pickle.load(file))
        return log

    def start(self) -> None:
        """Start the child now, so that it is ready when the first Job is."""
        (self.folder / PRINTED).touch()
        with (self.folder / ERRORS).open("wb") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", START],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                cwd=self.folder,
                env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"},
            )
        assert self.process.stdin
        pickle.dump(self.program, self.process.stdin)

    def _ask(
        self, job: Job, request: tuple[Any, ...], meanwhile: Callable[[], object] = lambda: None
    ) -> Outcome:
        if self.process is None:
            self.start()
        assert self.process and self.process.stdin and self.process.stdout
        with self._watched(job):
            try:
                pickle.dump(request, self.process.stdin)
                self.process.stdin.flush()
                meanwhile()
                outcome: Outcome = pickle.load(self.process.stdout)
                return outcome
            except (EOFError, OSError, pickle.UnpicklingError):
                outcome = self._exited(job, self.program.is_script)
                return outcome._replace(printed=read_output(str(self.folder), PRINTED))


class CommandRunner(Runner):
    """Starts a program in any language once for each Job."""

    def __init__(self, command: str) -> None:
        try:
            words = shlex.split(command, posix=os.name != "nt")
        except ValueError as error:
            raise CodeError(f"cannot read the command {command!r}: {error}") from None
        if not words:
            raise CodeError("the command to run is empty")
        if {"&&", "||", "|", ";", "<", ">"} & set(words):
            raise CodeError(
                "the command runs without a shell: compile first, then give only the program to run"
            )
        if Path(words[0]).is_file() and not shutil.which(words[0]):
            raise CodeError(
                f"cannot run {words[0]}: write .{os.sep}{Path(words[0]).name}, or put its interpreter first"
            )
        super().__init__()
        self.command = command if os.name == "nt" else words

    def run(self, job: Job, meanwhile: Callable[[], object] = lambda: None) -> Outcome:
        (self.folder / INPUT).write_bytes(job.text.encode())
        with (
            (self.folder / INPUT).open("rb") as stdin,
            (self.folder / OUTPUT).open("wb") as stdout,
            (self.folder / ERRORS).open("wb") as stderr,
        ):
            try:
                self.process = subprocess.Popen(self.command, stdin=stdin, stdout=stdout, stderr=stderr)
            except OSError as error:
                raise CodeError(f"cannot run {error.filename or self.command}: {error.strerror}") from None
        with self._watched(job):
            meanwhile()
            return self._exited(job, is_script=True)


def _family(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    return []

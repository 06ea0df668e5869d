"""Any program on its own input, with no problem: how to call it, and the Job that does."""

import inspect
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mazelab.errors import CodeError, MazeError
from mazelab.formats import from_text, from_values
from mazelab.formats.format import Block
from mazelab.inference.lays import InputGrid
from mazelab.problems.limits import MEMORY, RAISED_DEPTH
from mazelab.running.languages import read_code
from mazelab.running.program import Job, Program
from mazelab.running.python import source
from mazelab.submission.submit import MOST_LINES, Code, Replay, check_code

MOST_CELLS, LONGEST_TEXT = 1_000_000, 8_000_000
LEAST_LINES = 400_000  # that a recording has room for: some hundreds of searches of a small grid
RUN_ON = 10.0  # seconds of CPU time in which the code may answer, once the recording is full


def is_for_leetcode(code: Code, program: Program) -> bool:
    return (program.callee or getattr(code, "__qualname__", "")).startswith("Solution")


def depth_for(code: Code, program: Program) -> int:
    """The recursion limit that its judge gives it."""
    return RAISED_DEPTH if is_for_leetcode(code, program) else Job().depth


def read_input(path: Path) -> str:
    import webencodings

    text: str = webencodings.decode(source.read_bytes(path, 4 * LONGEST_TEXT + 5), "utf-8")[0]
    return text


def takes_arguments(code: Code) -> bool:
    """If not, it is a script: it reads its input, or needs none."""
    check_code(code)
    if callable(code):
        return isinstance(code, type) or bool(inspect.signature(code).parameters)
    return read_code(code).takes_arguments


def program_of(code: Code, count: int | None) -> tuple[Program, list[str]]:
    """A script, or a function of `count` arguments; and the functions in it whose source cannot be had."""
    check_code(code)
    if callable(code):
        from mazelab.running.python.capture import from_function

        return from_function(code, count is None, count or 0)
    return read_code(code).program(None if count is None else "solution", count or 0), []


def job_for(text: str | None, arguments: tuple[Any, ...] = ()) -> Job:
    return Job(text or "", arguments, as_file=text is not None, seconds=RUN_ON, memory=MEMORY)


def to_trace(job: Job) -> Replay:
    given = grids_in(job)
    size = max(sum(len(each.cells) for each in given), len(job.text) // 4)
    limit = min(LEAST_LINES + 200 * size, MOST_LINES)
    side = max([110, job.text.count("\n"), *(max(each.shape) for each in given)]) + 2
    recorded = job._replace(limit=limit, seconds=3 + limit / 100_000, memory=MEMORY + 1000 * limit, side=side)
    return Replay(recorded, None, True, job._replace(memory=recorded.memory), given)


def grids_in(job: Job) -> list[InputGrid]:
    """Those that the input seems to hold. Raises InputError for an input past the limits."""
    check_size(sum(map(_count, job.arguments)))
    try:
        pickle.dumps(job.arguments)
    except Exception as error:
        raise CodeError(f"the arguments cannot be copied for the run: {error}") from None
    guesses = from_text.guesses([job.text])[:1]
    values = [value for guess in guesses for case in guess.samples[0] for value in case]
    values += map(from_values.as_grid, job.arguments)
    grids = [InputGrid(*value) for value in dict.fromkeys(values) if isinstance(value, Block)]
    check_size(sum(len(each.cells) for each in grids))
    return grids


def _count(value: Any, depth: int = 0) -> int:
    """About how many values it holds, going by its first item."""
    if isinstance(value, str) or not isinstance(value, Sequence) or not value or depth > 5:
        return len(value) if isinstance(value, str) else int(getattr(value, "size", 1))
    return len(value) * _count(value[0], depth + 1)


def check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        raise MazeError(f"your own code can be watched on up to {MOST_CELLS:,} cells, and this has {cells:,}")

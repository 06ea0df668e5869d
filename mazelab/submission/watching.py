"""The part of `watch` that needs no display: how the input reaches the code, and what it is drawn on."""

import inspect
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from mazelab.errors import CallError, CodeError, InputError, MazeError
from mazelab.formats.values import read_values
from mazelab.inference.direct import trace_search
from mazelab.inference.trace import Trace
from mazelab.maze import Maze, Rows
from mazelab.problems import Name
from mazelab.problems.declared import Declared
from mazelab.problems.shapes import respell, room
from mazelab.progress import progress
from mazelab.running.languages import read_code, runner_for
from mazelab.running.program import Program
from mazelab.search import Search, bfs, dfs
from mazelab.submission import own
from mazelab.submission.replay import job_to_trace, trace_run
from mazelab.submission.submit import Code, Replay, Submission, check_code, submit

JOINED_ROWS = re.compile(r"\s*[^\s/\"']++(/[^\s/\"']++)++\s*")  # such as 101/111
QUOTED = re.compile(r""""[^"\n]{1,4}"|'[^'\n]{1,4}'""")


class Launch(NamedTuple):
    program: Program
    unsourced: list[str]
    replay: Replay


def trace_code(
    code: Code | Search,
    given: Maze | Rows | Path | None = None,
    problem: Name | None = None,
    args: tuple[Any, ...] | None = None,
) -> Trace:
    if isinstance(code, Search):
        return trace_search(code)
    if isinstance(given, Path):
        given = own.read_input(given)
    if isinstance(given, str) and len(given) > own.LONGEST_TEXT:
        raise MazeError(f"the input is over {own.LONGEST_TEXT:,} characters long, which is too long to watch")
    if code is bfs or code is dfs:
        if given is None:
            raise MazeError("watch needs a maze to run our solver on: watch(mazelab.bfs, maze)")
        return trace_search(code(given))
    program, unsourced, replay = _run(code, given, problem, args)
    if unsourced:
        raise CodeError(
            f"the source of {unsourced[0]} cannot be found, or has changed since it was run. "
            "Define it in a plain cell (not under %%time) or in a file, and run that again"
        )
    with runner_for(program) as runner, progress("Recording") as update:
        polls = count()
        runner.on_poll = lambda: update(1 - 0.99 ** next(polls))
        return runner.attend(lambda: trace_run(runner, replay))


def _run(code: Code, given: Maze | Rows | None, problem: Name | None, args: tuple[Any, ...] | None) -> Launch:
    if args is not None:
        if given is not None or problem is not None or not isinstance(args, tuple | list):
            raise InputError(
                "`args` is a tuple of all the arguments, and stands alone: watch(code, args=(grid, 2))"
            )
        return _call(code, tuple(args))
    if problem is not None or isinstance(given, Maze):
        return _for_problem(code, given, problem)
    if given is None:
        return _without_input(code)
    if not isinstance(given, str):
        return _with_rows(code, given)
    if JOINED_ROWS.fullmatch(given):
        is_maze = _is_maze(given) and not _speaks_of(code, given)
        return _assuming_a_maze(code, given) if is_maze else _with_rows(code, given.strip().split("/"))
    if not own.takes_arguments(code):
        return _script(code, given)
    if "[" not in given and _is_maze(given):
        with suppress(CallError):  # it takes something else than a maze, such as two numbers
            return (
                _with_rows(code, given.split()) if _speaks_of(code, given) else _assuming_a_maze(code, given)
            )
    names, values = read_values(given)
    is_bare = len(values) == 1 and not names and isinstance(values[0], list)
    return _with_rows(code, values[0]) if is_bare else _call(code, values, names)


def _is_maze(text: str) -> bool:
    with suppress(MazeError):
        return bool(Maze(text).shape)
    return False


def _script(code: Code, text: str | None) -> Launch:
    return Launch(*own.program_of(code, None), own.to_trace(own.job_for(text)))


def _call(code: Code, arguments: tuple[Any, ...], names: Sequence[str] = ()) -> Launch:
    program, unsourced = own.program_of(code, len(arguments))
    job = own.job_for(None, program.in_order(names, arguments))
    return Launch(program, unsourced, own.to_trace(job._replace(depth=own.depth_for(code, program))))


def _speaks_of(code: Code, rows: str) -> bool:
    """Does the code look for the symbols of these rows? Then it gets them as they are, not as digits."""
    program, _ = own.program_of(code, 1 if own.takes_arguments(code) else None)
    texts = "".join(QUOTED.findall("".join(program.sources.values())))
    return bool(set(texts) & set(rows) - set("01/ \n\"'"))


def needs_input(code: Code) -> bool:
    """Does it read some, or only define a function that takes some?"""
    if callable(code):
        parameters = inspect.signature(code).parameters.values()
        return isinstance(code, type) or any(each.default is each.empty for each in parameters)
    return read_code(code).needs_input


def _without_input(code: Code) -> Launch:
    check_code(code)
    if needs_input(code):
        raise MazeError("this code needs an input: watch(code, text), or watch(code, args=(grid, 2))")
    return _call(code, ()) if callable(code) else _script(code, None)


def _with_rows(code: Code, given: Any) -> Launch:
    """Rows of 1 and 0 are taken for a maze, and so are any for a function that asks for its ends."""
    if not isinstance(given, Iterable):
        raise MazeError(
            f"an input is text, rows or a Maze. Write it as {str(given)!r}, or pass args=({given!r},)"
        )
    rows: Any = given
    try:
        is_plain = all({0, 1, "0", "1"}.issuperset(row) for row in rows)
    except TypeError:
        is_plain = False
    if not own.takes_arguments(code):
        return _assuming_a_maze(code, rows) if is_plain else _script(code, _written_out(rows))
    program, _ = own.program_of(code, 1)
    if program.endpoints or (is_plain and not own.is_for_leetcode(code, program)):
        return _assuming_a_maze(code, rows)
    return _call(code, (rows,))


def _written_out(rows: Any) -> str:
    """As `N M` text, with spaces only if some cell needs them."""
    try:
        cells = [list(map(str, row)) for row in rows]
    except TypeError:
        raise MazeError("a script takes its input as text, or as a list of rows") from None
    separator = " " if any(len(cell) != 1 for row in cells for cell in row) else ""
    return "\n".join([f"{len(cells)} {len(cells[0])}", *map(separator.join, cells), ""])


def _assuming_a_maze(code: Code, given: Rows) -> Launch:
    """If the run does not bear that out, its own grid is drawn instead."""
    name = "maze" if own.takes_arguments(code) else "maze-stdin"
    run = _for_problem(code, given, name)
    return run._replace(replay=run.replay._replace(given=own.grids_in(run.replay.job)))


def _for_problem(code: Code, given: Maze | Rows | None, name: Name | None) -> Launch:
    submission = submit(code, name, takes_rows=not isinstance(given, Maze | str | None))
    problem = submission.problem
    replay = _on_board(submission, problem.write(problem.examples[0]) if given is None else given)
    return Launch(submission.program, submission.unsourced, replay.with_input(as_file=True))


def _on_board(submission: Submission, maze: Maze | Rows) -> Replay:
    problem = submission.problem
    if isinstance(maze, Maze):
        own.check_size(maze.floor.size)
        return _on_maze(submission, maze)
    if isinstance(maze, str):
        return _on_text(submission, maze)
    if not isinstance(problem, Declared) or not problem.takes_rows:
        raise MazeError(
            f"{problem.name} takes its input as text, like this:\n{problem.write(problem.examples[0])}"
        )
    if not problem.terrain:
        return _on_case(submission, problem.case(list(maze)))
    board = problem.draw(maze)
    own.check_size(len("".join(board.rows)))
    if submission.program.is_script:
        return job_to_trace(problem, problem.case(board.rows), board)
    replay = job_to_trace(problem, problem.case(room(*board.shape)), board)
    return replay.with_input(arguments=(maze,))


def _on_text(submission: Submission, text: str) -> Replay:
    """The problem's own input is passed on unchanged. So is any other that a script is given."""
    problem = submission.problem
    if JOINED_ROWS.fullmatch(text) and isinstance(problem, Declared) and problem.takes_rows:
        if problem.takes_any_maze:
            return _on_board(submission, Maze(text))
        text = problem.write(problem.case(text.strip()))
    try:
        case = problem.read(text)
    except MazeError:
        if not problem.takes_any_maze:
            raise
        return _on_board(submission, Maze(text)) if problem.function else own.to_trace(own.job_for(text))
    replay = _on_case(submission, case)
    return replay if problem.function else replay.with_input(text=text)


def _on_case(submission: Submission, case: Any) -> Replay:
    own.check_size(submission.problem.size(case))
    return job_to_trace(submission.problem, case)


def _on_maze(submission: Submission, maze: Maze) -> Replay:
    program, problem, _ = submission
    if not isinstance(problem, Declared) or not problem.floor_and_wall:
        raise MazeError(
            f"{problem.name} takes its own input, like this:\n{problem.write(problem.examples[0])}"
        )
    rows = respell(maze.board().rows, *problem.floor_and_wall)
    corners = {"start": (0, 0), "goal": (maze.shape[0] - 1, maze.shape[1] - 1)}
    for name, cell in (("start", maze.start), ("goal", maze.goal)):
        if cell != corners[name] and name not in program.endpoints:
            advice = (
                "Use a maze that runs corner to corner"
                if program.is_script
                else f"Give it a parameter named `{name}`"
            )
            raise CodeError(
                f"this maze's {name} is {cell}, not a corner, and {program.title} cannot be told so. {advice}"
            )
    board = problem.board_of(rows)
    board = board._replace(labels=()).between(maze.start, maze.goal) if board.goals else board
    return job_to_trace(problem, problem.case(rows), board)

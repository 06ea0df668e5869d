"""Tracing a learner's code on a maze of their choice: the part of `watch` that needs no display."""

from itertools import count

from mazelab.errors import CodeError, MazeError
from mazelab.judge.program import Job
from mazelab.judge.runner import PythonRunner
from mazelab.judge.submission import Code, Submission, job_to_trace, probe_job, submit
from mazelab.maze import Maze, Rows
from mazelab.problems.grids import GridProblem
from mazelab.problems.shapes import respell, room
from mazelab.progress import progress
from mazelab.search import Search, bfs, dfs
from mazelab.tracing.direct import trace_search
from mazelab.tracing.trace import Trace

MOST_CELLS = 1_000_000


def trace_code(code: Code | Search, maze: Maze | Rows | None = None, problem: str | None = None) -> Trace:
    if isinstance(code, Search):
        return trace_search(code)
    if maze is None:
        raise MazeError("watch needs a maze to run the code on: watch(code, maze)")
    if code is bfs or code is dfs:
        return trace_search(code(maze))
    submission = submit(code, problem, takes_rows=not isinstance(maze, Maze | str))
    if submission.unsourced:
        raise CodeError(
            f"the source of {submission.unsourced[0]} cannot be found, or has changed since it was run. "
            "Define it in a plain cell (not under %%time) or in a file, and run that again"
        )
    job = _job(submission, maze)
    with PythonRunner(submission.program) as runner, progress("Recording") as update:
        polls = count()
        runner.on_poll = lambda: update(1 - 0.99 ** next(polls))
        trace = runner.attend(lambda: runner.trace(job, probe_job(submission.problem)))
    assert trace is not None
    return trace


def _job(submission: Submission, maze: Maze | Rows) -> Job:
    problem = submission.problem
    if isinstance(maze, Maze):
        _check_size(maze.floor.size)
        return _job_for_maze(submission, maze)
    if isinstance(maze, str):
        return _job_for_text(submission, maze)
    if not isinstance(problem, GridProblem):
        raise MazeError(
            f"{problem.name} takes its input as text, like this:\n{problem.write(problem.examples[0])}"
        )
    board = problem.draw(maze)
    _check_size(len("".join(board.rows)))
    if submission.program.is_script:
        return job_to_trace(problem, board.rows, board)
    return job_to_trace(problem, room(*board.shape), board)._replace(arguments=(maze,))


def _job_for_text(submission: Submission, text: str) -> Job:
    """The problem's own input is passed on unchanged. Other text may still be a maze."""
    problem = submission.problem
    try:
        case = problem.read(text)
    except MazeError:
        if not problem.takes_any_maze:
            raise
        return _job(submission, Maze(text))
    _check_size(problem.size(case))
    job = job_to_trace(problem, case)
    return job if problem.function else job._replace(text=text)


def _job_for_maze(submission: Submission, maze: Maze) -> Job:
    program, problem, _ = submission
    board = maze.board()
    if not isinstance(problem, GridProblem) or {*problem.symbols} != {"0", "1"}:
        raise MazeError(
            f"{problem.name} takes its own input, like this:\n{problem.write(problem.examples[0])}"
        )
    case = respell(board.rows, *("01" if problem.walls == "1" else "10"))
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
    own = problem.board(case)
    return job_to_trace(
        problem, case, own._replace(labels=()).between(maze.start, maze.goal) if own.goals else own
    )


def _check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        raise MazeError(f"your own code can be watched on up to {MOST_CELLS:,} cells, and this has {cells:,}")

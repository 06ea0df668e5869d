"""Tracing a learner's code on a maze of their choice: the part of `watch` that needs no display."""

from typing import Any

from mazelab.errors import CodeError, MazeError
from mazelab.grid import Board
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
PROBED_UP_TO = 100  # cells: in a larger maze the search itself shows every direction


def trace_code(code: Code | Search, maze: Maze | Rows | None = None, problem: str | None = None) -> Trace:
    if isinstance(code, Search):
        return trace_search(code)
    if maze is None:
        raise MazeError("watch needs a maze to run the code on: watch(code, maze)")
    if code is bfs or code is dfs:
        return trace_search(code(maze))
    submission = submit(code, problem)
    if submission.unsourced:
        raise CodeError(
            f"the source of {submission.unsourced[0]} cannot be found, or has changed since it was run. "
            "Define it in a plain cell (not under %%time) or in a file, and run that again"
        )
    job = _job(submission, maze)
    is_tiny = job.board is not None and len("".join(job.board.rows)) <= PROBED_UP_TO
    with PythonRunner(submission.program) as runner, progress("Recording") as update:
        polls = iter(range(10**9))
        runner.on_poll = lambda: update(1 - 0.99 ** next(polls))
        trace = runner.trace(job, probe_job(submission.problem) if is_tiny else None)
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
        raise MazeError(f"{problem.name} takes its input as text, like this:\n{problem.write(problem.examples[0])}")
    board = _board_of_rows(problem, maze)
    if problem.function is None:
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
        raise MazeError(f"{problem.name} takes its own input, like this:\n{problem.write(problem.examples[0])}")
    case = respell(board.rows, *("01" if problem.walls == "1" else "10"))
    corners = {"start": (0, 0), "goal": (maze.shape[0] - 1, maze.shape[1] - 1)}
    for name, cell in (("start", maze.start), ("goal", maze.goal)):
        if cell != corners[name] and name not in program.endpoints:
            advice = "Use a maze that runs corner to corner" if program.is_script else f"Give it a parameter named `{name}`"
            raise CodeError(f"this maze's {name} is {cell}, not a corner, and {program.title} cannot be told so. {advice}")
    own = problem.board(case)
    return job_to_trace(problem, case, own._replace(labels=()).between(maze.start, maze.goal) if own.goals else own)


def _board_of_rows(problem: GridProblem, rows: Rows) -> Board:
    """Rows may hold more than the problem's symbols, such as the cost of each cell."""
    symbols = {spelled: symbol for symbol, spelled in problem.spelling}
    try:
        cells = [[symbols.get(text, text) for text in map(_spell, row)] for row in rows]
    except TypeError:
        raise MazeError("a maze is a Maze, text, or a list of rows, where a row is a list or a string") from None
    if not cells or not cells[0]:
        raise MazeError("the maze is empty")
    for number, row in enumerate(cells):
        if len(row) != len(cells[0]):
            raise MazeError(f"row {number} has {len(row)} cells, but row 0 has {len(cells[0])}")
    _check_size(len(cells) * len(cells[0]))
    grid = tuple("".join(text if len(text) == 1 else "?" for text in row) for row in cells)
    plain = {*problem.symbols, "#", "."}
    extra = [((y, x), text) for y, row in enumerate(cells) for x, text in enumerate(row) if text not in plain]
    board = problem.board(grid)
    return board._replace(walls=board.walls + "#", labels=tuple((dict(extra) | dict(board.labels)).items()))


def _spell(cell: Any) -> str:
    return str(int(cell) if cell in (0, 1) else cell)


def _check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        raise MazeError(f"your own code can be watched on up to {MOST_CELLS:,} cells, and this has {cells:,}")

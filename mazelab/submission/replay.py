"""Tracing a learner's code on a maze of their choice: the part of `watch` that needs no display."""

from itertools import count

from mazelab.errors import CodeError, MazeError
from mazelab.inference.direct import trace_search
from mazelab.inference.follow import follow
from mazelab.inference.trace import Trace
from mazelab.log import Log
from mazelab.maze import Maze, Rows
from mazelab.problems.grids import GridProblem
from mazelab.problems.shapes import respell, room
from mazelab.progress import progress
from mazelab.running.program import Outcome, Program
from mazelab.running.python.runner import PythonRunner
from mazelab.search import Search, bfs, dfs
from mazelab.submission.submit import Code, Replay, Submission, job_to_trace, submit
from mazelab.words import brief

MOST_CELLS = 1_000_000
MOST_LINES = 20_000  # a longer run in which no search was found is not repeated to read its lists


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
    replay = _job(submission, maze)
    with PythonRunner(submission.program) as runner, progress("Recording") as update:
        polls = count()
        runner.on_poll = lambda: update(1 - 0.99 ** next(polls))
        return runner.attend(lambda: trace_run(runner, replay))


def trace_run(runner: PythonRunner, replay: Replay) -> Trace:
    """Code with no search is played with its lists, which may take a second run to record."""
    program = runner.program
    for views in (False, True) if replay.has_search else (True,):
        outcome, log = runner.record(replay.job._replace(views=views))
        trace = Trace(program.title, replay.board, outcome.answer, finished=not outcome.fault)
        _end(trace, runner, replay, outcome, log)
        follow(trace, log, program.pickled is None, replay.has_search)
        if trace.lanes or len(trace.lines) > MOST_LINES or outcome.is_costly:
            break
    return trace


def _end(trace: Trace, runner: PythonRunner, replay: Replay, outcome: Outcome, log: Log) -> None:
    """Say how the run ends. If the recording is full, another run without one finds that out."""
    if outcome.fault != "steps":
        last = log.text(log.sites[log.lines.site[-1]].span) if log.lines.site else ""
        trace.ending = f"The code {_deed(runner.program, outcome, last)}"
    elif replay.run_on:
        outcome = runner.run(replay.job._replace(limit=replay.run_on))
        trace.answer = outcome.answer
        trace.ending = f"The recording is full. After it, the code {_deed(runner.program, outcome)}"
        if outcome.fault in ("steps", "time", "output"):
            trace.ending = f"The code {outcome.says()}: it may never end"
    else:
        trace.ending = "The recording is full, and the code is still running"


def _deed(program: Program, outcome: Outcome, last_line: str = "") -> str:
    """How a run ended, as the rest of a sentence that begins with "The code"."""
    if outcome.fault:
        return outcome.says()
    if program.is_script:
        return f"prints {brief(outcome.answer)}"
    answer = brief(outcome.answer, printed=False)
    if len(answer) > 40 and last_line.startswith("return "):  # its name says more than its contents
        answer = " ".join(last_line.split()[1:])
    return f"returns {answer}"


def _job(submission: Submission, maze: Maze | Rows) -> Replay:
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
    replay = job_to_trace(problem, room(*board.shape), board)
    return replay._replace(job=replay.job._replace(arguments=(maze,)))


def _job_for_text(submission: Submission, text: str) -> Replay:
    """The problem's own input is passed on unchanged. Other text may still be a maze."""
    problem = submission.problem
    try:
        case = problem.read(text)
    except MazeError:
        if not problem.takes_any_maze:
            raise
        return _job(submission, Maze(text))
    _check_size(problem.size(case))
    replay = job_to_trace(problem, case)
    return replay if problem.function else replay._replace(job=replay.job._replace(text=text))


def _job_for_maze(submission: Submission, maze: Maze) -> Replay:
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

"""Code that is plainly for another problem. To name a mistake in it would be false, so we say that instead.

It takes two things: answers that have nothing to do with this problem's, and a run that shows another aim.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from mazelab import problems
from mazelab.grid import Cell
from mazelab.inference.trace import Trace
from mazelab.judge.bench import Bench
from mazelab.judge.cases import Cases
from mazelab.judge.evidence import Evidence, number
from mazelab.problems.base import Problem
from mazelab.problems.grids import Grid, grid
from mazelab.problems.shapes import room, snake
from mazelab.running.program import Job, Outcome
from mazelab.submission import own
from mazelab.submission.replay import trace_run
from mazelab.submission.submit import job_to_judge

STEPS = 300_000
ISLANDS = grid("11101/10100/10111/01001/11011")  # a way from corner to corner, and floor that is off it
CORNERS = {(0, 0), (4, 4), (1, 1), (5, 5)}  # of that maze, also as code with a border counts them
SQUARES = room(2, 2), room(3, 3), room(4, 4), snake(5, 5), ISLANDS
OURS = "This looks like a solution to our problem `{name}`, whose examples it passes. Check it as that."
ANOTHER = "This looks like a solution to another problem: {sign}. {elsewhere}"
ELSEWHERE = (
    "For a problem that we do not have, `watch(code, sample)` plays your code on its own input, and "
    "`compare(code, accepted, sample)` finds where it differs from an accepted solution."
)


class Attempt(NamedTuple):
    """How the code does where a maze is spelt in some way."""

    spell: Callable[[Grid], Job]
    outcome: Outcome
    trace: Trace


def another_problem(evidence: Evidence) -> str | None:
    problem = evidence.problem
    if not problem.has_search or evidence.is_stuck or evidence.outcome.is_slow:
        return None
    trials = evidence.attempts(evidence.lab.bench.cases.few)
    if _is_akin(
        [(each.expected, each.expected if each.passed else each.outcome.answer) for each in trials], problem
    ):
        return None
    if name := _one_of_ours(evidence):
        return OURS.format(name=name)
    sign = _sign(evidence) if problem.takes_any_maze else None
    return (
        ANOTHER.format(sign=sign, elsewhere=ELSEWHERE) if sign and not evidence.whole_cure("parse") else None
    )


def _is_akin(answers: list[tuple[Any, Any]], problem: Problem[Any]) -> bool:
    """Is it right, or off by the same amount, on a third of the inputs, and for several right answers?"""
    by_error, answers = defaultdict(list), [pair for pair in answers if pair[0] != problem.no_way]
    for expected, got in answers:
        right, given = number(expected), number(got)
        if got == expected or (right is not None and given is not None):
            by_error[(given or 0) - (right or 0)].append(repr(expected))
    return any(3 * len(rights) > len(answers) and len(set(rights)) > 2 for rights in by_error.values())


def _one_of_ours(evidence: Evidence) -> str | None:
    for name in problems.names("ladder") if evidence.program.is_script else ():
        other = problems.problem(name)
        bench = Bench(Cases(other), evidence.runner)

        def passes(cases: Iterable[Any], bench: Bench = bench) -> bool:
            return all(bench.attempt(case, STEPS, 0.5).passed for case in cases)

        if (
            other is not evidence.problem
            and not other.function
            and passes(other.examples)
            and passes(bench.cases.few)
        ):
            return name
    return None


def _spellings(evidence: Evidence) -> Iterator[Callable[[Grid], Job]]:
    """A square maze as this problem gives it, and then as others would."""

    def job(maze: Grid) -> Job:
        return job_to_judge(evidence.problem, maze)._replace(limit=STEPS, as_file=True)

    def text(header: str, separator: str, maze: Grid) -> Job:
        lines = [header.replace("N", str(len(maze))), *map(separator.join, maze), ""]
        return job(maze)._replace(text="\n".join(lines))

    yield job
    if evidence.program.is_script:
        yield from (partial(text, *way) for way in (("N N", " "), ("N", ""), ("N", " "), ("N\nN", "")))
    else:
        yield lambda maze: job(maze)._replace(arguments=(list(map(list, maze)),))


def _attempts(evidence: Evidence) -> Iterator[Attempt]:
    for spell in _spellings(evidence):
        replay = own.to_trace(job := spell(ISLANDS))
        short = replay._replace(job=replay.job._replace(limit=5_000), run_on=None)
        yield Attempt(spell, evidence.runner.run(job), trace_run(evidence.runner, short))


def _sign(evidence: Evidence) -> str | None:
    """None if, however the maze is spelt, the code searches it from a corner or gives akin answers."""
    problem, attempts = evidence.problem, []
    for attempt in _attempts(evidence):
        answers = [
            (problem.answer(maze), evidence.runner.run(attempt.spell(maze)).answer) for maze in SQUARES
        ]
        right = {number(expected) for expected, got in answers if number(expected) == number(got)}
        if len(right) > 1 or _walks_the_maze(attempt.trace) or _is_akin(answers, problem):
            return None
        attempts.append(attempt)
    for trace in (attempt.trace for attempt in attempts):
        if clue := trace.clues.get("foreign-symbol"):
            return f"line {trace.line(clue.tick)[0]} looks for {clue.detail!r}, which these mazes never hold"
        if trace.ground and _starts(trace) - CORNERS:
            return "it searches from other cells than the start and the goal"
    return _in_reading(evidence, *attempts[:2]) if evidence.program.is_script else None


def _in_reading(evidence: Evidence, first: Attempt, spaced: Attempt) -> str | None:
    _, outcome, trace = first
    place, line = outcome.lines[-1] if outcome.lines else (0, "")
    if trace.states and not evidence.runner.run(first.spell(ISLANDS)._replace(text="5 5\n")).fault:
        return "it reads no grid, and its search is not on one"
    if outcome.message.startswith("not enough values to unpack") and "split" in line:
        return f"line {place} reads more numbers than the input has there"
    if outcome.message.startswith("invalid literal for int()") and "'5 5" in outcome.message:
        return f"line {place} reads one number where this input has two, and even with one it solves no maze"
    if "unsplit-rows" in evidence.trace.clues and spaced.outcome.error in ("", "IndexError", "EOFError"):
        return "it wants spaces between the cells, and even with them it solves no maze"
    return None


def _starts(trace: Trace) -> set[Cell]:
    parents = trace.entries.parent
    return {trace.cell(entry) for entry in set(parents) - {-1} if parents[entry] < 0}


def _walks_the_maze(trace: Trace) -> bool:
    """Does it go from a corner, and only over floor?"""
    passed = {trace.cell(entry) for entry in set(trace.entries.parent) - {-1}} if trace.ground else set()
    floor = {(y, x) for y, row in enumerate(ISLANDS) for x, cell in enumerate(row) if cell == "1"}
    walls = {(y, x) for y, x in passed - floor if 0 <= min(y, x) <= max(y, x) < len(ISLANDS)}
    return (
        trace.board is not None
        and min(trace.board.shape) > 1
        and bool(passed)
        and _starts(trace) <= CORNERS
        and not walls
    )

"""`check`: run code on many inputs, and explain the smallest failure."""

import re
from collections.abc import Callable

from mazelab import problems
from mazelab.errors import CodeError
from mazelab.judge.evidence import Evidence, Finding, number
from mazelab.judge.hunt import Hunt, Trial
from mazelab.judge.mistakes import diagnose
from mazelab.judge.remarks import borrowed, pasted, remarks
from mazelab.judge.report import Report
from mazelab.progress import progress
from mazelab.running.runner import CommandRunner, PythonRunner
from mazelab.search import bfs, dfs
from mazelab.submission.submit import Code, Submission, submit
from mazelab.words import brief

PROCESS_COST = 200_000  # what starting a process counts for, in steps


def check(code: Code, problem: str | None = None) -> Report:
    """Judge a function, a file or source text. It runs in a child process, which is no sandbox."""
    if code is bfs or code is dfs:
        code = f"import mazelab\n\ndef solution(maze):\n    return mazelab.{code.__name__}(maze).length"
    submission = submit(code, problem)
    with PythonRunner(submission.program) as runner, progress("Checking") as update:
        return runner.attend(lambda: _check(submission, runner, update))


def check_command(command: str, problem: str | None = None) -> Report:
    """Judge a program in any language that reads standard input."""
    chosen = problems.problem(problem or "maze-stdin")
    if chosen.function:
        raise CodeError(f"{chosen.name} asks for a Python function, so it cannot be checked with a command")
    with CommandRunner(command) as runner, progress("Checking") as update:
        return runner.attend(lambda: _judge(Hunt(chosen, runner, cost=PROCESS_COST), update)[0])


def _check(submission: Submission, runner: PythonRunner, update: Callable[[float], None]) -> Report:
    program, problem, unsourced = submission
    hunt = Hunt(problem, runner, bool(program.endpoints))
    if program.blank and not _passes_despite_blank(hunt):
        where = f"Line {program.blank[0]}" if program.blank[0] else "The code is empty, or it"
        return Report(problem.name, "not-attempted", f"{where} still holds `...`: write your own code there.")
    report, failure = _judge(hunt, update)
    if failure:
        _explain(report, Evidence(hunt, program, failure, can_trace=not unsourced))
    return report


def _passes_despite_blank(hunt: Hunt) -> bool:
    """Some people write `...` for `pass`."""
    cases = hunt.problem.examples
    return all(hunt.attempt(case, 100_000).verdict == "passed" for case in cases) and not hunt.first_failure()


def _judge(hunt: Hunt, update: Callable[[float], None]) -> tuple[Report, Trial | None]:
    problem = hunt.problem
    hunt.runner.on_poll = lambda: update(hunt.done)
    failure = hunt.first_failure()
    if failure is None:
        return Report(problem.name, "passed", f"Right on all {hunt.tried:,} cases of {problem.name}."), None
    case, expected, outcome, verdict = failure
    got = (
        outcome.answer.strip()[:1_000_000]
        if problem.function is None and outcome.answer is not None
        else outcome.answer
    )
    if outcome.fault:
        happened = f"your code {outcome.says().removesuffix('.')}."
    else:
        happened = (
            f"you answered {brief(got, problem.function is None)}, and {problem.expectation(expected)}."
        )
    summary = f"On this {problem.describe(case)} {happened}"
    if outcome.is_unreadable:
        summary = f"Python cannot read your code: it {outcome.says()}."
    elif hunt.proved and hunt.tried > 1:
        summary += f" That is the smallest {problem.noun} that breaks it."
    report = Report(
        problem.name, verdict, summary, None, problem.write(case), expected, None if outcome.fault else got
    )
    report.board, report.lines = problem.board(case), () if outcome.is_slow else outcome.lines
    report.printed = outcome.printed
    return report, failure


def _explain(report: Report, evidence: Evidence) -> None:
    if evidence.outcome.is_unreadable:
        report.board, report.explanation = None, pasted(evidence.program)
        return
    if not evidence.is_stuck and (diagnosis := diagnose(evidence)):
        (report.mistake, report.lesson, _), finding = diagnosis
    else:
        finding = Finding(" ".join(remarks(evidence)))
    trace = finding.trace or evidence.trace
    line = finding.line or (trace.line(finding.tick) if finding.tick is not None else None)
    if line and line[0]:
        report.lines = (line,)
    text = finding.text.replace("{line}", f"line {line[0] if line else '?'}")
    report.explanation = " ".join(filter(None, (re.sub(r"^line", "Line", text), borrowed(evidence))))
    report.counts = evidence.counts
    if trace.lines:
        report.trace = trace
        report.step = len(trace) - 1 if finding.tick is None else trace.step_at(finding.tick)
        report.step = 0 if finding.tick is None and evidence.outcome.is_slow else report.step
    if report.verdict == "wrong-answer":
        yours = evidence.trace.route_cells()
        is_answer = number(report.got) is not None and abs(len(yours) - (number(report.got) or 0)) <= 1
        routes = {
            "your route": yours * is_answer,
            "a best route": evidence.problem.route(evidence.failure.case),
        }
        report.routes = {name: cells for name, cells in routes.items() if cells}

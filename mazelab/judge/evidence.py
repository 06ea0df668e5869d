"""What can be learnt about a failure, each piece gathered only when a rule asks for it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, takewhile
from random import Random
from typing import Any, NamedTuple

from mazelab.inference.trace import Trace
from mazelab.judge.hunt import SMALL, Hunt, Trial
from mazelab.problems.base import Problem
from mazelab.running.program import Line, Outcome, Program
from mazelab.running.runner import PythonRunner
from mazelab.submission.replay import trace_run
from mazelab.submission.submit import job_to_judge, job_to_trace, submit

MOST_TRACED = 3_000  # cells
COUNT_UP_TO = 1_000_000  # steps


class Finding(NamedTuple):
    text: str  # {line} stands for "Line 12"
    tick: int | None = None  # where things first go wrong
    line: Line | None = None  # by default, the line of that tick
    trace: Trace | None = None  # if the tick is not in the usual replay


class Count(NamedTuple):
    case: str
    yours: int | None  # None where it was stopped
    model: int


@dataclass
class Evidence:
    hunt: Hunt
    program: Program
    failure: Trial
    can_trace: bool
    _traces: dict[Any, Trace | None] = field(default_factory=dict)

    @property
    def problem(self) -> Problem[Any]:
        return self.hunt.problem

    @property
    def outcome(self) -> Outcome:
        return self.failure.outcome

    @property
    def is_stuck(self) -> bool:
        """If even a small case runs into a costly limit, every further run would keep the learner waiting."""
        return self.outcome.is_costly and self.problem.size(self.failure.case) <= SMALL

    def trace_of(self, case: Any) -> Trace | None:
        if (
            case not in self._traces
            and case is not None
            and self.can_trace
            and self.problem.size(case) <= MOST_TRACED
        ):
            replay = job_to_trace(self.problem, case)
            limit = 10_000 if self.outcome.fault and self.problem.size(case) <= 12 else replay.job.limit
            limit += 3 * min(self.hunt.cost, 100_000)
            job = replay.job._replace(limit=limit, seconds=0.5 if self.is_stuck else replay.job.seconds)
            assert isinstance(self.hunt.runner, PythonRunner)
            self._traces[case] = trace_run(self.hunt.runner, replay._replace(job=job, run_on=0))
        return self._traces.get(case)

    @cached_property
    def shown(self) -> Any:
        """The case to replay. Waste that shows on a small open maze is best watched there."""
        roomy = next(islice(self.problem.growing(), 1, None), None)
        is_larger = roomy is not None and self.problem.size(self.failure.case) > self.problem.size(roomy)
        return roomy if is_larger and self.counts else self.failure.case

    @cached_property
    def trace(self) -> Trace:
        return self.trace_of(self.shown) or Trace("", None)

    @cached_property
    def probe(self) -> Trace:
        return self.trace_of(self.problem.probe) or Trace("", None)

    @cached_property
    def counts(self) -> list[Count]:
        """Steps beside the model's on inputs of rising size, if the code is slow and that shows it."""
        if not self.outcome.is_slow or not self.can_trace or self.is_stuck:
            return []
        counts = []
        with PythonRunner(submit(self.problem.solution, self.problem.name).program) as model:
            for case in self.problem.growing():
                outcome = self.hunt.attempt(case, COUNT_UP_TO).outcome
                steps = model.run(job_to_judge(self.problem, case)).steps
                board = self.problem.board(case)
                name = "{}×{}".format(*board.shape) if board else str(self.problem.size(case))
                counts.append(Count(name, None if outcome.fault else outcome.steps, steps))
                if outcome.fault:
                    break
        is_telling = counts and counts[0].yours and (counts[-1].yours or COUNT_UP_TO) > 3 * counts[-1].model
        return counts if is_telling else []

    @cached_property
    def samples(self) -> list[Any]:
        """A hundred or so varied small cases."""
        cases = takewhile(lambda case: self.problem.size(case) <= 4 * SMALL, self.problem.large(Random(0)))
        small = [case for case in cases if self.problem.size(case) <= SMALL]
        return [*self.problem.examples, *small[:4], *small[4 :: 1 + len(small) // 150]]

    def attempts(self, cases: list[Any]) -> Iterator[Trial]:
        return (self.hunt.attempt(case, 100_000 + 2 * self.hunt.cost) for case in cases)

    def solvable(self) -> Iterator[Trial]:
        return (trial for trial in self.attempts(self.samples) if trial.expected != self.problem.no_way)


def number(answer: Any) -> int | None:
    """The answer as a number, if it is one or prints as one."""
    if isinstance(answer, str) and answer.strip().removeprefix("-").isdecimal() and len(answer) < 20:
        return int(answer)
    return answer if type(answer) is int else None

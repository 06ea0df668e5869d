"""Finding an input on which the code fails, and making it as small as we can."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from mazelab.problems.base import Problem
from mazelab.running.program import Outcome
from mazelab.running.runner import Runner
from mazelab.submission.submit import job_to_judge

SMALL = 100  # there are thousands of cases up to this size, and a costly program is not given them all
EFFORT = 30_000_000  # steps that may go into setting up those runs
SHRINKING = 1_000_000  # steps that may go into shrinking, besides a few runs of the case itself
RUN_COST = 2_000  # what any run costs, in steps


class Trial(NamedTuple):
    case: Any
    expected: Any
    outcome: Outcome
    verdict: str


@dataclass
class Hunt:
    problem: Problem[Any]
    runner: Runner
    endpoints: bool = False  # does the function want `start` and `goal`?
    cost: int = RUN_COST  # of the cheapest run
    tried: int = 0
    done: float = 0  # a guess, for the progress bar
    proved: bool = False  # was every smaller case tried before the one that failed?

    def attempt(self, case: Any, limit: int | None = None) -> Trial:
        job, expected = job_to_judge(self.problem, case, self.endpoints), []
        outcome = self.runner.run(
            job._replace(limit=limit or job.limit), lambda: expected.append(self.problem.answer(case))
        )
        if not expected:  # the process was gone before it had read the job
            expected.append(self.problem.answer(case))
        if outcome.fault:
            return Trial(case, expected[0], outcome, "too-slow" if outcome.is_slow else "crashed")
        is_right = self.problem.accepts(case, expected[0], outcome.answer)
        return Trial(case, expected[0], outcome, "passed" if is_right else "wrong-answer")

    def first_failure(self) -> Trial | None:
        self.tried = 0
        for case in self._cases():
            self.done += (1 - self.done) * (
                0.0002 + 0.3 * min(1, self.problem.size(case) / self.problem.largest)
            )
            self.tried += 1
            trial = self.attempt(case)
            if trial.verdict != "passed":
                return trial if self.proved or trial.verdict == "too-slow" else self._shrink(trial)
            if self.tried == 1:
                self.cost = max(self.cost, trial.outcome.steps + trial.outcome.setup)
        return None

    def _cases(self) -> Iterator[Any]:
        self.proved = True
        for number, case in enumerate(self.problem.small()):
            if number * self.cost > EFFORT:
                break
            yield case
        self.proved = False
        yield from self.problem.examples
        stride = 1 + 400 * self.cost // EFFORT
        for number, case in enumerate(self.problem.large(Random(0))):
            if number < 10 or number % stride == 0 or self.problem.size(case) > SMALL:
                yield case

    def _shrink(self, trial: Trial) -> Trial:
        """Take any simpler case that fails in the same way, until there is none or the effort is spent."""
        effort = SHRINKING + 30 * self.problem.size(trial.case) + 200 * self.cost
        candidates, seen = iter(self.problem.smaller(trial.case)), {trial.case}
        while effort > 0 and (case := next(candidates, None)) is not None:
            if case in seen:
                continue
            seen.add(case)
            smaller = self.attempt(case)
            effort -= self.cost + smaller.outcome.steps + 5 * self.problem.size(case)
            effort -= SHRINKING * smaller.outcome.is_costly
            if (smaller.verdict, smaller.outcome.error) == (trial.verdict, trial.outcome.error):
                trial, candidates = smaller, iter(self.problem.smaller(case))
        return trial

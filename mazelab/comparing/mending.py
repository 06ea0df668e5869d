"""A small change after which the two programs agree. The reference's answers make a Problem for the judge."""

from collections.abc import Iterable
from random import Random
from typing import Any

from mazelab.comparing.pair import Duel, Pair, agree
from mazelab.comparing.seeking import Seeker
from mazelab.formats.making import Maker
from mazelab.judge.bench import Trial
from mazelab.judge.cases import Cases
from mazelab.judge.fix import Fix, Leads, find_fix
from mazelab.problems.base import Problem
from mazelab.running.program import Job, Program

GATHERING, FIXING = 1.2, 10.0  # seconds


class Answered(Problem[int]):
    """A case is a place in a list of jobs. The first is the one on which the two differ."""

    name, allows_files, has_search = "the reference", True, False

    def __init__(self, jobs: list[Job], answers: list[Any], symbols: tuple[str, ...]) -> None:
        self.jobs, self.answers, self.symbols, self.examples = jobs, answers, symbols, (0,)
        self.function, self.is_in_place = "solution" if jobs[0].arguments else None, jobs[0].in_place

    def small(self) -> Iterable[int]:
        return ()

    def large(self, random: Random) -> Iterable[int]:
        return range(1, len(self.jobs))

    def smaller(self, case: int) -> Iterable[int]:
        return ()

    def size(self, case: int) -> int:
        return 10 + len(self.jobs[case].text or repr(self.jobs[case].arguments)) // 3

    def write(self, case: int) -> str:
        return self.jobs[case].text

    def read(self, text: str) -> int:
        return [job.text for job in self.jobs].index(text)

    def arguments(self, case: int) -> tuple[Any, ...]:
        return self.jobs[case].arguments

    def answer(self, case: int) -> Any:
        return self.answers[case]

    def accepts(self, case: int, expected: Any, got: Any) -> bool:
        return agree(got, expected, self.jobs[case])


def mend(programs: tuple[Program, Program], maker: Maker, duels: list[Duel], leads: Leads) -> Fix | None:
    """`duels` are the one that differs, and then the samples."""
    jobs, answers = [duel.job for duel in duels], [duel.reference.answer for duel in duels]

    def gather() -> None:
        seeker = Seeker(pair, maker, answers[1:])
        for given in seeker.inputs(False, GATHERING):
            job = seeker.job(given)
            outcome = pair.reference_alone(job)
            if not outcome.fault and seeker.is_an_answer(outcome.answer):
                jobs.append(job)
                answers.append(outcome.answer)

    with Pair(*programs) as pair:
        pair.in_place = jobs[0].in_place
        pair.mine.attend(gather)
    symbols = tuple({str(symbol): None for counts in maker.symbols.values() for symbol in counts})
    cases, failed = Cases(Answered(jobs, answers, symbols)), duels[0]
    verdict = "too-slow" if failed.mine.is_slow else "crashed" if failed.mine.fault else "wrong-answer"
    return find_fix(
        cases, programs[0], Trial(0, answers[0], failed.mine, verdict, failed.seconds / 2), leads, FIXING
    )

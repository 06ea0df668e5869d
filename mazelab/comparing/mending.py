"""A small change after which the two programs agree. The reference's answers make a Problem for the judge."""

from collections.abc import Iterable
from random import Random
from typing import Any

from mazelab.comparing.pair import Duel, Pair
from mazelab.comparing.seeking import Seeker
from mazelab.formats.making import Maker
from mazelab.judge.bench import Trial
from mazelab.judge.cases import Cases
from mazelab.judge.fix import Fix, Leads, find_fix
from mazelab.problems.base import Problem
from mazelab.running.program import Program

GATHERING, FIXING = 1.2, 10.0  # seconds


class Answered(Problem[int]):
    """A case is a place in a list of duels, of which only the reference's side matters."""

    name, allows_files, has_search = "the reference", True, False

    def __init__(self, duels: list[Duel], symbols: tuple[str, ...]) -> None:
        self.duels, self.jobs = duels, [duel.job for duel in duels]
        self.symbols, self.examples = symbols, (0,)
        self.function = "solution" if self.jobs[0].arguments else None
        self.is_in_place, self.depth = self.jobs[0].in_place, self.jobs[0].depth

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
        return self.duels[case].reference.answer

    def accepts(self, case: int, expected: Any, got: Any) -> bool:
        return self.duels[case].accepts(got)


def mend(programs: tuple[Program, Program], maker: Maker, known: list[Duel], leads: Leads) -> Fix | None:
    """`known` has the duel that differs, and then those of the samples."""
    failed, duels = known[0], known[:]

    def gather() -> None:
        seeker = Seeker(pair, maker, [duel.reference.answer for duel in known[1:]])
        for given in seeker.supply.like_the_samples(GATHERING):
            outcome = pair.reference_alone(job := seeker.job(given))
            if not outcome.fault and seeker.is_an_answer(outcome.answer):
                seeker.supply.note(given, outcome.answer)
                duels.append(failed._replace(job=job, reference=outcome))

    with Pair(*programs, failed.job.depth) as pair:
        pair.in_place = failed.job.in_place
        pair.mine.attend(gather)
    symbols = tuple({str(symbol): None for counts in maker.symbols.values() for symbol in counts})
    verdict = "too-slow" if failed.mine.is_slow else "crashed" if failed.mine.fault else "wrong-answer"
    trial = Trial(0, failed.reference.answer, failed.mine, verdict, failed.seconds / 2)
    return find_fix(Cases(Answered(duels, symbols)), programs[0], trial, leads, FIXING)

"""Trying inputs like the samples until the two programs differ, and making that input as small as we can."""

import re
from collections.abc import Iterator
from itertools import islice
from time import monotonic
from typing import NamedTuple

from mazelab.comparing.customs import Customs
from mazelab.comparing.pair import Duel, Pair
from mazelab.comparing.supply import Supply
from mazelab.formats.format import Input
from mazelab.formats.making import Maker
from mazelab.formats.rules import Rule
from mazelab.formats.shrinking import smaller
from mazelab.running.program import Job, Outcome

LIKE, BEYOND, SHRINKING, STUCK = 1.5, 0.5, 0.4, 1.0  # seconds
PROBES = 6  # inputs with other corners, on which the reference is watched
# A reference that keeps its numbers from falling below 0 was written for a problem in which 0 is one of them.
BOUND_AT_ZERO = re.compile(r"\b0\s*<=|-1\s*<[^=]|(>=|[^<]<)\s*0\b|>\s*-1\b")
# Two programs that both measure a row were probably written for grids that need not be square.
MEASURES_A_ROW = re.compile(r"len\(\s*[\w.]+\[0\]\s*\)|\[0\]\.(size|[lL]ength)|ColSize")
# What a program may give where its problem has no answer, so that the input is probably not allowed.
NO_ANSWER = re.compile(r"\b(inf|nan|None)\b|^\s*$")
NO_WAY = re.compile(r"(?<!\S)-1(?!\S)")
HUGE = 1000  # so is a number that is at least this, and ten times any in the samples or their answers


class Disagreement(NamedTuple):
    given: Input
    duel: Duel


def _largest(value: object) -> int:
    return max(map(int, re.findall(r"\d{1,18}", str(value))), default=0)


class Seeker:
    def __init__(self, pair: Pair, maker: Maker, answers: list[object]) -> None:
        """`answers` are the reference's, to the samples."""
        self.pair, self.maker, self.format = pair, maker, maker.format
        self.trusts_any_answer = any(NO_ANSWER.search(str(answer)) for answer in answers)
        self.knows_no_way = any(NO_WAY.search(str(answer)) for answer in answers)
        self.huge = max(HUGE, 10 * _largest([answers, maker.cases]))
        self.customs = Customs(pair.reference, [*map(self.job, maker.samples)])
        self.supply = Supply(maker)
        self.agreed: list[Disagreement] = []
        self.unanswered = 0  # inputs to which the reference gave no answer
        self._has_waited = False
        if not pair.reference.program.has(BOUND_AT_ZERO):
            self._keep(self._rules_on("zero"))
        if not all(each.program.has(MEASURES_A_ROW) for each in (pair.mine, pair.reference)):
            self._keep(self._rules_on("square"))

    def _rules_on(self, topic: str) -> list[Rule]:
        return [rule for rule in self.maker.rules if rule.topic == topic]

    def _beyond_the_samples(self) -> Iterator[Input]:
        """What the corners hold is probably chance, unless the reference sets out from one."""
        corners = [rule for rule in self._rules_on("corner") if rule.is_firm]
        made = filter(None, (self.supply.breaking(corners, scale) for scale in (4, 5) * 50))
        probes = (given for given in made if {*corners} <= {*self.maker.broken(given)})
        if corners and self.customs.begins_off_the_corners(map(self.job, islice(probes, PROBES))):
            self.supply.soft += corners
        yield from self.supply.beyond_the_samples(BEYOND)

    def _keep(self, rules: list[Rule]) -> None:
        self.supply.soft = [rule for rule in self.supply.soft if rule not in rules]

    def _are_needed(self, rules: list[Rule]) -> bool:
        """The problem probably promises them if, without them, the reference fails far more often."""
        made = {given: None for scale in (2, 3, 4, 5) * 10 if (given := self.supply.breaking(rules, scale))}
        outcomes = [self.pair.reference_alone(self.job(given)) for given in [*made][:10]]
        usual = self.unanswered / (1 + self.unanswered + len(self.agreed))
        return sum(map(self._is_unanswered, outcomes)) > 2 * usual * len(outcomes)

    def _is_unanswered(self, outcome: Outcome) -> bool:
        return outcome.fault == "error" or not (outcome.fault or self.is_an_answer(outcome.answer))

    def job(self, given: Input) -> Job:
        return self.pair.job_in(self.format, given)

    def first_difference(self) -> Disagreement | None:
        """One where there seems to be no way is the last resort, since the problem may promise a way."""
        doubtful = None
        for inputs in self.supply.like_the_samples(LIKE), self._beyond_the_samples():
            if doubtful or (self.agreed and self.is_particular):
                break
            for given in inputs:
                duel = self._ask_patiently(given)
                if not duel.differs:
                    self._count_in(given, duel)
                elif (broken := self.maker.broken(given)) and self._are_needed(broken):
                    self._keep(broken)
                elif self.is_a_new_no_way(duel):
                    doubtful = doubtful or Disagreement(given, duel)
                else:
                    return Disagreement(given, duel)
        return doubtful

    @property
    def is_particular(self) -> bool:
        """Has the reference no answer to many inputs like the samples? Then there are rules that we miss."""
        return self.unanswered > len(self.agreed) / 2 + 2

    def _count_in(self, given: Input, duel: Duel) -> None:
        self.unanswered += duel.reference.fault == "error" and not self.maker.broken(given)
        if not duel.is_void:
            self.agreed.append(Disagreement(given, duel))
            self.supply.note(given, duel.reference.answer)

    def is_a_new_no_way(self, duel: Duel) -> bool:
        """Does the reference answer -1, as it does on no sample?"""
        return not self.knows_no_way and NO_WAY.search(str(duel.reference.answer)) is not None

    def _ask_patiently(self, given: Input) -> Duel:
        """The first time that my code is cut short on a modest input, it gets some real time.

        Not so if it takes long on every input: then a long run is no sign of an endless one.
        """
        duel = self.ask(given)
        is_stuck = duel.mine.fault == "steps" and not duel.reference.fault and not self.pair.is_heavy
        if is_stuck and not self._has_waited and self.maker.is_modest(given):
            self._has_waited = True
            return self._counts(self.pair.as_written(duel.job._replace(seconds=STUCK)))
        return duel

    def ask(self, given: Input) -> Duel:
        return self._counts(self.pair.quickly(self.job(given)))

    def _counts(self, duel: Duel) -> Duel:
        if duel.reference.fault:
            return duel
        if self.is_an_answer(duel.reference.answer) and (not duel.differs or self.customs.are_kept(duel.job)):
            return duel
        return duel._replace(reference=duel.reference._replace(fault="error"))

    def is_an_answer(self, answer: object) -> bool:
        return (self.trusts_any_answer or not NO_ANSWER.search(str(answer))) and _largest(answer) < self.huge

    def shrink(self, found: Disagreement) -> Disagreement:
        """Take any simpler input that keeps the same rules, and on which they differ in the same way."""
        end, broken = monotonic() + SHRINKING, self.maker.broken(found.given)
        kept = [rule for rule in self.maker.rules if rule not in broken]
        candidates, seen = smaller(self.format, found.given, self.maker.commonest), {found.given}
        while monotonic() < end and not found.duel.mine.is_slow and (given := next(candidates, None)):
            if given in seen or not all(rule.holds(case) for rule in kept for case in given):
                continue
            seen.add(given)
            duel = self.ask(given)
            is_more_doubtful = self.is_a_new_no_way(duel) and not self.is_a_new_no_way(found.duel)
            if duel.differs and duel.mine.error == found.duel.mine.error and not is_more_doubtful:
                found, candidates = (
                    Disagreement(given, duel),
                    smaller(self.format, given, self.maker.commonest),
                )
            elif not duel.differs and not duel.is_void:
                self.agreed.append(Disagreement(given, duel))
        return found

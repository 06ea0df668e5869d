"""`compare`: run two programs on inputs like some samples, and show the smallest on which they differ.

We do not know the problem's rules, so a report never says which of the two is right.
"""

import re
from functools import partial
from time import monotonic
from typing import Any

from mazelab.comparing.mending import mend
from mazelab.comparing.pair import Duel, Pair
from mazelab.comparing.parting import are_comparable, find_parting, reach_the_same
from mazelab.comparing.samples import Sample, find_maker, in_order, read_samples
from mazelab.comparing.seeking import BEYOND, LIKE, Disagreement, Seeker
from mazelab.errors import CodeError, InputError
from mazelab.formats.telling import describe
from mazelab.inference.trace import Trace
from mazelab.judge.explain import leads
from mazelab.judge.report import Report, not_attempted
from mazelab.progress import progress
from mazelab.running.program import Job, Outcome, Program
from mazelab.submission import own
from mazelab.submission.replay import trace_run
from mazelab.submission.submit import Code
from mazelab.words import brief, counted, first_difference, listed

FEW = 30  # inputs
HASTE, IN_ALL = 0.3, 14.0  # seconds
MOST_RECORDED = 60_000  # lines of each replay
TOO_SLOW = (
    "these programs take so long on every input like the samples that compare cannot try enough of them"
)
UNKNOWN_FORMAT = (
    "compare cannot work out the format of this input, or its rules, so it can make no others that the "
    "reference answers. {agreement}"
    "It knows lines of numbers and words, grids, lists whose length is given, and repeated cases"
)


def compare(code: Code, reference: Code, sample: Any, *more_samples: Any) -> Report:
    """A sample is text, a Path, or a tuple of arguments. Child processes run both, and are no sandbox."""
    is_call = own.takes_arguments(reference)
    samples = read_samples([sample, *more_samples], is_call)
    count = len(samples[0].arguments) if is_call else None
    if own.takes_arguments(code) and not is_call:
        raise CodeError(
            "your code is a function, and the reference reads standard input: both must be of one kind"
        )
    (mine, unsourced), (theirs, others) = own.program_of(code, count), own.program_of(reference, count)
    samples = [in_order(each, theirs) for each in samples]
    with Pair(mine, theirs, own.depth_for(code, mine)) as pair, progress("Comparing") as update:
        began = monotonic()
        pair.mine.deadline = pair.reference.deadline = began + IN_ALL
        pair.mine.on_poll = lambda: update(min(0.99, (monotonic() - began) / (LIKE + BEYOND + 0.3)))
        comparer = Comparer(pair, samples, not unsourced and not others, own.is_for_leetcode(code, mine))
        return pair.mine.attend(comparer.report)


def _works_in_place(reference: Program, outcome: Outcome) -> bool:
    """It returns nothing; or its signature says so, and then a judge takes no notice of what it returns."""
    name = re.escape((reference.callee or reference.title).rpartition(".")[2])
    signature = re.compile(rf"def {name}\([^)]*\)\s*->\s*None\b")
    return not outcome.fault and (outcome.answer is None or reference.has(signature))


class Comparer:
    def __init__(self, pair: Pair, samples: list[Sample], can_trace: bool, is_for_leetcode: bool) -> None:
        self.pair, self.samples = pair, samples
        self.can_trace, self.is_for_leetcode = can_trace, is_for_leetcode
        self.programs = pair.mine.program, pair.reference.program

    def report(self) -> Report:
        duels = self._on_samples()
        if (blank := self.programs[0].blank) and duels[0].differs:
            return not_attempted("", blank)
        differing = next((number for number, duel in enumerate(duels) if duel.differs), None)
        is_hopeless = differing is not None and (
            duels[differing].mine.is_unreadable or duels[differing].mine.is_slow
        )
        self.pair.haste = HASTE + 3 * min(duel.seconds for duel in duels)
        maker = None if is_hopeless else find_maker(self.pair, self.samples)
        if maker is None:
            if differing is None:
                raise self._refusal(duels)
            return self._different(duels[differing], self.samples[differing].text, f"sample {differing + 1}")
        answered = [duel for duel in duels if not duel.reference.fault]
        seeker = Seeker(self.pair, maker, [duel.reference.answer for duel in answered])
        found = (
            seeker.first_difference()
            if differing is None
            else Disagreement(maker.samples[differing], duels[differing])
        )
        found = self._confirmed(seeker, found) if found else self._on_slow_samples(seeker, duels)
        report = self._explained(seeker, found) if found else self._same(seeker, duels)
        firm = [rule.says for rule in maker.rules if rule.is_told and rule not in seeker.supply.soft]
        report.assumed = f"The input was taken to be: {describe(maker.format, maker.symbols)}."
        report.assumed += f" As in the samples, {listed(firm)}." if firm else ""
        report.assumed += " The answer's items may come in any order." if self.pair.in_any_order else ""
        if found and not found.duel.mine.is_costly:
            report.find_fix = partial(mend, self.programs, maker, [found.duel, *answered], leads(report))
        return report

    def _refusal(self, duels: list[Duel]) -> InputError:
        if all(duel.is_void for duel in duels) or self.pair.is_heavy:
            return InputError(TOO_SLOW)
        if any(duel.is_void for duel in duels):
            return InputError(UNKNOWN_FORMAT.format(agreement=""))
        return InputError(UNKNOWN_FORMAT.format(agreement=f"The two agree on {self._your_samples()}. "))

    def _your_samples(self) -> str:
        return "your sample" if len(self.samples) == 1 else f"your {len(self.samples)} samples"

    def _on_samples(self) -> list[Duel]:
        pair, duels = self.pair, list[Duel]()
        for number, sample in enumerate(self.samples, 1):
            duel = pair.quickly(pair.job(sample.text, sample.arguments))
            if sample.arguments and not duels and _works_in_place(self.programs[1], duel.reference):
                pair.in_place = True
                duel = pair.quickly(pair.job(sample.text, sample.arguments))
            pair.in_any_order |= duel.lists_finds
            duel = duel._replace(in_any_order=pair.in_any_order)
            if duel.reference.fault not in (None, "steps"):
                says = duel.reference.says()
                raise CodeError(f"the reference must answer every sample, and on sample {number} it {says}")
            if not duel.reference.fault and duel.reference.answer == "":
                raise CodeError(
                    f"the reference prints nothing on sample {number}, so there is nothing to compare"
                )
            is_suspect = (
                duel.mine.fault == "steps" and not duel.reference.fault and duel.reference.steps < 20_000
            )
            duels.append(
                pair.as_written(duel.job) if is_suspect and not any(d.differs for d in duels) else duel
            )
        answers = (outcome.answer for duel in duels for outcome in (duel.mine, duel.reference))
        pair.is_yes_or_no = self.is_for_leetcode and bool in map(type, answers)
        return [duel._replace(is_yes_or_no=pair.is_yes_or_no) for duel in duels]

    def _on_slow_samples(self, seeker: Seeker, duels: list[Duel]) -> Disagreement | None:
        """The first that took too many steps at the beginning gets its full time now."""
        for number in [number for number, duel in enumerate(duels) if duel.is_void][:1]:
            duel = self.pair.as_written(duels[number].job)
            if not duel.mine.is_slow:
                duels[number] = duel
                return Disagreement(seeker.maker.samples[number], duel) if duel.differs else None
        return None

    def _confirmed(self, seeker: Seeker, found: Disagreement) -> Disagreement | None:
        """The smallest, run again as it is written. An earlier run may have left something behind."""
        if found.duel.mine.is_slow or found.duel.mine.is_costly:
            return found
        for each in dict.fromkeys((seeker.shrink(found).given, found.given)):
            if (duel := self.pair.as_written(seeker.job(each))).differs:
                return Disagreement(each, duel)
            if duel.is_void:
                return found
        raise CodeError(
            "one of the two programs gives different answers to the same input, so they cannot be compared"
        )

    def _same(self, seeker: Seeker, duels: list[Duel]) -> Report:
        if not seeker.agreed:
            raise self._refusal(duels)
        slow = sum(duel.is_void for duel in duels)
        samples = f"{len(duels) - slow} of {self._your_samples()}" if slow else self._your_samples()
        text = f"They agree on {samples}, and on every other input that was tried."
        text += f" There were only {len(seeker.agreed)} others." if 1 < len(seeker.agreed) < FEW else ""
        text += f" {counted(slow, 'sample')} took too long to compare." if slow else ""
        return Report(
            "", "same", f"{text} Those were small, so they say nothing of speed or of large inputs."
        )

    def _explained(self, seeker: Seeker, found: Disagreement) -> Report:
        is_sample = found.given in seeker.maker.samples
        where = f"sample {seeker.maker.samples.index(found.given) + 1}" if is_sample else "this input"
        calm = sorted(seeker.agreed, key=lambda each: abs(seeker.format.weight(each.given) - 20))[:3]
        report = self._different(
            found.duel, seeker.format.write(found.given), where, [each.duel.job for each in calm]
        )
        if broken := seeker.maker.broken(found.given):
            report.summary += (
                f" This goes beyond the samples: in those, {listed([rule.says for rule in broken])}."
            )
        if not is_sample:
            report.summary += " Check that the problem allows such an input."
        if not is_sample and seeker.is_a_new_no_way(found.duel):
            report.summary += " No sample has the answer -1, and the problem may promise that no input has."
        elif not is_sample and seeker.is_particular:
            report.summary += " It may well not: the reference has no answer to many others like it."
        return report

    def _different(self, duel: Duel, text: str, where: str, calm: list[Job] | None = None) -> Report:
        mine, theirs, is_script = duel.mine, duel.reference, self.programs[0].is_script
        summary = f"On {where} your code {self._deed(mine)}, and the reference {self._deed(theirs)}."
        if not mine.fault and self._deed(mine) == self._deed(theirs):
            summary += f" {first_difference(mine.answer, theirs.answer)}"
        got, expected = (
            each.answer.strip() if is_script and each.answer else each.answer for each in (mine, theirs)
        )
        report = Report("", "different", summary, None, text, expected, None if mine.fault else got)
        report.printed, report.lines = mine.printed, () if mine.is_slow else mine.lines
        if self.can_trace and not mine.is_unreadable:
            self._replay(report, duel, calm or [])
        return report

    def _deed(self, outcome: Outcome) -> str:
        if outcome.fault:
            return outcome.says().removesuffix(".")
        if self.programs[0].is_script:
            return f"prints `{brief(outcome.answer)}`" if outcome.answer.strip() else "prints nothing"
        return f"{'leaves' if self.pair.in_place else 'returns'} `{brief(outcome.answer, printed=False)}`"

    def _replay(self, report: Report, duel: Duel, calm: list[Job]) -> None:
        """`calm` has inputs on which they agree. If they part on those too, parting shows little."""
        lines = 5_000 if duel.mine.is_slow else MOST_RECORDED
        mine, theirs = self._traces(duel.job, lines, duel.mine.is_costly)
        if not mine.lines or not theirs.lines:
            return
        report.trace, report.other = mine, theirs
        report.step, report.other_step = len(mine) - 1, len(theirs) - 1
        if duel.mine.error or not are_comparable(mine, theirs):
            return
        if parting := find_parting(mine, theirs):
            text, report.step, report.other_step = parting
            report.explanation = f"{text} The players are stopped there."
            report.lines = (mine.line(mine.tick(parting.mine)),)
            others = (self._traces(job, MOST_RECORDED // 6) for job in calm)
            if calm and all(not are_comparable(*each) or find_parting(*each) for each in others):
                report.explanation += (
                    " They also part on inputs where they agree, so this may not be the cause."
                )
        elif reach_the_same(mine, theirs):
            places = "cells" if mine.board else "states"
            report.explanation = (
                f"Both searches reach the same {places} here. The players are at their last steps."
            )

    def _traces(self, job: Job, lines: int, is_stuck: bool = False) -> tuple[Trace, Trace]:
        replay = own.to_trace(job)
        recorded = replay.job._replace(limit=lines, seconds=0.3 if is_stuck else 2)
        mine, theirs = (
            trace_run(runner, replay._replace(job=recorded, run_on=None))
            for runner in (self.pair.mine, self.pair.reference)
        )
        mine.title, theirs.title = "Yours", "Reference"
        return mine, theirs

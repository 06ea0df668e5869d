"""Running the two programs on one input."""

import re
from contextlib import ExitStack
from math import isclose
from time import monotonic
from typing import Any, NamedTuple, Self

from mazelab.formats.format import Format, Input
from mazelab.problems.limits import MEMORY, seconds_for
from mazelab.running.languages import runner_for
from mazelab.running.program import Job, Outcome, Program
from mazelab.running.runner import Runner

FEW_STEPS = 200_000  # steps. A made input that takes more, besides setting up, is not worth its time
FOR_SETTING_UP = 3_000_000
FRACTION = re.compile(r"-?\d+\.\d+(e-?\d+)?")


class Duel(NamedTuple):
    job: Job
    mine: Outcome
    reference: Outcome
    seconds: float  # by the clock
    in_any_order: bool  # is an answer a list of cells or of words, that were found?
    is_yes_or_no: bool  # does it count only as true or false? LeetCode takes `None` or 0 for `False`

    @property
    def is_void(self) -> bool:
        """It shows nothing if the reference has no answer, or if my run was cut short."""
        return bool(self.reference.fault) or self.mine.fault in ("steps", "deadline")

    @property
    def differs(self) -> bool:
        return not self.is_void and bool(self.mine.fault or not self.accepts(self.mine.answer))

    def accepts(self, answer: Any) -> bool:
        """Printed text goes word by word, a tuple is as good as a list, and fractions need only be close."""
        if not self.job.arguments:
            return _are_alike(answer.split(), self.reference.answer.split())
        mine, theirs = _listed(answer), _listed(self.reference.answer)
        if self.in_any_order and isinstance(mine, list) and isinstance(theirs, list):
            return sorted(map(repr, mine)) == sorted(map(repr, theirs))
        if self.is_yes_or_no and {type(mine), type(theirs)} <= {bool, int, type(None)}:
            return bool(mine) == bool(theirs)
        if isinstance(mine, float) and isinstance(theirs, float):
            return isclose(mine, theirs)
        return bool(mine == theirs) and isinstance(mine, bool) == isinstance(theirs, bool)

    @property
    def lists_finds(self) -> bool:
        """Does the reference return some of the words that it got? Or pairs, that are no grid as it got?"""
        cells = _listed(self.reference.answer)
        if any(_are_some_of(cells, each) for each in self.job.arguments):
            return True
        is_a_grid = any(
            _are_pairs(each) and len(each) == len(cells) for each in self.job.arguments if _are_pairs(cells)
        )
        return _are_pairs(cells) and not is_a_grid


def _are_alike(mine: list[str], theirs: list[str]) -> bool:
    def is_alike(one: str, other: str) -> bool:
        are_fractions = FRACTION.fullmatch(one) and FRACTION.fullmatch(other)
        return isclose(float(one), float(other)) if are_fractions else one == other

    return mine == theirs or (len(mine) == len(theirs) and all(map(is_alike, mine, theirs)))


def _listed(value: Any) -> Any:
    if isinstance(value, set | frozenset):
        value = sorted(value, key=repr)
    return list(map(_listed, value)) if isinstance(value, list | tuple) else value


def _are_some_of(found: Any, words: Any) -> bool:
    if not isinstance(found, list) or not isinstance(words, list):
        return False
    return bool(found) and all(type(each) is str and each in words for each in found)


def _are_pairs(value: Any) -> bool:
    pairs = value if isinstance(value, list) else []
    return bool(pairs) and all(isinstance(pair, list) and [*map(type, pair)] == [int, int] for pair in pairs)


class Pair:
    """Use it in a `with` statement. Cancelling `mine` cancels both."""

    def __init__(self, mine: Program, reference: Program, depth: int) -> None:
        self.mine, self.depth = runner_for(mine), depth
        self.reference = runner_for(reference, self.mine)
        self.in_place = False  # is a function's answer what it leaves in its arguments?
        self.in_any_order = self.is_yes_or_no = False
        self.haste = 0.0  # seconds after which a quick run is cut short, once we know what a sample takes
        self._least = {self.mine: FOR_SETTING_UP, self.reference: FOR_SETTING_UP}  # steps of any run
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for runner in (self.mine, self.reference):
                stack.enter_context(runner).expect(())
            for runner in (self.mine, self.reference):
                runner.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def is_heavy(self) -> bool:
        """Has one of the two taken long on every input so far?"""
        return max(self._least.values()) >= FEW_STEPS // 4

    def job(self, text: str, arguments: tuple[Any, ...]) -> Job:
        seconds, is_script = seconds_for(len(text)), self.mine.program.is_script
        return Job(
            text if is_script else "",
            arguments,
            as_file=is_script,
            in_place=self.in_place,
            seconds=seconds,
            memory=MEMORY,
            depth=self.depth,
        )

    def job_in(self, format: Format, given: Input) -> Job:
        return self.job(format.write(given), format.arguments(given))

    def quickly(self, job: Job) -> Duel:
        """Both at once, with a count of steps that stops a long run early."""
        began, mine = monotonic(), []
        reference = self._counted(self.reference, job, lambda: mine.append(self._counted(self.mine, job)))
        return self._duel(job, mine[0] if mine else Outcome(None, "deadline"), reference, began)

    def _duel(self, job: Job, mine: Outcome, reference: Outcome, began: float) -> Duel:
        return Duel(job, mine, reference, monotonic() - began, self.in_any_order, self.is_yes_or_no)

    def reference_alone(self, job: Job) -> Outcome:
        return self._counted(self.reference, job)

    def _counted(self, runner: Runner, job: Job, meanwhile: Any = lambda: None) -> Outcome:
        least = self._least[runner]
        limit = FEW_STEPS * (1 if runner is self.reference else 4) + least * (
            1 if least == FOR_SETTING_UP else 3
        )
        outcome = runner.run(job._replace(limit=limit, seconds=self.haste or 2 * job.seconds), meanwhile)
        if outcome.fault == "time" and self.haste:  # a single step may be slow, as when it copies a table
            return outcome._replace(fault="steps")
        if not outcome.fault:
            self._least[runner] = min(least, outcome.steps)
        elif outcome.fault == "steps" and least == FOR_SETTING_UP:
            self._least[runner] = FEW_STEPS // 4
        return outcome

    def as_written(self, job: Job) -> Duel:
        """As a judge would run them: each in a new process, within its time."""
        for runner in (self.mine, self.reference):
            runner.reset()
            runner.start()
        began, reference = monotonic(), self.reference.run(job)
        mine = Outcome(None, "deadline") if reference.fault else self.mine.run(job)
        return self._duel(job, mine, reference, began)

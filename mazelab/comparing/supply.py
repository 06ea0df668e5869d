"""The inputs to try: fresh ones, smallest first, and children of those that have been answered."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from time import monotonic
from typing import NamedTuple

from mazelab.formats.format import Input
from mazelab.formats.making import Maker
from mazelab.formats.rules import Rule
from mazelab.formats.varying import vary

ROUND = {2: 12, 3: 30, 4: 30, 5: 30, 6: 30, 7: 25, 8: 25, 10: 25, 12: 20}  # how many inputs at each scale
BRED = 200  # in each round
Stage = tuple[Callable[[], Input | None], int]


class Niche(NamedTuple):
    answer: str  # the reference's
    weight: int
    sample: int = -1  # each has a niche of its own


class Supply:
    """It gives no input twice."""

    def __init__(self, maker: Maker) -> None:
        self.maker, self.seen = maker, set[Input]()
        self.soft = [rule for rule in maker.rules if not rule.is_firm]  # those that may be set aside
        self._stock = {
            Niche("", maker.format.weight(sample), number): sample
            for number, sample in enumerate(maker.samples)
        }
        self._parent: Niche | None = None  # of the input that was given last

    def like_the_samples(self, seconds: float) -> Iterator[Input]:
        fresh: list[Stage] = [(partial(self._fresh, scale), many) for scale, many in ROUND.items()]
        return self._in_rounds([*fresh, (self._child, BRED)], seconds)

    def beyond_the_samples(self, seconds: float) -> Iterator[Input]:
        return self._in_rounds([(partial(self._odd, scale), many) for scale, many in ROUND.items()], seconds)

    def _in_rounds(self, stages: list[Stage], seconds: float) -> Iterator[Input]:
        end, total = monotonic() + seconds, sum(many for _, many in stages)
        for turn in count(1):
            known = len(self.seen)
            for make, many in stages:
                share = (
                    monotonic() + seconds * many / total / 2
                )  # so that large scales do not take all the time
                for _ in range(many * turn):
                    if monotonic() > min(share, end):
                        break
                    self._parent = None
                    if (given := make()) and given not in self.seen:
                        self.seen.add(given)
                        yield given
            if len(self.seen) == known:
                return

    def _fresh(self, scale: int) -> Input | None:
        return self.maker.make(scale, self.maker.rules)

    def _odd(self, scale: int) -> Input | None:
        """It breaks some soft rule. We set aside one of those, or a few, or all."""
        if not self.soft:
            return None
        random, most = self.maker.random, len(self.soft)
        aside = random.sample(self.soft, random.choice((1, random.randint(1, most), most)))
        return self.breaking(aside, scale)

    def breaking(self, rules: list[Rule], scale: int) -> Input | None:
        """One that breaks some of these rules and no other, if luck gives one."""
        given = self.maker.make(scale, [rule for rule in self.maker.rules if rule not in rules])
        return given if given and self.maker.broken(given) else None

    def _child(self) -> Input | None:
        """Of a small input more often, since that is quicker and each of its cells counts for more."""
        (self._parent,) = self.maker.random.choices([*self._stock], [1 / each.weight for each in self._stock])
        return vary(self.maker, self._stock[self._parent])

    def note(self, given: Input, answer: object) -> None:
        """Keep an input of each size for each answer, so that rare answers have as many children as any.

        Where one small change has turned the answer, every step of the search counts. We prefer such inputs.
        """
        niche, parent = Niche(repr(answer), self.maker.format.weight(given)), self._parent
        has_turned = parent is not None and parent.answer not in ("", niche.answer)
        if has_turned or niche not in self._stock:
            self._stock[niche] = given

"""The shape of a recorded run: how deep each tick is, and which ticks belong to one cell's expansion."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from operator import itemgetter

from mazelab.tracing.ops import Kind, Op
from mazelab.tracing.record import Recorder

tick_of = itemgetter(2)


@dataclass(slots=True, eq=False)
class Expansion:
    """From the taking of one item to the end of that turn of the loop, or of that call."""

    visit: Op
    outer: "Expansion | None"  # expansions nest under recursion
    closes_at: int  # it ends with the first tick that is no deeper than this
    end: int  # the first tick after it
    ticks: list[int] = field(default_factory=list)  # its own, without those of inner expansions
    ops: list[Op] = field(default_factory=list)


class Timeline:
    def __init__(self, recorder: Recorder) -> None:
        self.sites, self.ticks, self.ops = recorder.sites, recorder.ticks, recorder.ops
        self.notes = recorder.notes
        self.depths: list[int] = []  # counted through calls; odd just after a return
        self.loops: list[int] = []  # the depth of the innermost running loop, or -1
        self._measure()
        self.by_site: defaultdict[tuple[Kind, int], list[Op]] = defaultdict(list)
        for op in self.ops:
            self.by_site[op[0], op[1]].append(op)

    def _measure(self) -> None:
        facts = [(site.kind == "def", site.depth, site.loop) for site in self.sites]
        callers: list[tuple[int, int]] = []
        base, outer_loop, depth, loop = 0, -1, 0, -1
        for site in self.ticks:
            if site < 0:
                base, outer_loop = callers.pop() if callers else (0, -1)
                _, own_depth, own_loop = facts[~site]
                own_depth += 1
            else:
                enters, own_depth, own_loop = facts[site]
                if enters:
                    callers.append((base, outer_loop))
                    base, outer_loop = (depth | 1) + 1, loop
            depth, loop = base + own_depth, base + own_loop if own_loop >= 0 else outer_loop
            self.depths.append(depth)
            self.loops.append(loop)

    def ops_between(self, first: int, last: int) -> list[Op]:
        return self.ops[bisect_left(self.ops, first, key=tick_of) : bisect_left(self.ops, last, key=tick_of)]

    def numbers_set(self, first: int, last: int) -> dict[str, int]:
        """The whole numbers that were first given to variables in these ticks."""
        begin, end = (bisect_left(self.notes, tick, key=itemgetter(0)) for tick in (first, last + 1))
        notes = reversed(self.notes[begin : min(end, begin + 8)])
        pairs = (
            pair
            for _, site, values in notes
            for pair in zip(self.sites[site].names, values or (), strict=False)
        )
        return {name: value for name, value in pairs if type(value) is int}

    def expansions(self, visits: list[Op], last: int) -> tuple[list[Expansion], list[Expansion | None]]:
        """The expansions of these visits before tick `last`, and the innermost one at each tick."""
        starts = {visit[2]: visit for visit in visits}
        first = min(starts)
        found: list[Expansion] = []
        owners: list[Expansion | None] = [None] * last
        now: Expansion | None = None
        for tick, depth in enumerate(self.depths[first:last], first):
            while now and depth <= now.closes_at:
                now.end, now = tick, now.outer
            if tick in starts:
                visit = starts[tick]
                now = Expansion(visit, now, depth if visit[0] is Kind.CALL else self.loops[tick], last)
                found.append(now)
            if now:
                now.ticks.append(tick)
                owners[tick] = now
        for op in self.ops_between(first, last):
            if owner := owners[op[2]]:
                owner.ops.append(op)
        return found, owners

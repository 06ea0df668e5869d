"""Cut each expansion into the tests of its neighbours.

A neighbour outside the maze leaves no trace, since nothing is read there. So we look for slots: the turns of
a loop, the `if`s or the calls that each deal with one neighbour. A slot's direction is learnt from the
expansions in which it did touch a cell.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, permutations

from mazelab.grid import Cell
from mazelab.tracing.frontier import Entry, Frontiers
from mazelab.tracing.places import Place
from mazelab.tracing.roles import SAMPLE_VISITS
from mazelab.tracing.timeline import Expansion, Timeline

Touches = dict[int, list[tuple[Cell, Entry | None]]]  # by tick: a neighbour, and the entry if it joined
Slot = tuple[int, int]  # a site, and how often it has run before in the same expansion


@dataclass(slots=True)
class Look:
    """The test of one neighbour."""

    slot: Slot | None
    first: int  # tick
    tick: int  # its last
    cell: Cell | None = None
    children: tuple[Entry, ...] = ()


@dataclass
class Slots:
    """What has been learnt about one program. It holds for every maze."""

    most: Counter[int] = field(
        default_factory=Counter
    )  # by site: the most neighbours that it touched at once
    places: dict[int, Place] = field(default_factory=dict)  # by the site that takes cells
    moves: defaultdict[Slot, set[Cell]] = field(default_factory=lambda: defaultdict(set))


def find_touches(frontiers: Frontiers, accesses: dict[int, Place]) -> Touches:
    touches: Touches = defaultdict(list)
    cells = {site: (max(place.row, place.col), cache(place.cell)) for site, place in accesses.items()}
    for expansion, entry in frontiers.expanded.items():
        for _, site, tick, _, key, _ in expansion.ops:
            if site in cells and len(key) > cells[site][0] and (cell := cells[site][1](key)) != entry.cell:
                touches[tick].append((cell, None))
    for entry in frontiers.entries:
        if entry.parent:  # a call belongs to the line before it
            touches[entry.push[2] - (entry.taken == entry.push[2])].append((entry.cell, entry))
    return dict(touches)


def find_looks(frontiers: Frontiers, touches: Touches, slots: Slots) -> dict[Expansion, list[Look]]:
    sampled: Counter[int] = Counter()
    for expansion, entry in frontiers.expanded.items():
        if sampled[entry.lane] < 2 * SAMPLE_VISITS and not touches.keys().isdisjoint(expansion.ticks):
            sampled[entry.lane] += 1
            _count_touches(expansion, frontiers.timeline, touches, slots)
    sites = {site for site, most in slots.most.items() if most == 1}
    looks = {
        expansion: _cut(expansion, frontiers.timeline, touches, sites) for expansion in frontiers.expanded
    }
    for expansion, entry in frontiers.expanded.items():
        for look in looks[expansion]:
            if look.slot and look.cell:
                slots.moves[look.slot].add((look.cell[0] - entry.cell[0], look.cell[1] - entry.cell[1]))
    _learn_from_variables(frontiers, looks, slots)
    shuffled = {site for (site, _), moves in slots.moves.items() if len(moves) > 1}
    known = {slot: min(moves) for slot, moves in slots.moves.items() if slot[0] not in shuffled}
    return {e: _complete(looks[e], entry.cell, known) for e, entry in frontiers.expanded.items()}


def _learn_from_variables(frontiers: Frontiers, looks: dict[Expansion, list[Look]], slots: Slots) -> None:
    """A slot may never touch a cell. If two variables held the cell in all the others, they do there too."""
    sample = [
        (entry.cell, look, frontiers.timeline.numbers_set(look.first, look.tick))
        for expansion, entry in islice(frontiers.expanded.items(), 5)
        for look in looks[expansion][:9]
        if look.slot
    ]
    fitting = [
        {(a, b) for a, b in permutations(values, 2) if (values[a], values[b]) == look.cell}
        for _, look, values in sample
        if look.cell
    ]
    pairs = set.intersection(*fitting) if fitting else set()
    for (y, x), look, values in sample:
        moves = {(values[a] - y, values[b] - x) for a, b in pairs if a in values and b in values}
        if look.slot and look.slot not in slots.moves and len(moves) == 1 and moves != {(0, 0)}:
            slots.moves[look.slot] = moves


def _count_touches(expansion: Expansion, timeline: Timeline, touches: Touches, slots: Slots) -> None:
    running: list[tuple[int, int, set[Cell]]] = []  # the blocks that are open: site, depth, neighbours
    for tick in expansion.ticks[1:]:
        site, depth = timeline.ticks[tick], timeline.depths[tick]
        while running and depth <= running[-1][1]:
            running.pop()
        if site >= 0 and timeline.sites[site].kind != "line":
            running.append((site, depth, set()))
        for cell, _ in touches.get(tick, ()):
            for block, _, cells in running:
                cells.add(cell)
                slots.most[block] = max(slots.most[block], len(cells))


def _cut(expansion: Expansion, timeline: Timeline, touches: Touches, sites: set[int]) -> list[Look]:
    looks: list[Look] = []
    runs: dict[int, int] = {}
    ticks, depths = timeline.ticks, timeline.depths
    open_at = -1  # the depth of the slot that is running
    for tick in expansion.ticks:
        if depths[tick] > open_at >= 0:
            looks[-1].tick = tick
        elif (site := ticks[tick]) in sites and tick != expansion.ticks[0]:
            runs[site] = runs.get(site, -1) + 1
            looks.append(Look((site, runs[site]), tick, tick))
            open_at = depths[tick]
        else:
            open_at = -1
        if tick not in touches:
            continue
        for cell, child in touches[tick]:
            if not looks or (looks[-1].cell != cell and (looks[-1].cell or open_at < 0)):
                looks.append(Look(None, tick, tick))
            look = looks[-1]
            look.cell, look.tick = cell, tick
            if child:
                look.children += (child,)
    return looks


def _complete(looks: list[Look], here: Cell, known: dict[Slot, Cell]) -> list[Look]:
    """Give untouched slots their cells. Of several places that test a neighbour, keep the last."""
    last: dict[Cell, Look] = {}
    for look in looks:
        if look.cell is None and look.slot in known:
            dy, dx = known[look.slot]
            look.cell = here[0] + dy, here[1] + dx
        if look.cell and not (look.cell in last and last[look.cell].children):
            last[look.cell] = look
    return [look for look in looks if look.cell and (look.children or _is_kin(look, last[look.cell]))]


def _is_kin(look: Look, other: Look) -> bool:
    """Is it the same look, or another turn of the same loop, as when a direction is listed twice?"""
    return look is other or bool(look.slot and other.slot and look.slot[0] == other.slot[0])

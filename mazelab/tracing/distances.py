"""Which of the code's own numbers is a cell's distance, and which layer of its arrays an entry is in."""

from bisect import bisect_right
from collections import defaultdict
from operator import itemgetter
from typing import Any

from mazelab.grid import Cell
from mazelab.tracing.arrays import Marks, layers_of
from mazelab.tracing.frontier import Entry, Frontiers
from mazelab.tracing.neighbours import Look
from mazelab.tracing.ops import Key
from mazelab.tracing.timeline import Expansion


def measure(frontiers: Frontiers, looks: dict[Expansion, list[Look]], found: list[Marks]) -> None:
    """Set each entry's distance and layer, where the code has them."""
    settled = {entry: entry.taken for entry in frontiers.entries}
    for tests in looks.values():
        settled.update((child, max(look.tick, child.push[2])) for look in tests for child in look.children)
    by_name: dict[str, list[Marks]] = defaultdict(list)
    for marks in found:
        by_name[marks.name].append(marks)
    stored = [_stored(history, settled) for history in by_name.values()]
    for number, lane in enumerate(frontiers.lanes):
        entries = [entry for entry in frontiers.entries if entry.lane == number]
        fields = range(min(len(entry.rest) for entry in entries))
        carried = [{entry: entry.rest[i] for entry in entries} for i in fields]
        weighted = lane.kind in ("heap", "deque")
        options = [*stored, *carried] if weighted else [*carried, *stored]  # a heap item may hold a guess
        best = max(options, key=lambda option: _merit(option, entries, weighted), default={})
        is_distance = _merit(best, entries, weighted)
        others = [option for option in carried if not _merit(option, entries, weighted)]
        for entry in entries:
            entry.distance = best.get(entry) if is_distance else None
            entry.state = tuple(option[entry] for option in others)
            start = entry.parent if entry.parent and not entry.parent.parent and not weighted else None
            if (
                start
                and None not in (start.distance, entry.distance)
                and start.distance != entry.distance - 1
            ):
                start.distance = None  # the array did not hold its distance yet


def _stored(history: list[Marks], settled: dict[Entry, int]) -> dict[Entry, Any]:
    """What one array held in each entry's cell when the entry had joined."""
    layers = {layer: number for number, layer in enumerate(layers_of(history))}
    changes: dict[Cell, list[tuple[int, Key, int]]] = defaultdict(list)
    for marks in history:
        for tick, (layer, cell), value in marks.changes:
            changes[cell].append((tick, layer, value))
    values = {}
    for entry, tick in settled.items():
        own = changes.get(entry.cell, [])
        count = bisect_right(own, tick, key=itemgetter(0))
        when, layer, value = own[count - 1] if count else (-1, (), history[0].first.get(((), entry.cell), -1))
        if entry.parent and when < entry.parent.taken:  # not marked on joining
            continue
        if len(layers) > 1:
            entry.layer = layers.get(layer, -1)
        if value >= 0:
            values[entry] = value
    return values


def _merit(values: dict[Entry, Any], entries: list[Entry], weighted: bool) -> int:
    """A distance grows by one with each move; where moves have costs, it never falls and sometimes grows."""
    pairs = [(entry, entry.parent) for entry in entries[:200] if entry.parent]
    gains = [
        values[entry] - values[parent] for entry, parent in pairs if entry in values and parent in values
    ]
    if not gains or len(gains) < 0.5 * len(pairs):
        return 0
    if weighted and min(gains) >= 0 < max(gains):
        return 1
    return int(gains.count(1) >= 0.9 * len(gains))

"""Which of the code's own numbers is a cell's distance."""

from bisect import bisect_right
from collections import defaultdict
from typing import Any, NamedTuple

from mazelab.inference.frontier import Entry, Frontier
from mazelab.inference.layers import find_layers
from mazelab.inference.marks import Mark, MarkedTables, Use
from mazelab.inference.run import Item, pick
from mazelab.inference.trace import Lane

SAMPLE = 200  # entries
NOTHING, COST, STEPS = range(3)  # what some numbers may measure


class Option(NamedTuple):
    """Some numbers that may be the distances."""

    kind: int
    weight: int
    values: dict[Entry, Any]


NONE = Option(NOTHING, 0, {})


def settled_ticks(frontier: Frontier) -> list[int]:
    """When each entry's joining is over: code may mark a cell just after adding it, or on taking it."""
    run, joined = frontier.run, [entry.joined for entry in frontier.entries]
    if frontier.stream.is_recursion:
        return joined
    turns = run.turns.at(joined)
    starts, ends = pick(run.turns.starts, turns).tolist(), pick(run.turns.ends, turns).tolist()
    next_join = [*joined[1:], run.ticks]
    return [
        max(
            entry.joined,
            min(end - 1, later - 2, entry.taken - 1) if start > entry.parent.taken else entry.joined,
        )
        if entry.parent
        else entry.joined
        for entry, start, end, later in zip(frontier.entries, starts, ends, next_join, strict=True)
    ]


def measure(frontier: Frontier, lanes: list[Lane], stored: list[dict[Entry, Any]]) -> None:
    """Set each entry's distance, where the code has one: in its item, or `stored` in some table."""
    by_lane = defaultdict(list)
    for entry in frontier.entries:
        by_lane[entry.lane].append(entry)
    for number, entries in by_lane.items():
        is_weighted = lanes[number].kind in ("heap", "deque")
        options = [Option(_measure(values, entries), len(values), values) for values in stored]
        states = []
        for index in frontier.place.others(min(len(entry.item) for entry in entries)):
            values = {entry: entry.item[index] for entry in entries}
            kind = _measure(values, entries)
            if kind == STEPS and entries[0].item[index] not in (0, 1):  # such as heights that happen to rise
                kind = COST
            if kind == STEPS or (kind == COST and is_weighted):  # a flag such as `broken` never falls either
                # A heap's item may hold a guess, so there an array comes first.
                options.append(Option(kind, 0 if is_weighted else len(frontier.entries) + 1 + index, values))
            else:
                states.append(index)
        best = max(
            options,
            key=lambda each: (min(each.kind, COST) if is_weighted else each.kind, each.weight),
            default=NONE,
        )
        if best.kind == COST:
            lanes[number] = lanes[number]._replace(counts_steps=False)
        values = best.values if best.kind else {}
        for entry in entries:
            entry.distance, start = values.get(entry), entry.parent
            entry.state = tuple([entry.item[index] for index in states]) if states else ()
            if (
                best.kind == STEPS
                and start
                and not start.parent
                and entry in values
                and values.get(start) != values[entry] - 1
            ):
                start.distance = None  # the array did not hold its distance yet


def stored_in(
    frontier: Frontier, uses: list[Use], tables: MarkedTables, layers: dict[Item, int]
) -> dict[Entry, Any]:
    """What one array got in each entry's cell as it joined. In layers, that also tells the entry's layer."""
    values, board, held = {}, tables.grids.board, tables.run.values
    clues: dict[Entry, Item] = {}
    by_cell: dict[int, list[Mark]] = defaultdict(list)
    for marks in dict.fromkeys(use.marks for use in uses):
        for mark in marks.changes:
            by_cell[mark.cell].append(mark)
    for own in by_cell.values() if len(uses) > 1 else ():
        own.sort(key=lambda mark: mark.tick)
    blank = uses[0].marks.blank.get(()) if len(uses) == 1 else None
    for entry, tick in zip(frontier.entries, settled_ticks(frontier), strict=True):
        if not board.inside(entry.cell):
            continue
        cell = entry.cell[0] * tables.grids.cols + entry.cell[1]
        own, parent = by_cell.get(cell, []), entry.parent
        until = tick if parent else max(tick, entry.taken - 1)
        count = (
            1
            if len(own) == 1 and own[0].tick <= until
            else bisect_right(own, until, key=lambda mark: mark.tick)
        )
        if count and (parent is None or own[count - 1].tick >= parent.taken):
            mark = own[count - 1]
            value = held[mark.value]
            if mark.layer:
                clues[entry] = mark.layer
        elif parent is None and blank is not None:
            value = held[blank[cell]]
        else:
            continue
        if type(value) in (int, float) and 0 <= value < 1_000_000:
            values[entry] = value
    found = find_layers(frontier, clues) if clues else {}
    for entry, layer in found.items():
        entry.layer = layers.get(layer, entry.layer)
    return {entry: value for entry, value in values.items() if clues.get(entry) == found.get(entry)}


def _measure(values: dict[Entry, Any], entries: list[Entry]) -> int:
    """A count of steps grows by one with each move. A cost never falls, and sometimes grows."""
    pairs = [(values.get(entry), values.get(entry.parent)) for entry in entries[:SAMPLE] if entry.parent]
    gains = [new - old for new, old in pairs if isinstance(new, int | float) and isinstance(old, int | float)]
    if not gains or len(gains) < 0.5 * len(pairs):
        return NOTHING
    if gains.count(1) >= 0.9 * len(gains) and (min(gains) > 0 or len(set(gains[4:])) == 1):
        return STEPS
    return COST if min(gains) >= 0 < max(gains) else NOTHING

"""Find the searches that are on no grid: over numbers, words, or the nodes of a graph.

Whatever is added while an item is dealt with is a child of that item, so the tree is a fact of the run.
"""

from collections import defaultdict
from itertools import permutations, starmap
from typing import Any

import numpy as np

from mazelab.inference.boxes import Boxes
from mazelab.inference.distances import settled_ticks
from mazelab.inference.frontier import Entry, Frontier
from mazelab.inference.places import StatePlace
from mazelab.inference.run import Item, as_item, counts_on
from mazelab.inference.settling import NEARLY_ALL, PREFERRED, compatible
from mazelab.inference.streams import PEEK, Stream, candidates
from mazelab.inference.touches import Touch, is_read_through, tables_of
from mazelab.log import Action


def find_state_streams(boxes: Boxes, numbers: dict[Item, int]) -> list[Stream]:
    """`numbers` is filled with each state's row."""
    found = []
    for stream in candidates(boxes):
        if stream.action in (PEEK, Action.ITERATE) and _never_comes_back(stream):
            continue
        is_plain = stream.action not in (PEEK, Action.ITERATE) or not stream.is_indirect
        if (stream.grows or stream.action in (Action.TAKE, Action.TAKE_LEAST)) and (
            indices := _state_indices(stream, is_plain)
        ) is not None:
            stream.place = StatePlace(indices, numbers)
            found += [] if _stands_still(stream, indices) else [stream]
    return compatible(
        sorted(
            found, key=lambda each: (PREFERRED.index(each.action), each.is_indirect is False), reverse=True
        )
    )


def _never_comes_back(stream: Stream) -> bool:
    """Does a loop come to none of the items that it makes? So it is with one that pads the rows of a grid."""
    made = {child.value for _, children in stream.sample for child in children}
    return len(stream.ticks) > 1 and made.isdisjoint(visit.value for visit in stream.visits()[1:])


def _state_indices(stream: Stream, is_plain: bool) -> tuple[int, ...] | None:
    """Where an item holds its state: of the parts that the code looks up, the one that varies most."""
    pairs = stream.steps
    if not pairs:  # it takes only its start. That is a search if it could have added more
        return () if _could_grow(stream) else None
    lengths = {len(item) for pair in pairs for item in pair}
    indices = range(min(lengths))
    counters = [index for index in indices if all(counts_on(old[index], new[index]) for old, new in pairs)]
    keys = [
        (
            len({tuple(item[n] for n in key) for _, item in pairs}),
            is_of_added,
            len(key),
            sorted(key) == [*key],
            key,
        )
        for key, is_of_added in _keys(stream, indices)
        if min(lengths) == 1 or [*key] != counters or isinstance(pairs[0][0][key[0]], str)
        if len(key) != 2 or len(indices) - len(counters[-1:]) < 4  # or it is just one of two pieces
    ]
    if keys:
        return _completed(max(keys, key=lambda each: each[:-1])[-1], pairs, indices)
    if not is_plain or len(counters) == len(indices):
        return None
    if len(lengths) > 1 or any(table.sheet.length > min(lengths) for table in tables_of(stream)):
        return ()  # the code looks up more than we see of an item, so we leave out no more of it
    has_cost = stream.action is Action.TAKE_LEAST and len(indices) > 1
    return tuple(index for index in indices[has_cost:] if index not in counters[-1:]) or None


def _completed(key: tuple[int, ...], pairs: list[tuple[Item, Item]], indices: range) -> tuple[int, ...]:
    """If other parts tell two items apart, the key is not the whole state: a row may keep its cells as bits.

    A part that only grows or only shrinks, as a cost does, is still left out.
    """
    whole = tuple(
        index
        for index in indices
        if index in key or not _runs_one_way([(a[index], b[index]) for a, b in pairs])
    )
    counts = [len({tuple(new[index] for index in each) for _, new in pairs}) for each in (key, whole)]
    return key if counts[0] == counts[1] else whole


def _runs_one_way(steps: list[tuple[Any, Any]]) -> bool:
    if all(isinstance(part, int | float) for step in steps for part in step):
        return all(old <= new for old, new in steps) or all(old >= new for old, new in steps)
    return all(starmap(counts_on, steps))


def _stands_still(stream: Stream, indices: tuple[int, ...]) -> bool:
    """A recursion may hand on only sizes, and keep its real state in a table."""
    items = [visit.value for visit, _ in stream.sample]
    states = {tuple(item[n] for n in indices if n < len(item)) for item in items}
    return stream.is_recursion and bool(indices) and len(items) > 2 and len(states) == 1


def _could_grow(stream: Stream) -> bool:
    """Code that takes only one state in all may gather the next wave under another name."""
    run, adding = stream.run, stream.adding_sites
    names, own = {site.name for site in adding}, run.sites[stream.site].name
    has_added = any(run.sites[site] in adding and run.sites[site].name == own for site in run.changes.by_site)
    if has_added and (function := run.function_of(stream.site)) and function.kind == "recursive":
        return False  # it adds before it takes, as backtracking does with its path
    is_alone = np.count_nonzero(run.changes.action == Action.TAKE) == len(stream.ticks) == 1
    return own in names or (is_alone and bool(names))


def _keys(stream: Stream, indices: range) -> list[tuple[tuple[int, ...], bool]]:
    """Indices that give a key of some table for nearly each item; and whether as it is added, or taken."""
    found, changes = [], stream.run.changes
    marked = {stream.run.sites[site].name for site in set(changes.site[stream.boxes.altering].tolist())}
    for table in tables_of(stream):
        length = table.sheet.length
        runs = (tuple(indices[first : first + length]) for first in range(len(indices) - length + 1))
        options = permutations(indices, length) if length < 4 else runs
        added = [
            (child.value, _keys_before(child.tick, touches))
            for (_, children), touches in zip(stream.sample, table.touches, strict=True)
            for child in children
            if table.name in marked  # a table of moves is looked at before each add too
        ]
        is_swept = is_read_through(table)
        taken = [  # at once, since a sweep of the table would come to any key
            (visit.value, {touch.key for touch in touches[:2]})
            for (visit, _), touches in zip(stream.sample, table.touches, strict=True)
            if touches and not is_swept
        ]
        for option in options:
            for pairs in (added, taken if len(taken) > 2 else []):
                hits = sum(tuple(item[index] for index in option) in own for item, own in pairs)
                if hits >= NEARLY_ALL * len(pairs) > 0:
                    found.append((option, pairs is added))
    return found


def _keys_before(tick: int, touches: list[Touch]) -> set[Item]:
    """The last two, as in `seen[node]` and `seen[node] = True`; or, if there are none, those after it."""
    return {touch.key for touch in [each for each in touches if each.tick <= tick][-2:] or touches}


def stored_by_state(frontier: Frontier) -> list[dict[Entry, Any]]:
    """For each table, the number that it got under each entry's state as that joined."""
    run, changes, states = frontier.run, frontier.run.changes, list(frontier.place.numbers)
    stores: dict[str, dict[Item, list[tuple[int, Any]]]] = defaultdict(lambda: defaultdict(list))
    rows = np.flatnonzero(changes.action == Action.STORE)
    columns = (column[rows].tolist() for column in (changes.tick, changes.site, changes.key, changes.value))
    for tick, site, key, value in zip(*columns, strict=True):
        if type(run.values[value]) is int:
            stores[run.sites[site].name][as_item(run.values[key])].append((tick, run.values[value]))
    found: list[dict[Entry, Any]] = [{} for _ in stores]
    for entry, until in zip(frontier.entries, settled_ticks(frontier), strict=True):
        since = entry.parent.taken if entry.parent else entry.joined - 3
        for values, by_state in zip(found, stores.values(), strict=True):
            for tick, value in by_state.get(states[entry.cell[0]], ())[:50]:
                if since <= tick <= (until if entry.parent else entry.taken):
                    values[entry] = value
    return found

"""Which layer of the code's arrays an entry is in, as in `seen[y][x][layer]`.

The mark that its cell got as it joined is only a clue: that may have been meant for another entry.
"""

from collections import defaultdict
from itertools import permutations

from mazelab.inference.frontier import Entry, Frontier
from mazelab.inference.run import Item
from mazelab.inference.settling import NEARLY_ALL

SAMPLE = 200  # entries
MOST_PARTS = 6  # of an item, beside its cell


def find_layers(frontier: Frontier, clues: dict[Entry, Item]) -> dict[Entry, Item]:
    """What the item says, if it holds the layer. Otherwise the one to which a whole search keeps."""
    if ways := _ways_to_read(frontier, clues):
        readings = {entry: {_read(entry, way) for way in ways} for entry in clues}
        return {entry: own.pop() for entry, own in readings.items() if len(own) == 1}
    used = defaultdict(set)
    for entry, layer in clues.items():
        if entry.parent and entry.parent.cell != entry.cell:
            used[entry.search].add(layer)
    return {entry: layer for entry, layer in clues.items() if used[entry.search] == {layer}}


def _ways_to_read(frontier: Frontier, clues: dict[Entry, Item]) -> list[tuple[int, ...]]:
    """The places of an item that give the clues. Some code marks a cell in the layer from which it came."""
    children = [(entry, entry.parent, layer) for entry, layer in clues.items() if entry.parent][:SAMPLE]
    if not children:
        return []
    others = frontier.place.others(min(len(entry.item) for entry in frontier.entries))
    ways = list(permutations(others[:MOST_PARTS], len(children[0][-1])))
    of_child = {way: sum(_read(child, way) == layer for child, _, layer in children) for way in ways}
    of_parent = {way: sum(_read(parent, way) == layer for _, parent, layer in children) for way in ways}
    for hits in of_child, of_parent:
        most = max(hits.values(), default=0)
        if most >= NEARLY_ALL * len(children):
            return [way for way in ways if hits[way] == most]
    return []


def _read(entry: Entry, way: tuple[int, ...]) -> Item:
    return tuple([entry.item[index] for index in way])

"""The history of each table in which a search looks up or marks cells."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np

from mazelab.inference.accesses import Access
from mazelab.inference.frontier import Frontier
from mazelab.inference.grids import Grids, Spread
from mazelab.inference.places import Place
from mazelab.inference.run import Ints, Item, as_item, groups
from mazelab.inference.timeline import Timeline
from mazelab.inference.variables import bindings

MOST_SLOTS = 3_000_000
NUMBERS = int, bool, float


class Mark(NamedTuple):
    tick: int
    layer: Item  # the key's other numbers
    cell: int
    value: int


@dataclass(eq=False)
class Marks:
    """`blank` is what the table held before a search marked even its start. Values are the Log's."""

    box: int
    place: Place
    length: int  # of its keys
    by_members: bool  # is it a set, or a list that is asked `in`?
    born: int = 0  # the tick from which the history is whole
    blank: dict[Item, Ints] = field(default_factory=dict)  # by layer: a value for each cell
    changes: list[Mark] = field(default_factory=list)
    parts: set[int] = field(default_factory=set)  # the containers inside it
    is_exact: bool = True  # False if it changed in a way that cannot be shown

    @cached_property
    def columns(self) -> Ints:
        """The cell of each change, and its tick."""
        return np.array([(mark.cell, max(mark.tick, 1)) for mark in self.changes], int).reshape(-1, 2).T

    @cached_property
    def timeline(self) -> Timeline:
        """Of a table that has one layer."""
        return Timeline(self.blank[()], [(mark.tick, mark.cell, mark.value) for mark in self.changes])

    def at(self, layer: Item, tick: int) -> Ints:
        values = self.blank[layer].copy()
        for mark in self.changes:
            if mark.layer == layer and mark.tick <= tick:
                values[mark.cell] = mark.value
        return values


class Use(NamedTuple):
    """One search's use of a table, under the name that it has there."""

    name: str
    marks: Marks
    first: int  # tick
    last: int
    seeded: int  # when the search got its first cell


class MarkedTables:
    def __init__(self, grids: Grids) -> None:
        self.grids, self.run, self.boxes = grids, grids.run, grids.boxes
        self.marks: dict[tuple[int, int], Marks] = {}  # by box, and the length of its keys
        self.uses: list[Use] = []
        self.bindings = cache(partial(bindings, self.run))

    def add(self, frontier: Frontier, accesses: list[Access]) -> None:
        searches = np.array([entry.search for entry in frontier.expanded], int)
        begins = {
            search: int(frontier.stream.ticks[visits[0]]) for search, visits in groups(searches).items()
        }
        starts = defaultdict(set)
        seeded = {entry.search: entry.joined for entry in reversed(frontier.entries)}
        for entry in frontier.entries:
            if entry.parent is None:
                starts[entry.search].add(entry.cell[0] * self.grids.cols + entry.cell[1])
        uses: dict[tuple[int, int], Use] = {}
        for access in sorted(accesses, key=lambda access: not access.is_store):
            site, length = self.run.sites[access.site], len(access.numbers)
            for pair, rows in groups(searches[access.owner] << 32 | access.box).items():
                (search, box), (first, last) = divmod(pair, 1 << 32), access.tick[rows[[0, -1]]].tolist()
                if (box, length) not in self.marks:
                    by_members = site.kind == "member" and self.boxes.kinds[box] != "dict"
                    marks = self.marks[box, length] = Marks(box, access.place, length, by_members)
                    self._replay(marks, max(begins[search] - 1, self.boxes.met(box, first)), starts[search])
                new = Use(site.name, self.marks[box, length], first, last, seeded[search])
                use = uses.setdefault((search, box), new)
                last = max(last, use.last) if site.name == use.name else use.last
                uses[search, box] = use._replace(first=min(first, use.first), last=last)
        for access in accesses:
            if not access.is_store and self.run.sites[access.site].kind == "index":
                self._hold_against(access)
        self.uses += (use for (_, box), use in uses.items() if box not in frontier.stream.family)

    def _hold_against(self, reads: Access) -> None:
        """A table of one layer is not drawn if the code reads in it what no logged change put there."""
        cells, values = self.grids.index(*reads.cells), self.run.values
        for box, rows in groups(reads.box).items():
            marks = self.marks[box, len(reads.numbers)]
            if marks.is_exact and marks.changes and [*marks.blank] == [()] and marks.place == reads.place:
                rows = rows[reads.tick[rows] > marks.born]
                found = marks.timeline.contradictions(cells[rows], reads.tick[rows], reads.value[rows])
                pairs = ((values[drawn], values[read]) for drawn, read in found)
                marks.is_exact = not any(type(one) in NUMBERS and one != other for one, other in pairs)

    def _replay(self, marks: Marks, begins: int, starts: set[int]) -> None:
        """Lay the table out as it is when the search begins, and follow it from there."""
        spread = self.grids.spread(marks.box, begins, marks.length, marks.by_members)
        self._lay_out(marks, spread)
        paths = defaultdict(list)  # several, if rows are one and the same list
        for row in spread.rows:
            paths[row.box].append(row.path)
        marks.parts = {box for row in spread.rows for box in (row.box, *row.outer) if box is not None}
        marks.born = self.boxes.met(marks.box, begins)
        unmarked: dict[tuple[Item, int], Mark] = {}  # what each start held before its last mark
        for edit in self.boxes.edits(marks.parts, marks.by_members):
            is_cell = edit.place is not None and edit.box in paths
            spots = self._spots(marks, paths[edit.box], edit.place) if is_cell else []
            if edit.tick > begins or edit.was_missed:
                marks.is_exact &= is_cell and not edit.was_missed
                marks.changes += [Mark(edit.tick, layer, cell, edit.new) for layer, cell in spots]
            elif any(cell in starts for _, cell in spots):
                unmarked.update((spot, Mark(edit.tick, *spot, edit.old)) for spot in spots)
            else:
                marks.born = max(marks.born, edit.tick)
        self._unmark(marks, unmarked, starts, spread.is_sparse)

    def _unmark(
        self, marks: Marks, before: dict[tuple[Item, int], Mark], starts: set[int], is_sparse: bool
    ) -> None:
        """Take the starts' marks out of the blank table, and make changes of them."""
        grids = self.grids
        for layer in {mark.layer for mark in (*marks.changes, *before.values())} - marks.blank.keys():
            marks.blank[layer] = np.full(grids.size, grids.absent)
        is_other_floor = ~grids.is_wall & ~np.isin(np.arange(grids.size), [*starts])
        usual = {layer: set(values[is_other_floor].tolist()) for layer, values in marks.blank.items()}
        for layer, values in marks.blank.items() if is_sparse else ():
            present = set(np.flatnonzero(values != grids.absent).tolist())
            is_growing = any(mark.value != grids.absent for mark in marks.changes[:1])
            for cell in present & starts if is_growing or present <= starts else ():  # as in `seen = {start}`
                before.setdefault((layer, cell), Mark(marks.born, layer, cell, grids.absent))
        first = []
        for tick, layer, cell, old in sorted(before.values()):
            value = int(marks.blank[layer][cell])
            if value in usual[layer]:  # that is no mark: the table was only being filled
                marks.born = max(marks.born, tick)
            else:
                first.append(Mark(tick, layer, cell, value))
                marks.blank[layer][cell] = old
        marks.changes[:0] = first

    def _lay_out(self, marks: Marks, spread: Spread) -> None:
        grids, others = self.grids, marks.place.others(marks.length)
        cells = grids.index(*marks.place.cell(spread.keys.T))
        layers, values, cells = (
            spread.keys[cells >= 0][:, others],
            spread.values[cells >= 0],
            cells[cells >= 0],
        )
        found = list(dict.fromkeys(map(tuple, layers.tolist()))) if others else [()]
        marks.is_exact = len(found) * grids.size <= MOST_SLOTS
        for layer in found[: MOST_SLOTS // grids.size]:
            own = (layers == layer).all(axis=1)
            marks.blank[layer] = np.full(grids.size, grids.absent)
            marks.blank[layer][cells[own]] = values[own]

    def _spots(self, marks: Marks, paths: list[Item], own: object) -> list[tuple[Item, int]]:
        """The layer and the cell of a place in one of the table's rows."""
        place, found = marks.place, []
        for path in paths:
            key = (*path, own) if type(own) is int else path + as_item(own)
            if len(key) == marks.length and place.fits(key):
                y, x = place.cell(key)
                if 0 <= y < self.grids.rows and 0 <= x < self.grids.cols:
                    layer = (
                        tuple(_plain(key[index]) for index in place.others(len(key)))
                        if len(key) > len(place.indices) or place.width
                        else ()
                    )
                    found.append((layer, y * self.grids.cols + x))
        return found


def _plain(index: object) -> object:
    return int(index) if type(index) is bool else index

"""Any site that yields items may be where cells are taken. Each such site, with its items, is a Stream."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mazelab.inference.boxes import Boxes
from mazelab.inference.places import Place
from mazelab.inference.run import Ints, Item, LoggedChange, Nest, as_item, groups, pick
from mazelab.log import NO_BOX, Action, Ref, Site, Span

SAMPLE_VISITS, SAMPLE_TICKS = 40, 6000  # a stream is judged on its beginning
WRITTEN_OUT = re.compile(r"[\[({](?!\*|.* for )")  # such as [(y - 1, x), (y, x - 1)], but no copy
PEEK = Action.STORE  # as a stream's action: it reads its items by index, as `queue[front]` does


@dataclass(eq=False)
class Stream:
    """An expansion lasts from a visit, when an item is taken, to the end of that turn or that call."""

    boxes: Boxes
    site: int
    action: Action
    rows: Ints  # its visits, in the Log's changes; or in its reads, if it peeks
    place: Any = Place(0, 1)  # noqa: RUF009  # or a StatePlace

    def __post_init__(self) -> None:
        self.run = self.boxes.run
        table = self.run.reads if self.action is PEEK else self.run.changes
        self.ticks, self.sources = table.tick[self.rows], table.box[self.rows]

    @cached_property
    def is_recursion(self) -> bool:
        return self.action is Action.CALL

    @cached_property
    def _scopes(self) -> Nest:
        """A function that takes one cell and then calls itself is a loop too."""
        has_loop = not self.is_recursion and self.run.turns.depth[self.ticks[0]]
        return self.run.turns if has_loop else self.run.calls

    @cached_property
    def loop(self) -> Span:
        """The code that runs for each visit."""
        begins = self._scopes.starts[self._scopes.at(self.ticks[:1])[0]]
        return self.run.sites[int(self.run.site[begins])].span

    @cached_property
    def ends(self) -> Ints:
        """The next visit ends an expansion too, unless that is made in a call which the expansion awaits."""
        nest, depths = self._scopes, self.run.calls.depth[self.ticks]
        ends = pick(nest.ends, nest.at(self.ticks), self.run.ticks)
        following = np.append(np.where(np.diff(depths) > 0, self.run.ticks, self.ticks[1:]), [self.run.ticks])
        return ends if self.is_recursion else np.minimum(ends, following)

    @cached_property
    def expansions(self) -> Nest:
        return Nest(self.ticks, self.ends, self.run.ticks)

    def visits(self, count: int | None = None) -> list[LoggedChange]:
        if self.action is not PEEK:
            return self.run.records(self.rows[:count])
        reads, values = self.run.reads, self.run.values
        before = np.searchsorted(self.run.changes.tick, self.ticks) - 0.25  # the changes of the same tick
        rows = zip(
            self.rows[:count].tolist(),
            before.tolist(),
            self.ticks.tolist(),
            self.sources.tolist(),
            strict=False,
        )
        return [
            LoggedChange(
                order, tick, self.site, PEEK, box, values[reads.key[row]][0], values[reads.value[row]]
            )
            for row, order, tick, box in rows
        ]

    @cached_property
    def adds(self) -> Ints:
        """The rows of changes that add something to any container during an expansion."""
        rows = np.flatnonzero(self.run.changes.action == Action.ADD)
        return rows[self.expansions.depth[self.run.changes.tick[rows]] > 0]

    @cached_property
    def gathered(self) -> Ints:
        """Its adds, unless all that it ever puts into another container is the item that it has taken."""
        changes, taken = self.run.changes, self.run.reads if self.action is PEEK else self.run.changes
        elsewhere = self.adds[~np.isin(changes.box[self.adds], [*self.family])]
        owners = self.expansions.at(changes.tick[elsewhere])
        is_new = changes.value[elsewhere] != taken.value[self.rows[owners]]
        return self.adds if is_new.any() else np.setdiff1d(self.adds, elsewhere)

    @cached_property
    def family(self) -> set[int]:
        """Its containers, also those that it never comes to take from, such as the list for the last wave."""
        changes, own = self.run.changes, set(self.sources.tolist()) - {NO_BOX}
        feeding = changes.site[self.adds[np.isin(changes.box[self.adds], [*own])]]
        fed = set(changes.box[self.adds[np.isin(changes.site[self.adds], feeding)]].tolist())
        named = self._given_to_its_variable()
        if self.action in (PEEK, Action.ITERATE):  # such a variable may hold any kind of list
            named &= set(changes.box[self.adds].tolist()) if self.action is not PEEK else set()
        return own | ((fed | named) - set(changes.box[changes.action > Action.ADD].tolist()))

    def _given_to_its_variable(self) -> set[int]:
        run, sets = self.run, self.run.sets
        sites = [
            site
            for site in sets.by_site
            if run.sites[site].name == run.sites[self.site].name
            and run.function_of(site) == run.function_of(self.site)
        ]
        values = (run.values[value] for value in set(sets.value[np.isin(sets.site, sites)].tolist()))
        return {value.box for value in values if type(value) is Ref}

    def arrivals(self, until: int) -> list[LoggedChange]:
        """Everything that is put into its containers up to a tick, as adds."""
        found = []
        for event in self.boxes.history(self.family, until):
            if isinstance(event, LoggedChange):
                if event.action in (Action.ADD, Action.STORE):
                    found.append(event._replace(value=as_item(event.value)))
            elif event.items and not event.is_last and len(event.items) < SAMPLE_TICKS:
                items = (as_item(self.run.values[number]) for number in event.items)
                found += (
                    LoggedChange(event.changes, event.tick, -1, Action.ADD, event.box, -1, item)
                    for item in items
                )
        return found

    @cached_property
    def sample_end(self) -> int:
        later = self.ticks[SAMPLE_VISITS] if len(self.ticks) > SAMPLE_VISITS else self.run.ticks
        return int(min(later, self.ticks[0] + SAMPLE_TICKS)) - 1

    @cached_property
    def is_indirect(self) -> bool:
        """Are cells gathered somewhere else, and moved to its containers only between expansions?"""
        return not self.is_recursion and not self._direct_children

    @cached_property
    def _direct_children(self) -> list[LoggedChange]:
        """Without what a loop began with, or a new container only took over, as in `queue = queue[1:]`."""
        found, known = [], set()
        for add in self.arrivals(self.sample_end):
            is_new = add.site >= 0 or (add.value not in known and add.tick not in self.ticks[:SAMPLE_VISITS])
            if add.value and is_new and self.expansions.depth[add.tick]:
                found.append(add)
            known.add(add.value)
        return found

    @cached_property
    def sample(self) -> list[tuple[LoggedChange, list[LoggedChange]]]:
        """The first visits, each with what its expansion added."""
        visits = [
            visit for visit in self.visits(SAMPLE_VISITS) if visit.tick <= max(self.sample_end, self.ticks[0])
        ]
        if self.is_recursion:
            added = [visit._replace(tick=visit.tick - 1) for visit in visits if visit.tick]
        elif not (added := self._direct_children):
            later = {
                add.value for add in self.arrivals(self.sample_end + SAMPLE_TICKS) if add.tick > self.ticks[0]
            }
            made = self.run.records(self.gathered[self.run.changes.tick[self.gathered] <= self.sample_end])
            added = [add for add in made if add.value and add.value in later]
        children = defaultdict(list)
        for owner, add in zip(self.expansions.at([add.tick for add in added]).tolist(), added, strict=True):
            children[owner].append(add)
        return [(visit, children[number]) for number, visit in enumerate(visits)]

    @cached_property
    def steps(self) -> list[tuple[Item, Item]]:
        """In the sample: an item that was taken, and one that its expansion added."""
        return [(visit.value, child.value) for visit, children in self.sample for child in children]

    @property
    def grows(self) -> bool:
        return bool(self.steps)

    @cached_property
    def adding_sites(self) -> list[Site]:
        """Those in its loop, whether they ran or not."""
        return [site for site in self.run.sites if site.kind.startswith("add") and self.loop.holds(site.span)]

    @property
    def only_empties(self) -> bool:
        """Does it take items, with no code in its loop that could add one?"""
        return self.action is Action.TAKE and not self.adding_sites and len(self.adds) == 0

    def holds_a_visit_of(self, other: "Stream") -> bool:
        return bool(self.expansions.depth[other.ticks].any())


def candidates(boxes: Boxes) -> Iterator[Stream]:
    run, changes, reads = boxes.run, boxes.run.changes, boxes.run.reads
    for site, rows in changes.by_site.items():
        for action, chosen in groups(changes.action[rows]).items():
            if action not in (Action.STORE, Action.ADD):
                yield from _stream(boxes, site, Action(action), rows[chosen])
    for site, rows in reads.by_site.items():
        box, is_item = reads.box[rows[0]], type(run.values[reads.value[rows[0]]]) is tuple
        is_subscript = run.sites[site].kind == "index" and len(run.sites[site].parts) == 1
        if is_item and is_subscript and box != NO_BOX and boxes.kinds[box] == "list":
            yield from _stream(boxes, site, PEEK, rows)


def _stream(boxes: Boxes, site: int, action: Action, rows: Ints) -> Iterator[Stream]:
    """Without markers, such as a None between two waves. There is one visit a tick, and it is in a loop."""
    run = boxes.run
    table = run.reads if action is PEEK else run.changes
    rows = rows[run.convert(table.value[rows], lambda value: type(value) is tuple and bool(value)) > 0]
    rows = rows[np.diff(table.tick[rows], prepend=-1) > 0]
    if not any(each.kind == "recursive" and each.span.holds(run.sites[site].span) for each in run.sites):
        rows = rows[run.turns.depth[table.tick[rows]] > 0]
    stream = Stream(boxes, site, action, rows)
    if len(rows) and not (_only_tidies(stream) or _only_undoes(stream) or _is_fixed(stream)):
        yield stream


def _only_undoes(stream: Stream) -> bool:
    """Does it take an item back as soon as the call that followed its adding has returned, as from a path?"""
    run, changes = stream.run, stream.run.changes
    if stream.action is not Action.TAKE or not run.is_return[stream.ticks[0] - 1]:
        return False
    calls = changes.tick[changes.action == Action.CALL]
    adds = np.flatnonzero((changes.action == Action.ADD) & (changes.box == stream.sources[0]))
    for take in stream.visits(SAMPLE_VISITS):
        began = run.calls.starts[run.calls.at([take.tick - 2])[0]]
        last = run.records(adds[changes.tick[adds] < began][-1:])
        if (
            not run.is_return[take.tick - 1]
            or began not in calls
            or [add.value for add in last] != [take.value]
        ):
            return False
    return True


def _is_fixed(stream: Stream) -> bool:
    """Is it a loop over items that are written out, or over the same few again and again, such as moves?"""
    changes = stream.run.changes
    if stream.action is Action.ITERATE and WRITTEN_OUT.match(stream.run.sites[stream.site].name):
        return True
    if stream.action is not Action.ITERATE or np.isin(changes.box[stream.adds], stream.sources).any():
        return False
    places, values = changes.place[stream.rows], changes.value[stream.rows]
    count = len(np.unique(places))
    return 1 < count == len(set(zip(places.tolist(), values.tolist(), strict=True))) <= len(places) / 2


def _only_tidies(stream: Stream) -> bool:
    """Does it name an item to remove from a set that is no frontier?

    That is so if nothing joins the set, if it loops over something else, or if many lines remove items.
    """
    run, row = stream.run, int(stream.rows[0])
    if stream.action is not Action.TAKE or not run.sites[stream.site].parts:
        return False
    *earlier, take = run.records(np.arange(max(0, row - 4), row + 1))
    came_to = {each.value for each in earlier if each.action is Action.ITERATE and each.box != take.box}
    is_fed = not stream.is_indirect or len(stream.adds) == 0
    takes = (run.changes.box == take.box) & (run.changes.action == Action.TAKE)
    is_one_of_many = len(set(run.changes.site[takes].tolist())) > 2
    return stream.boxes.kinds[take.box] == "set" and (take.value in came_to or not is_fed or is_one_of_many)

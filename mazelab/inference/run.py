"""A Log as numpy arrays, with the shape of its run: which call and which turn of a loop each tick is in."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazelab.log import Action, Column, Log, Ref, Site

Ints = NDArray[Any]
Item = tuple[Any, ...]
WHOLE = {int, bool}
FAR = 2**24  # stands for an index that is no number
FUNCTIONS = "function", "recursive"
ACTIONS = list(Action)


class LoggedChange(NamedTuple):
    """A row of the Log's changes, with its values looked up."""

    row: float  # orders it among the others
    tick: int
    site: int
    action: Action
    box: int
    place: Any
    value: Any


class Nest:
    """Stretches of ticks, of which any two lie apart or one inside the other. Each is [start, end)."""

    def __init__(self, starts: ArrayLike, ends: ArrayLike, ticks: int) -> None:
        self.starts, self.ends, self.span = np.asarray(starts, int), np.asarray(ends, int), ticks + 1
        opened, closed = (np.bincount(each, minlength=self.span) for each in (self.starts, self.ends))
        self.depth = np.cumsum(opened - closed)
        keys = self.depth[self.starts] * self.span + self.starts
        self._order = np.argsort(keys, kind="stable")
        self._keys = keys[self._order]

    def at(self, ticks: ArrayLike) -> Ints:
        """The innermost stretch at each tick, or -1."""
        depth = self.depth[np.asarray(ticks, int)]
        found = np.searchsorted(self._keys, depth * self.span + ticks, "right") - 1
        return np.where(depth > 0, pick(self._order, found), -1)


class Columns:
    """One of the Log's tables as arrays."""

    def __init__(self, table: Any) -> None:
        vars(self).update((name, np.asarray(column, np.int32)) for name, column in table._asdict().items())

    def __getattr__(self, name: str) -> Ints:  # only tells mypy what the columns are
        raise AttributeError(name)

    @cached_property
    def by_site(self) -> dict[int, Ints]:
        return groups(self.site)


class Run:
    def __init__(self, log: Log) -> None:
        self.log, self.sites, self.values = log, log.sites, list(log.values)
        self.site, self.ticks = np.asarray(log.lines.site, np.int32), len(log.lines.site)
        self.sets, self.reads, self.tests, self.changes = map(
            Columns, (log.sets, log.reads, log.tests, log.changes)
        )
        self.is_return = np.zeros(self.ticks, bool)
        self.is_return[np.asarray(log.returns.tick, int)] = True
        self.calls = self._calls()
        self.turns = self._turns()
        self._keys: dict[int, Ints] = {}
        self._numbers: dict[tuple[type, Any], int] = {}

    def _begins(self, *kinds: str) -> Ints:
        is_kind = np.array([site.kind in kinds for site in self.sites], bool)
        return np.flatnonzero(is_kind[self.site] & ~self.is_return)

    def _calls(self) -> Nest:
        starts, returns = self._begins(*FUNCTIONS), np.flatnonzero(self.is_return)
        level = np.cumsum(np.bincount(starts, minlength=self.ticks) - self.is_return)
        ends = next_in_group(level[returns] + 1, returns, level[starts], starts, self.ticks)
        return Nest(starts, ends, self.ticks)

    def _turns(self) -> Nest:
        """A turn of a loop lasts until its call comes to a line that stands no deeper than the loop."""
        starts, call = self._begins("loop"), self.calls.at(np.arange(self.ticks))
        depth = np.array([site.depth for site in self.sites], int)[self.site]
        ends = pick(self.calls.ends, call[starts], self.ticks)
        for own, chosen in groups(depth[starts]).items():
            closing, loops = np.flatnonzero((depth <= own) & ~self.is_return), starts[chosen]
            ends[chosen] = next_in_group(call[closing], closing, call[loops], loops, ends[chosen])
        return Nest(starts, ends, self.ticks)

    @cached_property
    def sets_by_name(self) -> dict[str, Ints]:
        """The rows of the sets, with the variables in the order in which they first get a value."""
        parts = defaultdict(list)
        for site, rows in sorted(self.sets.by_site.items(), key=lambda pair: int(pair[1][0])):
            parts[self.sites[site].name].append(rows)
        return {name: np.sort(np.concatenate(rows)) for name, rows in parts.items()}

    def function_of(self, site: int) -> Site | None:
        """The innermost one that a site stands in."""
        span = self.sites[site].span
        return next(
            (each for each in reversed(self.sites) if each.kind in FUNCTIONS and each.span.holds(span)), None
        )

    def indices(self, site: Site, key: Item) -> str:
        """As text, with what stands between them in the code, such as `][` or a comma."""
        gaps = (
            self.log.text(one._replace(start=one.end, end=other.start)) for one, other in pairwise(site.parts)
        )
        between = ["][" if "][" in gap else gap for gap in gaps]
        return "".join(repr(index) + gap for index, gap in zip(key, [*between, ""], strict=False))

    def number(self, value: Any) -> int:
        """The place of a value in `values`, which need not have been in the Log."""
        if not self._numbers:
            self._numbers = {(type(each), each): n for n, each in enumerate(self.values)}
        if (type(value), value) not in self._numbers:
            self._numbers[type(value), value] = len(self.values)
            self.values.append(value)
        return self._numbers[type(value), value]

    def convert(self, numbers: Ints, function: Callable[[Any], Any]) -> Ints:
        """Apply a function to these values, once for each that is different."""
        is_used = np.zeros(len(self.values), bool)
        is_used[numbers] = True
        results = [function(self.values[number]) for number in np.flatnonzero(is_used).tolist()]
        converted: Ints = np.array(results, int)[(np.cumsum(is_used) - 1)[numbers]]
        return converted

    def key_numbers(self, keys: Ints, length: int) -> Ints:
        """A line for each number in these keys. They are FAR for a key that has not so many whole numbers."""
        table = self._keys.setdefault(length, np.full((len(self.log.values), length), -FAR))
        is_new = np.zeros(len(table), bool)
        is_new[keys] = table[keys, 0] == -FAR
        if is_new.any():
            items = [as_item(self.values[number]) for number in np.flatnonzero(is_new).tolist()]
            if {*map(len, items)} != {length} or not is_whole(tuple(chain(*items)), length * len(items)):
                items = [item if is_whole(item, length) else (FAR,) * length for item in items]
            table[is_new] = items
        return table[keys].T

    def records(self, rows: Ints) -> list[LoggedChange]:
        table, value = self.changes, self.values.__getitem__
        return list(
            map(
                LoggedChange,
                rows.tolist(),
                table.tick[rows].tolist(),
                table.site[rows].tolist(),
                map(ACTIONS.__getitem__, table.action[rows].tolist()),
                table.box[rows].tolist(),
                map(value, table.place[rows].tolist()),
                map(value, table.value[rows].tolist()),
            )
        )


def as_item(value: Any) -> Item:
    """The numbers in a value, or in a subscript's indices, without the brackets round them."""
    if type(value) is not tuple:
        return value.item if type(value) is Ref else (value,) if type(value) in (int, float, str) else ()
    if tuple in map(type, value):
        return tuple(
            number for part in value for number in (as_item(part) if type(part) is tuple else (part,))
        )
    return value


def counts_on(old: Any, new: Any) -> bool:
    """As a distance does, or a route that is written in letters."""
    if isinstance(old, str) and isinstance(new, str):
        return len(new) == len(old) + 1 and new.startswith(old)
    return type(old) is type(new) is int and new == old + 1


def counts_up(keys: list[Item]) -> bool:
    """Are they 0, 1, 2 and so on, as those of `dx[i]` are for one cell?"""
    return keys == [(n,) for n in range(len(keys))]


def is_whole(key: Item, length: int) -> bool:
    return (
        len(key) == length
        and WHOLE.issuperset(map(type, key))
        and -FAR < min(key, default=0) <= max(key, default=0) < FAR
    )


def groups(keys: Ints) -> dict[int, Ints]:
    """The places at which each key stands, in order."""
    order = np.argsort(keys, kind="stable")
    firsts = np.flatnonzero(np.diff(keys[order], prepend=keys.min(initial=0) - 1))
    return dict(zip(keys[order[firsts]].tolist(), np.split(order, firsts[1:]), strict=False))


def pick(values: Ints, places: Ints, default: int = -1) -> Ints:
    """values[places], where a place of -1 gives the default."""
    return np.append(values, [default])[places]


def latest(ticks: Ints, now: Ints) -> Ints:
    """For each of `now`, the last of these rising ticks that is not later; or -1."""
    return np.searchsorted(ticks, now, "right") - 1


def next_in_group(group: Ints, ticks: Ints, own_group: Ints, now: Ints, default: ArrayLike) -> Ints:
    """For each of `now`, the first later one of `ticks` that is in the same group."""
    keys = np.sort((group.astype(int) << 32) + ticks)
    found = np.append(keys, [-(1 << 62)])[np.searchsorted(keys, (own_group.astype(int) << 32) + now, "right")]
    return np.where(found >> 32 == own_group, found & 0xFFFFFFFF, default)


def column(values: Iterable[int] | Ints) -> Column:
    """As a Trace holds it."""
    if isinstance(values, np.ndarray):
        return array("i", values.astype(np.int32, copy=False).tobytes())
    return array("i", values)

"""Replay the pushes and takes of each stream, to learn when every cell joined and left."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from heapq import merge
from typing import Any

from mazelab.grid import Cell
from mazelab.tracing.ops import Key, Kind, Op
from mazelab.tracing.roles import Stream
from mazelab.tracing.timeline import Expansion, Timeline, tick_of
from mazelab.tracing.trace import NEVER, Lane


@dataclass(slots=True, eq=False)
class Entry:
    """One stay of a cell in a frontier."""

    cell: Cell
    rest: Key  # the item's other numbers
    push: Op
    parent: "Entry | None"
    lane: int
    search: int
    depth: int  # cells on the route by which it came
    taken: int = NEVER
    left: int = NEVER
    number: int = -1
    rank: int = 0
    distance: Any = None
    state: Key = ()  # `rest` without the distance
    layer: int = 0


@dataclass
class Frontiers:
    timeline: Timeline
    owners: list[Expansion | None]
    lanes: list[Lane] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    expanded: dict[Expansion, Entry] = field(default_factory=dict)
    searches: int = 0

    def replay(self, stream: Stream) -> None:
        first, how = len(self.entries), stream.visits[0]
        kind = self._replay_calls(stream) if how[0] is Kind.CALL else self._replay_takes(stream)
        entries = self.entries[first:]
        if kind == "heap":
            entries.sort(key=lambda entry: entry.push[4])
        for rank, entry in enumerate(entries):
            entry.rank = -rank if kind == "deque" and entry.push[0] is Kind.ADD_LEFT else rank
        self.lanes.append(Lane(kind, self.timeline.sites[how[1]].text))

    def _join(self, stream: Stream, push: Op, parent: Entry | None, search: int) -> Entry:
        cell, rest = stream.place.cell(push[4]), stream.place.rest(push[4])
        search, depth = (parent.search, parent.depth + 1) if parent else (search, 1)
        self.entries.append(Entry(cell, rest, push, parent, len(self.lanes), search, depth))
        return self.entries[-1]

    def _parent(self, expansion: Expansion | None) -> Entry | None:
        entry = self.expanded.get(expansion) if expansion else None
        return entry if entry and entry.lane == len(self.lanes) else None

    def _replay_calls(self, stream: Stream) -> str:
        for visit in stream.visits:
            if expansion := self.owners[visit[2]]:
                parent = self._parent(expansion.outer)
                self.searches += parent is None
                entry = self.expanded[expansion] = self._join(stream, visit, parent, self.searches - 1)
                entry.taken, entry.left = (
                    visit[2],
                    expansion.end if expansion.end < len(self.owners) else NEVER,
                )
        return "call stack"

    def _replay_takes(self, stream: Stream) -> str:
        waiting: dict[Key, deque[Entry]] = defaultdict(deque)
        arrivals: deque[Entry] = deque()  # those that have left are dropped when they reach an end
        seeded: dict[int, int] = {}  # a search for each container that was seeded since the last take
        oldest = newest = True
        end = stream.visits[0][5]
        removals = _removals(stream, self.timeline)

        def join(push: Op, parent: Entry | None) -> Entry:
            if parent is None and id(push[3]) not in seeded:
                if not seeded:  # a new search: what the last one left waiting is abandoned
                    for entry in arrivals:
                        entry.left = min(entry.left, push[2]) if entry.parent else entry.left
                seeded[id(push[3])], self.searches = self.searches, self.searches + 1
            entry = self._join(stream, push, parent, seeded.get(id(push[3]), 0))
            waiting[push[4]].append(entry)
            arrivals.append(entry)
            return entry

        for op in merge(stream.visits, stream.pushes, removals, key=tick_of):
            if op[0] in (Kind.ADD, Kind.ADD_LEFT):
                join(op, self._parent(self.owners[op[2]]) if op[2] >= 0 else None)
                continue
            copies = waiting[op[4]]
            while copies and copies[0].left < NEVER:
                copies.popleft()
            if not copies:  # we did not see it join
                join(op, None)
            while arrivals[0].left < NEVER:
                arrivals.popleft()
            while arrivals[-1].left < NEVER:
                arrivals.pop()
            from_rear = arrivals[-1] is copies[-1] and (
                end == "right" or not oldest or arrivals[0] is not copies[0]
            )
            entry = copies[-1] if from_rear else copies[0]
            if op[1] == stream.visits[0][1] and (expansion := self.owners[op[2]]):
                oldest, newest = oldest and entry is arrivals[0], newest and entry is arrivals[-1]
                entry.taken, self.expanded[expansion] = min(entry.taken, op[2]), entry
                seeded.clear()
            if op[0] is Kind.TAKE or not removals:
                entry.left = op[2]
                copies.pop() if from_rear else copies.popleft()
        added = (entry for entry in self.entries if entry.parent and entry.lane == len(self.lanes))
        return _kind(end, {entry.push[0] for entry in added}, oldest, newest)


def _removals(stream: Stream, timeline: Timeline) -> list[Op]:
    """Code that looks at `stack[-1]` leaves the item there, and takes it out at another site."""
    if stream.visits[0][0] is not Kind.READ:
        return []
    boxes = {id(visit[3]) for visit in stream.visits}
    return [op for op in timeline.ops if op[0] is Kind.TAKE and id(op[3]) in boxes]


def _kind(end: Any, sides: set[Kind], oldest: bool, newest: bool) -> str:
    """`end` is where cells are taken, and `sides` is how neighbours are added."""
    if end == "least":
        return "heap"
    if len(sides) > 1 and end == "left":
        return "deque"
    if oldest and newest:  # there was never a choice, so go by the ends that were used
        return "stack" if end == ("left" if sides == {Kind.ADD_LEFT} else "right") else "queue"
    return "queue" if oldest else "stack" if newest else "frontier"

"""The learner's search, as cells and costs that can be set beside a right one's."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from mazelab.grid import Board, Cell
from mazelab.inference.trace import NEVER, Trace
from mazelab.problems.flood import Reach

REFUSALS = ("outside", "wall", "seen", "refused")


class Visit(NamedTuple):
    entry: int
    cell: Cell
    cost: int  # of the route by which it came
    tick: int  # at which it joined
    broken: int = 0  # the walls on that route


class Searches:
    """What all the searches of a run did with each entry of their frontiers."""

    def __init__(self, trace: Trace, board: Board) -> None:
        self.trace, self.board = trace, board
        self.seed: list[int] = []  # the entry that each one's route begins with
        for entry, parent in enumerate(trace.entries.parent):
            self.seed.append(self.seed[parent] if 0 <= parent < entry else entry)
        # The step that turns away, or stops at, an entry's neighbour; or the entry itself, for None.
        self.verdicts: dict[tuple[int, Cell | None], int] = {}
        for step in range(len(trace)):
            if trace.event(step) in (*REFUSALS, "stop"):
                self.verdicts[trace.steps.entry[step], trace.target(step)] = step
        self.parents = set(trace.entries.parent)
        self.kept = {entry for entry in trace.order if entry in self.parents or not self._is_dropped(entry)}
        self.cells = set(map(trace.cell, range(len(self.seed))))

    def _is_dropped(self, entry: int) -> bool:
        """Some code adds every neighbour, and asks about it only when it is taken."""
        step = self.verdicts.get((entry, None))
        return step is not None and self.trace.event(step) != "stop"

    def is_waiting(self, entry: int) -> bool:
        return self.trace.entries.taken[entry] == NEVER

    def is_done_with(self, entry: int) -> bool:
        """Has each neighbour had its turn? The last entry, and any call, may have been cut short."""
        is_call = self.trace.lanes[self.trace.entries.lane[entry]].kind == "call stack"
        return entry in self.kept and entry != self.trace.order[-1] and not is_call


class Beside:
    """The part of a run that begins where one right search does. `measures`: do costs matter?"""

    def __init__(self, run: Searches, right: Reach, measures: bool) -> None:
        self.run, self.trace, self.right, self.measures = run, run.trace, right, measures
        starts, table = set(right.starts), run.trace.entries
        entries = [entry for entry, seed in enumerate(run.seed) if self.trace.cell(seed) in starts]
        self.later: list[int] = []  # entries of further searches, where one search must do it all
        if not measures:
            first = next((table.search[entry] for entry in entries if entry in run.kept), None)
            self.later = [entry for entry in entries if table.search[entry] != first and entry in run.kept]
            entries = [entry for entry in entries if table.search[entry] == first]
        self.visits: dict[int, Visit] = {}
        self.at: dict[Cell, list[Visit]] = defaultdict(list)
        for entry in entries:
            cell, parent = self.trace.cell(entry), self.visits.get(table.parent[entry])
            if parent and right.is_weighted:  # a waiting cell's cost may since have been lowered
                parent = min(self.at[parent.cell], key=lambda visit: visit.cost)
            cost = parent.cost + self.price(cell) if parent else 0
            broken = (parent.broken if parent else 0) + (0 if run.board.is_floor(cell) else 1)
            self.visits[entry] = Visit(entry, cell, cost, max(table.joined[entry], 0), broken)
            self.at[cell].append(self.visits[entry])
        taken = {visit.cell for visit in self.visits.values() if visit.entry in run.kept}
        self.best: dict[Cell, float] = defaultdict(lambda: inf)
        for entry, cell, cost, *_ in self.visits.values():
            if entry in run.kept or (run.is_waiting(entry) and cell not in taken):
                self.best[cell] = min(self.best[cell], cost)

    def price(self, cell: Cell) -> int:
        return 0 if self.right.is_free(cell) else 1

    def that_count(self) -> list[Visit]:
        """Those that the search went on with, and a goal that it was about to."""
        return [
            visit
            for entry, visit in self.visits.items()
            if entry in self.run.kept or (visit.cell in self.right.goals and self.run.is_waiting(entry))
        ]

    def parent(self, visit: Visit) -> Visit | None:
        return self.visits.get(self.trace.entries.parent[visit.entry])

    def lacks(self, cell: Cell) -> bool:
        """Should the search have reached this cell, or reached it more cheaply?"""
        if cell not in self.right.cost:
            return False
        return self.best[cell] > self.right.cost[cell] if self.measures else self.best[cell] == inf

    def should_go(self, visit: Visit, cell: Cell) -> bool:
        """Would a right search get something from this step that this search never gets?"""
        is_floor = self.run.board.is_floor(cell)
        if self.right.hammers and visit.broken + (not is_floor) > self.right.hammers:
            return False
        if (
            self.right.hammers
            and is_floor
            and not visit.broken
            and all(other.broken for other in self.at[cell])
        ):
            return True
        is_next = visit.cost + self.price(cell) == self.right.cost.get(cell) or not self.measures
        return is_next and self.lacks(cell) and (self.right.is_main or cell not in self.run.cells)

    @property
    def is_complete(self) -> bool:
        return self.trace.finished and not any(map(self.lacks, self.right.cost))

    def arrivals(self) -> Iterator[Visit]:
        """Each goal that was found. If the search stopped at sight of one, its entry is the cell before."""
        for visit in self.visits.values():
            if visit.cell in self.right.goals and self.best[visit.cell] in (visit.cost, inf):
                yield visit
        for (entry, cell), step in self.run.verdicts.items():
            if (
                cell
                and cell in self.right.goals
                and entry in self.visits
                and self.trace.event(step) == "stop"
            ):
                yield Visit(entry, cell, self.visits[entry].cost + self.price(cell), self.trace.tick(step))

"""A program may search many times: for each region, each day of a simulation, or each choice."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from mazelab.grid import Cell
from mazelab.inference.frontier import Entry
from mazelab.inference.run import column
from mazelab.inference.trace import NEVER, Trace
from mazelab.log import Column


def find_rounds(entries: list[Entry], changes: Iterable[int]) -> Column:
    """When the picture is wiped: at a search that takes a cell which an earlier one of its kind has taken.

    `changes` are the ticks from which another table is the grid. Searches that overlap in time share a round.
    """
    searches = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.joined):
        searches[entry.search].append(entry)
    rounds, busy_until, new_grids = [], -1, set(changes)
    covered: set[tuple[int, Cell]] = set()
    for own in searches.values():
        cells = {(entry.lane, entry.cell) for entry in own}
        begins = own[0].joined
        if covered and begins > busy_until and (begins in new_grids or not covered.isdisjoint(cells)):
            rounds.append(begins)
            covered = set()
        covered |= cells
        busy_until = max([busy_until, *(entry.taken for entry in own if entry.taken != NEVER)])
    return column(sorted({*rounds, *(tick for tick in new_grids if tick > busy_until)}))


def first_steps(trace: Trace) -> Column:
    """The step at which each search begins, if there are several. One that is refused its start is none."""
    entries, search = np.asarray(trace.steps.entry), np.asarray(trace.entries.search)
    steps = np.flatnonzero(entries >= 0)
    numbers, first = np.unique(search[entries[steps]], return_index=True)
    is_real = np.isin(numbers, search[np.asarray(trace.entries.refused or np.zeros_like(search)) == 0])
    found = np.sort(steps[first[is_real]])
    return column(found) if len(found) > 1 else ()

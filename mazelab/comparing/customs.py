"""What the reference does on an input that it was not written for.

An accepted program is only known to be right on allowed inputs. On others it rarely crashes: it steps off the
grid, forgets one of two starts, or sets out from a wall. We trust no answer that it reaches in such a way,
unless it does the same on a sample.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from mazelab.grid import Cell
from mazelab.inference.follow import follow
from mazelab.inference.trace import Trace
from mazelab.log import Action, Log
from mazelab.running.program import Job
from mazelab.running.runner import Runner
from mazelab.submission import own

MOST_STUDIED = 30_000  # of each recording


class Conduct(NamedTuple):
    """Of one run."""

    ran: set[int]  # sites
    odd: set[int]  # those that used a negative index, or forgot a place
    starts: set[str]  # the symbols on which the first search began
    walls: set[str]  # those that no search went on to
    floors: set[str]
    inner_starts: set[Cell]  # where it began, but for corners


class Customs:
    def __init__(self, reference: Runner, samples: list[Job]) -> None:
        self.reference, self.samples = reference, samples

    @cached_property
    def usual(self) -> Conduct:
        runs = map(self._conduct, self.samples)
        return Conduct(*(set().union(*sets) for sets in zip(*runs, strict=True)))

    def are_kept(self, job: Job) -> bool:
        usual, now = self.usual, self._conduct(job)
        starts_in_a_wall = now.starts & (usual.walls - usual.floors - usual.starts)
        return not starts_in_a_wall and not now.odd & (usual.ran - usual.odd)

    def begins_off_the_corners(self, jobs: Iterable[Job]) -> bool:
        """Does it, on a sample or on one of these?"""
        return bool(self.usual.inner_starts) or any(self._conduct(job).inner_starts for job in jobs)

    def _conduct(self, job: Job) -> Conduct:
        replay, trace = own.to_trace(job), Trace("", None)
        _, log = self.reference.record(replay.job._replace(limit=MOST_STUDIED))
        follow(trace, log, given=replay.given)
        ran, odd = {*log.reads.site, *log.changes.site, *log.sets.site}, {*_wrapping(log), *_forgetting(log)}
        if not trace.ground or not trace.board:
            return Conduct(ran, odd, set(), set(), set(), set())
        entries, (rows, cols) = trace.entries, trace.board.shape
        firsts = (e for e, parent in enumerate(entries.parent) if parent < 0 and not entries.search[e])
        cells = set(filter(trace.board.inside, map(trace.cell, firsts)))
        starts = [trace.ground.cells.first[y * cols + x] for y, x in cells]
        begun, walls, floors = (
            {*map(trace.text, values)} for values in (starts, trace.ground.barred, trace.ground.shaded)
        )
        return Conduct(ran, odd, begun, walls, floors, cells - {*product((0, rows - 1), (0, cols - 1))})


def _wrapping(log: Log) -> Iterator[int]:
    for table in (log.reads, log.changes):
        for site, number in set(zip(table.site, table.key, strict=True)):
            key = log.values[number] if log.sites[site].kind == "index" else None
            if key and any(type(index) is int and index < 0 for index in key):
                yield site


def _forgetting(log: Log) -> Iterator[int]:
    """Sites such as `if cell == "S": start = y, x` that run twice, with no search in between."""
    tests, sets, changes = log.tests, log.sets, log.changes
    found = zip(tests.tick, tests.site, tests.outcome, strict=True)
    after_a_find = {tick + 1 for tick, site, is_true in found if is_true and log.sites[site].name == "=="}
    notes = [
        (tick, site, -1)
        for tick, site in zip(sets.tick, sets.site, strict=True)
        if tick in after_a_find and log.sites[site].kind == "variable"
    ]
    for tick, site, action, _, _, value, _, key in zip(*changes, strict=True):
        if action == Action.STORE and type(log.values[value]) is tuple:
            notes.append((tick, site, key))
        elif action in (Action.TAKE, Action.TAKE_LEAST, Action.CALL):
            notes.append((tick, -1, -1))
    noted: set[tuple[int, int]] = set()
    for _, site, key in sorted(notes):
        if site < 0:
            noted.clear()
        elif (site, key) in noted:
            yield site
        noted.add((site, key))

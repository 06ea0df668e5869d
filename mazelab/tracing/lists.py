"""For code with no search: what each of its lists holds after each line, read from the running code."""

import inspect
import reprlib
from collections import deque
from collections.abc import Iterable
from itertools import islice
from types import FrameType
from typing import Any

from mazelab.tracing.record import Recorder
from mazelab.tracing.rewrite import Site
from mazelab.tracing.trace import Table

MOST_ITEMS, MOST_ROWS = 24, 10  # that are shown of one list
MOST_READ = 400_000  # items in a whole run; after that, no list is shown
MOST_LINES = 20_000  # a longer run in which no search was found is not repeated to read its lists
CONTAINERS = list, deque, set, dict
SHORT = reprlib.Repr()
SHORT.maxstring = SHORT.maxlong = SHORT.maxother = 14


class ListRecorder(Recorder):
    """Reading every list after every line is slow, so a search is recorded without this."""

    def __init__(self, sites: list[Site], limit: int) -> None:
        super().__init__(sites, limit)
        self.line = self._line
        self.changes: dict[str, list[tuple[int, Table | None]]] = {}  # by name; None where it is gone
        self._frame: FrameType | None = None  # of the line that is running
        self._items_read = 0

    def _line(self, site: int) -> None:
        self.read_lists()
        self.ticks.append(site)
        if site >= 0:
            self._frame = _own_frame(inspect.currentframe(), self.sites[site].file)
        elif self._frame:  # a return, so the line that runs on is the caller's
            self._frame = _own_frame(self._frame.f_back, self.sites[~site].file)

    def read_lists(self) -> None:
        """Note the lists as they are now, at the end of the last tick."""
        tables = _tables(self._frame) if self._frame and self._items_read < MOST_READ else {}
        self._items_read += sum(len(row) + 5 for table in tables.values() for row in table.rows)
        for name in tables | self.changes:
            changes = self.changes.setdefault(name, [])
            if not changes or changes[-1][1] != tables.get(name):
                changes.append((len(self.ticks) - 1, tables.get(name)))


def _own_frame(frame: FrameType | None, file: str) -> FrameType | None:
    """The innermost frame in this file that is no comprehension or lambda."""
    while frame:
        name = frame.f_code.co_name
        if frame.f_code.co_filename == file and (name == "<module>" or name.isidentifier()):
            break
        frame = frame.f_back
    return frame


def _tables(frame: FrameType) -> dict[str, Table]:
    used = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    return {
        name: _table(value)
        for name, value in (used | dict(frame.f_locals)).items()
        if isinstance(value, CONTAINERS) and not name.startswith("__")
    }


def _table(box: Any) -> Table:
    if isinstance(box, dict):
        pairs = (f"{SHORT.repr(key)}: {SHORT.repr(value)}" for key, value in box.items())
        return Table("set", (_cut(pairs, len(box)),))
    if isinstance(box, set):
        return Table("set", (_row(box),))
    if box and all(isinstance(row, list) for row in islice(box, MOST_ROWS)):
        rows = tuple(map(_row, islice(box, MOST_ROWS)))
        return Table("grid", (*rows, ("…",)) if len(box) > MOST_ROWS else rows)
    return Table("list", (_row(box),))


def _row(items: Any) -> tuple[str, ...]:
    return _cut(map(SHORT.repr, items), len(items))


def _cut(texts: Iterable[str], count: int) -> tuple[str, ...]:
    shown = tuple(islice(texts, MOST_ITEMS))
    return (*shown, "…") if count > MOST_ITEMS else shown

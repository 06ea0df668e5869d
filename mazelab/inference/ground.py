"""The code's own grid through the whole run: which table each search walks, and what that holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mazelab.inference.arrays import array_title
from mazelab.inference.boxes import Overwrite
from mazelab.inference.frontier import Entry, Frontier
from mazelab.inference.grids import Extent, Grids, Spread
from mazelab.inference.lays import InputGrid, Lay, TableInUse, area, blank_board, slots
from mazelab.inference.run import Ints, Item, as_item, column, groups, is_whole, latest, pick
from mazelab.inference.survey import Walk
from mazelab.inference.texts import Texts
from mazelab.inference.timeline import Timeline
from mazelab.inference.trace import BLANK, Array, OwnGrid, Variable
from mazelab.inference.variables import bindings
from mazelab.log import ABSENT, NO_BOX

LONGEST_OPEN = 1000  # a side of a grid that is only a set of cells
FEW_NUMBERS = 3  # more are heights or costs, and are all shaded by their size
MOST_READINGS = 300  # of a table whose rows are replaced; after that its cells are drawn empty


class Stint(NamedTuple):
    """From this tick on, one table is the grid."""

    tick: int
    sheet: TableInUse
    lay: Lay
    name: str


class Bump(NamedTuple):
    """A cell was turned away by a test of nothing but its symbol."""

    tick: int
    cell: int  # counted row by row


class Tracker:
    def __init__(
        self, searches: list[tuple[Walk, Frontier]], given: Sequence[InputGrid], texts: Texts
    ) -> None:
        self.boxes, self.run, self.texts = searches[0][1].stream.boxes, searches[0][1].run, texts
        self.given, self.stints, self.misses_a_copy = given, list[Stint](), False
        self.parents = {
            entry.parent for _, frontier in searches for entry in frontier.entries if entry.parent
        }
        self.reach = np.max([(0, 0), *(entry.cell for entry in self.parents)], axis=0) + 1
        self.takes = np.sort(np.concatenate([frontier.stream.ticks for _, frontier in searches]))
        uses = [use for walk, frontier in searches for use in self._uses(walk, frontier)]
        for tick, sheet, walk in [*sorted(uses, key=lambda use: use[0]), *self._last_use(searches[-1][0])]:
            self._begin(tick, sheet, walk)
        shape = np.max([stint.lay.shape for stint in self.stints], axis=0).tolist()
        self.board = blank_board(tuple(shape), searches[0][1].place.pitch)
        self.empty = texts[" "]
        self.shown = np.full(self.board.shape[0] * self.board.shape[1], BLANK)
        self.changes: list[tuple[int, int, int]] = []  # tick, cell and value
        self.first = self.shown
        for stint, end in zip(
            self.stints, [*(each.tick for each in self.stints[1:]), self.run.ticks], strict=True
        ):
            self._follow(stint, end)
        self.timeline = Timeline(self.first, self.changes)

    def _uses(self, walk: Walk, frontier: Frontier) -> Iterator[tuple[int, TableInUse, Walk]]:
        """For each search, the table that it first looks at; or else the one that has its name then.

        And each table that takes its place between two expansions, as when every wave makes a new one.
        """
        run, stream, name = self.run, walk.stream, walk.table.name
        ticks, boxes = stream.ticks.copy(), self._named(name, stream.ticks)
        is_touched, has_one_each = np.zeros(len(ticks), bool), True
        sites = [number for number, site in enumerate(run.sites) if site.name == name]
        for table, roots in ((run.changes, run.changes.root), (run.reads, run.reads.box)):
            rows = np.flatnonzero(np.isin(table.site, sites) & (roots != NO_BOX))
            every = stream.expansions.at(table.tick[rows])
            has_one_each &= not ((np.diff(every) == 0) & (np.diff(roots[rows]) != 0) & (every[1:] >= 0)).any()
            owners, first = np.unique(every, return_index=True)
            owners, rows = owners[owners >= 0], rows[first[owners >= 0]]
            ticks[owners], boxes[owners], is_touched[owners] = table.tick[rows], roots[rows], True
        begins = {entry.search: entry.joined for entry in reversed(frontier.entries)}
        opens = {entry.search: entry.taken for entry in reversed(frontier.expanded)}
        visits: dict[int, int] = {}
        for visit in np.argsort(~is_touched, kind="stable").tolist():
            visits.setdefault(frontier.expanded[visit].search, visit)
        firsts = {visit: self._free_from(begins[search], opens[search]) for search, visit in visits.items()}
        touched = np.flatnonzero(is_touched)
        others = {*touched[1:][np.diff(boxes[touched]) != 0].tolist()} - firsts.keys()
        if others:  # then an expansion that never looks at its table may have one of its own too
            others = {*(np.flatnonzero(np.diff(boxes)) + 1).tolist()} - firsts.keys()
        later = {visit: int(stream.ticks[visit]) for visit in sorted(others)}
        # A copy is missed if an expansion has several, or has a text, which is logged only when it is read.
        self.misses_a_copy |= NO_BOX in boxes[[*later]] if has_one_each else bool(later)
        for visit, since in (
            firsts | later if has_one_each and len(later) < MOST_READINGS else firsts
        ).items():
            if boxes[visit] != NO_BOX:
                yield since, walk.table.sheet._replace(box=int(boxes[visit]), used=int(ticks[visit])), walk

    def _free_from(self, seeded: int, taken: int) -> int:
        """A search has the picture from its first cell on; but if others go on meanwhile, from its turn."""
        first, last = np.searchsorted(self.takes, [seeded, taken])
        return seeded if first == last else taken - 1

    def _named(self, name: str, ticks: Ints) -> Ints:
        since, boxes = bindings(self.run, name)
        return pick(boxes, latest(since, ticks), NO_BOX)

    def _last_use(self, walk: Walk) -> Iterator[tuple[int, TableInUse, Walk]]:
        """The last step shows what the name stands for in the end, searched or not."""
        last = self.run.ticks - 1
        (box,) = self._named(walk.table.name, np.array([last])).tolist()
        if box != NO_BOX and last > walk.stream.ticks[-1]:
            yield last, walk.table.sheet._replace(box=box, used=last + 1), walk

    def _begin(self, tick: int, sheet: TableInUse, walk: Walk) -> None:
        last = self.stints[-1] if self.stints else None
        is_same = last is not None and last.sheet.box == sheet.box
        may_be_refilled = walk.lay.is_cropped and len(self.given) > 1  # for each test case
        if last and is_same and not may_be_refilled and last.sheet.lengths == sheet.lengths:
            return
        lay = walk.lay if sheet == walk.table.sheet else sheet.lay_like(walk.lay, self.given)
        if lay is None and last is None:
            lay, sheet = walk.lay, walk.table.sheet
        elif lay is None and last and sheet.used < self.run.ticks:  # such as a set that is now empty
            lay = last.lay
        if lay and lay.is_open and len(lay.shape) == 2:  # it reaches as far as the searches do
            lay = lay._replace(shape=tuple(np.clip(self.reach, lay.shape, LONGEST_OPEN).tolist()))
        if lay and not (last and is_same and lay.shape == last.lay.shape):
            self.stints.append(Stint(tick, sheet, lay, walk.table.name))

    def _follow(self, stint: Stint, end: int) -> None:
        """Read the table whole, and then apply its changes. If a row is replaced, read it whole again."""
        tick, known = stint.tick, max(stint.tick, stint.sheet.known)
        for _ in range(MOST_READINGS):
            spread = stint.sheet.spread(known)
            history = self._history(stint.sheet, spread, tick, known, end)
            if history is None:
                break
            edits, again = history
            keys = np.array([key for key, _ in edits], int).reshape(-1, stint.sheet.length)
            cells = slots(keys, stint.lay, self.board).tolist()
            values = np.array([(edit.old, edit.new) for _, edit in edits], int).reshape(-1, 2)
            olds, news = (self._symbols(each, stint.sheet).tolist() for each in values.T)
            rows = [
                row
                for row in zip((edit.tick for _, edit in edits), cells, olds, news, strict=True)
                if row[1] >= 0
            ]
            self._show(tick, stint, spread, {cell: old for at, cell, old, _ in reversed(rows) if at <= known})
            for at, cell, _, new in rows:
                self.changes.append((at, cell, new))
                self.shown[cell] = new
            if again >= end:
                return
            tick = known = again
        self._show(tick, stint, None, {})

    def _history(
        self, sheet: TableInUse, spread: Spread, tick: int, known: int, end: int
    ) -> tuple[list[tuple[Item, Overwrite]], int] | None:
        """Each change with its key, until it must be read again; and when that is. None if any is missed."""
        paths, changes = defaultdict(list), self.run.changes
        for row in spread.rows:
            paths[row.box].append(row.path)
        parts = {sheet.box, *(box for row in spread.rows for box in (row.box, *row.outer) if box is not None)}
        rereads = (
            each.tick for box in parts - paths.keys() for each in self.boxes.contents[box] if not each.is_last
        )
        again, edits = min([end, *(at for at in rereads if at > known)]), []
        for edit in self.boxes.edits(parts, sheet.by_members):
            is_cell = edit.place is not None and edit.box in paths
            if is_cell and edit.was_missed:
                return None
            if known < edit.tick < again and not is_cell:
                again = edit.tick
            elif tick < edit.tick < again and is_cell:
                keys = (path + as_item(edit.place) for path in paths[edit.box])
                edits += [(key, edit) for key in keys if is_whole(key, sheet.length)]
        first, last = np.searchsorted(changes.tick, [known + 1, again])
        if not parts.issuperset(changes.box[first:last][changes.root[first:last] == sheet.box].tolist()):
            return None
        return [(key, edit) for key, edit in edits if edit.tick < again], again

    def _symbols(self, values: Ints, sheet: TableInUse) -> Ints:
        is_set = sheet.by_members or self.boxes.kinds[sheet.box] == "set"
        shown = self.run.convert(
            values, lambda value: self.texts["in"] if is_set and value is True else self.texts.of_cell(value)
        )
        return np.where(shown == BLANK, self.empty, shown)

    def _show(self, tick: int, stint: Stint, spread: Spread | None, undone: dict[int, int]) -> None:
        """`undone` has the earlier values of cells that had changed by the time that the table was read."""
        shown = np.full(len(self.shown), BLANK)
        shown[area(stint.lay.shape, self.board)] = self.empty
        if spread:
            cells = slots(spread.keys, stint.lay, self.board)
            shown[cells[cells >= 0]] = self._symbols(spread.values[cells >= 0], stint.sheet)
        shown[[*undone]] = [*undone.values()]
        if self.first is self.shown:
            self.first = shown.copy()
        else:
            self.changes += [
                (tick, cell, int(shown[cell])) for cell in np.flatnonzero(shown != self.shown).tolist()
            ]
        self.shown = shown

    def grids(self) -> Grids:
        """The board has one character for each cell of the first grid."""
        names = list(self.texts)
        values, inverse = np.unique(self.first, return_inverse=True)
        texts = (str(value) if value >= 0 else names[~value] or " " for value in values.tolist())
        letters = np.array([text if len(text) == 1 and text != "\0" else "?" for text in texts])[inverse]
        board = self.board._replace(rows=tuple(map("".join, letters.reshape(self.board.shape).tolist())))
        extents = [Extent(stint.tick, stint.lay.shape) for stint in self.stints]
        return Grids(self.boxes, board, extents, {stint.sheet.box: stint.lay.place for stint in self.stints})

    def holds_the_searches(self, grids: Grids) -> bool:
        """Does every cell from which a search goes on lie in the grid of the time?"""
        ticks, y, x = np.array([(entry.taken, *entry.cell) for entry in self.parents], int).reshape(-1, 3).T
        return not grids.beyond(y, x, ticks).any()

    def agrees_with_the_reads(self, frontiers: list[Frontier]) -> bool:
        """Not if, within one search, the grid's name stands for copy after copy, or it changes unseen."""
        run, reads = self.run, self.run.reads
        is_searching = np.any([each.stream.expansions.depth > 0 for each in frontiers], axis=0)
        stints = latest(np.array([stint.tick for stint in self.stints]), reads.tick)
        for number, rows in groups(np.where(is_searching[reads.tick], stints, -1)).items():
            if number < 0:
                continue
            _, sheet, lay, name = self.stints[number]
            sites = [n for n, site in enumerate(run.sites) if site.name == name and site.kind == "index"]
            rows = rows[np.isin(reads.site[rows], sites) & (reads.value[rows] != run.number(ABSENT))]
            cells = slots(run.key_numbers(reads.key[rows], sheet.length).T, lay, self.board)
            found = self.timeline.contradictions(
                cells, reads.tick[rows], self._symbols(reads.value[rows], sheet)
            )
            if any(drawn not in (self.empty, BLANK) for drawn, _ in found):
                return False
        return not self.misses_a_copy

    def ground(self, entries: list[Entry], bumps: list[Bump]) -> OwnGrid:
        """`entries` are those that were not refused."""
        tick, cell, value = self.timeline.tick, self.timeline.cell, self.timeline.value
        first = self.stints[0]
        titles = [
            array_title(each.name, each.lay.place, (), each.sheet.by_members) + each.lay.remark
            for each in self.stints
        ]
        since, last = [each.tick for each in self.stints], self.stints[-1]
        _, boxes = bindings(self.run, last.name)
        if len(boxes) and boxes[-1] != last.sheet.box:  # in the end its name stands for no grid
            titles, since = [*titles, f"{last.name}, as it last was"], [*since, self.run.ticks - 1]
        longest = max(titles, key=len)
        cells = Array(
            first.name, (longest,), first.tick, column(self.first), column(tick), column(cell), column(value)
        )
        named = Variable("", column(since), column(self.texts[each] for each in titles))
        return OwnGrid(cells, named, *self._sorted_symbols(entries, bumps))

    def _sorted_symbols(
        self, entries: list[Entry], bumps: list[Bump]
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Those that a search goes on to, as they were before it marked them; and those that none does."""
        inside = [entry for entry in entries if self.board.inside(entry.cell)]
        cells = np.array([entry.cell[0] * self.board.shape[1] + entry.cell[1] for entry in inside], int)
        before = np.array([entry.parent.taken if entry.parent else entry.joined for entry in inside], int)
        is_start = np.array([entry.parent is None for entry in inside], bool)
        tick, cell, value = self.timeline.tick, self.timeline.cell, self.timeline.value
        is_new = np.isin(tick, [stint.tick for stint in self.stints])
        at_first = {
            *np.delete(self.first, cells[is_start]).tolist(),
            *value[is_new & ~np.isin(cell, cells)].tolist(),
        }
        entered, names = set(self.timeline.at(cells, before)[~is_start].tolist()), list(self.texts)

        def rank(value: int) -> tuple[int, str]:
            text = str(value) if value >= 0 else names[~value]
            return len(text), text

        barred = at_first - entered - {BLANK, self.empty} if entered else set()
        amounts = {
            value
            for value in {*entered, *barred, *np.unique(self.first).tolist()}
            if rank(value)[1].isdigit()
        }
        if len(amounts) > FEW_NUMBERS:
            bump_ticks, bump_cells = np.array(bumps, int).reshape(-1, 2).T
            walls = amounts & barred & set(self.timeline.at(bump_cells, bump_ticks).tolist())
            if len(walls) == 1:  # as 0 may be among costs. Several are only the heights beyond some limit
                amounts -= walls
            entered, barred = entered | amounts, barred - amounts
        return tuple(sorted(entered, key=rank)), tuple(sorted(barred, key=rank))

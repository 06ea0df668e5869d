"""Oddities in a run. Correct programs have some of them too, so they only ever explain a failure."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mazelab.grid import Board, Cell
from mazelab.tracing.arrays import Marks
from mazelab.tracing.frontier import Entry, Frontiers
from mazelab.tracing.neighbours import Look
from mazelab.tracing.ops import ABSENT, Kind, Op
from mazelab.tracing.places import Place
from mazelab.tracing.record import Recorder
from mazelab.tracing.timeline import Expansion, Timeline
from mazelab.tracing.trace import BLANK, Clue

Found = Iterator[tuple[str, Clue]]


def in_any_run(recorder: Recorder, timeline: Timeline, board: Board | None) -> Found:
    for tick, name in recorder.opened:
        yield "opened", Clue(tick, name)
    lines = {site: (recorder.sites[site].file, recorder.sites[site].line) for site in recorder.compared}
    sound = [site for site, odd in recorder.compared.items() if odd is None]
    for site, odd in recorder.compared.items():
        if odd and not any(
            lines[other] == lines[site] and _same_subject(recorder, site, other) for other in sound
        ):
            yield "text-vs-number", Clue(odd[0], odd[1:])
    for (kind, site), ops in timeline.by_site.items():
        if kind is Kind.READ and len(ops[0][4]) > 1 and any(type(op[5]) is str for op in ops[:50]):
            for _, _, tick, _, key, value in ops:
                if type(value) is str and value == "\n" and min(key) >= 0:
                    yield "newline", Clue(tick)
                if type(value) is str and value == "0" and timeline.sites[site].bare:
                    yield "true-zero", Clue(tick)
        if kind is Kind.STORE and len(ops[0][4]) > 1 and (shared := _first_shared(ops[:50])):
            yield "shared-rows", Clue(shared[2], (timeline.sites[site].text, _born(recorder, shared[3])))
    for name, tick, box in recorder.met.values():
        if board and _holds_whole_lines(box, board):
            yield "unsplit-rows", Clue(tick, name)
    for kind, site, tick, _, key, value in timeline.ops[-1:]:
        if kind is Kind.READ and value is ABSENT:
            yield "failed-index", Clue(tick, (timeline.sites[site].text, key))


def in_a_search(timeline: Timeline, accesses: dict[int, Place], found: list[Marks]) -> Found:
    for (kind, site), ops in timeline.by_site.items():
        if site in accesses and kind in (Kind.READ, Kind.STORE):
            for _, _, tick, box, key, value in ops:
                if key and (key[0] < 0 or key[-1] < 0) and value is not ABSENT and not isinstance(box, dict):
                    name = "wrapped-store" if kind is Kind.STORE else "wrapped-read"
                    yield name, Clue(tick, (timeline.sites[site].text, key))
                    break
    for marks in found:
        now = dict(marks.first)
        for tick, spot, value in marks.changes:
            if now.get(spot, BLANK) != value == marks.first.get(spot, BLANK):
                yield "unmarked", Clue(tick, spot[1])
                break
            now[spot] = value


def of_state(frontiers: Frontiers, looks: dict[Expansion, list[Look]]) -> Found:
    """In its first state, the search turned away a neighbour that had joined only in other states."""
    earlier: dict[Cell, list[Entry]] = defaultdict(list)
    for entry in frontiers.entries:
        earlier[entry.cell].append(entry)
    for expansion, entry in frontiers.expanded.items():
        for look in looks[expansion] if entry.state and entry.state == frontiers.entries[0].state else ():
            states = {other.state for other in earlier[look.cell or entry.cell] if other.push[2] < look.tick}
            if states and not look.children and entry.state not in states:
                yield "state-ignored", Clue(look.tick, look.cell)


def _same_subject(recorder: Recorder, site: int, other: int) -> bool:
    """As in `cell == "1" or cell == 1`, where one of the two comparisons is bound to be idle."""
    return recorder.sites[site].names == recorder.sites[other].names


def _first_shared(stores: list[Op]) -> Op | None:
    for op in stores:
        box, leaf = op[3], op[5][0]
        if isinstance(box, list) and isinstance(leaf, list):
            rows = box if len(op[4]) == 2 else [row for plane in box for row in plane]
            if sum(row is leaf for row in rows) > 1:
                return op
    return None


def _born(recorder: Recorder, box: Any) -> int:
    return recorder.met[id(box)][1] if id(box) in recorder.met else -1


def _holds_whole_lines(box: Any, board: Board) -> bool:
    """[[101], [111]] or [["101"], ["111"]], where rows of three cells were meant."""
    rows, cols = board.shape
    if cols == 1 or not isinstance(box, list) or len(box) != rows:
        return False
    last = board.rows[-1]  # the first may have been marked since
    is_whole = last.isdigit() and box[-1] in ([last], [int(last[:200])])
    return is_whole and all(isinstance(row, list) and len(row) == 1 for row in box)

"""From a Log to a Trace."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from mazelab.inference import arrays, clues, distances, story
from mazelab.inference.accesses import Access, find_accesses
from mazelab.inference.boxes import Boxes
from mazelab.inference.frontier import Entry, Frontier, Lost
from mazelab.inference.grids import Grids
from mazelab.inference.lanes import add_lanes, tell_apart
from mazelab.inference.listing import Listing
from mazelab.inference.marks import Tables
from mazelab.inference.parallel import zip_queues
from mazelab.inference.reasons import Judge
from mazelab.inference.refusals import Trials
from mazelab.inference.route import find_route
from mazelab.inference.run import Run, column
from mazelab.inference.settling import find_streams
from mazelab.inference.texts import Texts
from mazelab.inference.trace import BLANK, Entries, Lane, Trace, Variable
from mazelab.inference.variables import find_variables
from mazelab.log import Log, Table


class Found(NamedTuple):
    frontier: Frontier
    accesses: list[Access]


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Making many small objects sets off searches for garbage, through all of the kernel's memory."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_no_collecting()
def follow(trace: Trace, log: Log, whole: bool = True, has_search: bool = True) -> None:
    """Fill in a Trace that has only its title, board and ending. `whole` lists all of the source."""
    run, texts = Run(zip_queues(log)), Texts()
    boxes, listing = Boxes(run), Listing(run, whole)
    trace.code, trace.lines = listing.code, column(listing.lines())
    trace.printed = [part._replace(tick=min(part.tick, run.ticks - 1)) for part in log.prints]
    grids = Grids(boxes, trace.board) if trace.board else None
    searches = _find_searches(grids, trace.lanes) if grids and has_search else []
    trace.variables = find_variables(boxes, [found.frontier.stream for found in searches], texts)
    clues.keep(trace, clues.in_any_run(boxes, trace.board))
    if grids and searches:
        _draw_searches(trace, searches, Tables(grids), listing, texts)
    else:
        story.lines_only(trace, has_search)
        _list_lists(trace, log)
    trace.texts = list(texts)


def _find_searches(grids: Grids, lanes: list[Lane]) -> list[Found]:
    found: list[Found] = []
    for stream in find_streams(grids):
        with suppress(Lost):
            frontier = Frontier(stream, found[-1].frontier.searches if found else 0)
            add_lanes(frontier, lanes)
            found.append(Found(frontier, find_accesses(frontier, grids)))
    return found


def _draw_searches(
    trace: Trace, searches: list[Found], tables: Tables, listing: Listing, texts: Texts
) -> None:
    for frontier, accesses in searches:
        tables.add(frontier, accesses)
    trace.lanes, panels = tell_apart(trace.lanes), arrays.panels(tables)
    layers = sorted({layer for uses in panels.values() for layer in arrays.layers_of(uses) if layer})
    numbers = {layer: number for number, layer in enumerate(layers)}
    trace.arrays = [arrays.to_array(name, uses, tables, numbers, texts) for name, uses in panels.items()]
    for frontier, _ in searches:
        distances.measure(frontier, trace.lanes, panels, tables, numbers)
    entries = [entry for frontier, _ in searches for entry in frontier.entries]
    trace.entries = _entries(entries, searches, trace.lanes, texts)
    teller = story.Story(trace, tables.run, listing, texts, layers)
    teller.begin(entries, [each.frontier for each in searches])
    for frontier, accesses in searches:
        refusals = Trials(frontier, accesses, [each.frontier for each in searches]).refusals()
        teller.tell(frontier, Judge(frontier, accesses, tables, numbers).reasons(refusals))
        clues.keep(trace, clues.in_a_search(accesses, tables))
    teller.end()
    find_route(trace, entries)
    clues.keep(trace, clues.of_state(trace, entries))


def _entries(entries: list[Entry], searches: list[Found], lanes: list[Lane], texts: Texts) -> Entries:
    for number, entry in enumerate(entries):
        entry.number = number
    counts = [BLANK if entry.distance is None else texts.of_cell(entry.distance) for entry in entries]
    notes = [_note(entry, found.frontier, texts) for found in searches for entry in found.frontier.entries]
    has_costs = [lane.kind in ("heap", "deque") for lane in lanes]
    return Entries(
        y=column([entry.cell[0] for entry in entries]),
        x=column([entry.cell[1] for entry in entries]),
        joined=column([entry.joined for entry in entries]),
        taken=column([entry.taken for entry in entries]),
        distance=column(counts),
        left=column([entry.left for entry in entries]),
        parent=column([entry.parent.number if entry.parent else -1 for entry in entries]),
        wave=column(
            [n if has_costs[e.lane] and n != BLANK else e.depth for e, n in zip(entries, counts, strict=True)]
        ),
        note=column([count if note is None else note for note, count in zip(notes, counts, strict=True)]),
        rank=column([entry.rank for entry in entries]),
        lane=column([entry.lane for entry in entries]),
        search=column([entry.search for entry in entries]),
        layer=column([entry.layer for entry in entries]),
    )


def _note(entry: Entry, frontier: Frontier, texts: Texts) -> int | None:
    """What else its item holds, if that is little."""
    if len(entry.item) == 2 and not frontier.place.width:
        return None
    rest = [entry.item[index] for index in frontier.place.others(len(entry.item))]
    if len(rest) == 1 and type(rest[0]) is int:
        return texts.of_cell(rest[0])
    words = (
        part if isinstance(part, str | bool) else f"{part:.6g}" if abs(part) < 1e15 else "big"
        for part in rest
    )
    return texts[", ".join(map(str, words))] if 0 < len(rest) <= 3 else None


def _list_lists(trace: Trace, log: Log) -> None:
    numbers: dict[Table | None, int] = {None: 0}
    for name in dict.fromkeys(view.name for view in log.views):
        views = [view for view in log.views if view.name == name]
        tables = [numbers.setdefault(view.table, len(numbers)) for view in views]
        trace.lists.append(Variable(name, column(view.tick for view in views), column(tables)))
    trace.tables = list(numbers)

"""From a Recorder's log to a Trace."""

import ast
from array import array
from collections.abc import Iterable

from mazelab.grid import Board
from mazelab.tracing import clues, distances, story
from mazelab.tracing.accesses import find_accesses
from mazelab.tracing.arrays import find_marks, to_arrays
from mazelab.tracing.frontier import Entry, Frontiers
from mazelab.tracing.lists import ListRecorder
from mazelab.tracing.neighbours import Look, Slots, find_looks, find_touches
from mazelab.tracing.parallel import zip_queues
from mazelab.tracing.places import Place
from mazelab.tracing.record import Recorder
from mazelab.tracing.roles import find_streams
from mazelab.tracing.timeline import Expansion, Timeline, tick_of
from mazelab.tracing.trace import BLANK, Clue, Entries, Table, Trace, Variable
from mazelab.tracing.values import Texts
from mazelab.tracing.variables import find_variables

Search = tuple[Frontiers, dict[int, Place], dict[Expansion, list[Look]]]


def learn_slots(recorder: Recorder, board: Board) -> Slots:
    """A program's directions and its rows and columns, from a run on a maze roomy enough to show them."""
    slots = Slots()
    zip_queues(recorder.ops)
    _find_search(Timeline(recorder), board, slots)
    return slots


def follow(
    trace: Trace, recorder: Recorder, sources: dict[str, str], whole: bool, slots: Slots | None
) -> None:
    """Fill in a Trace that has only its title, board and ending. With no `slots`, look for no search."""
    zip_queues(recorder.ops)
    timeline, texts = Timeline(recorder), Texts()
    _list_code(trace, recorder, sources, whole)
    trace.variables = find_variables(recorder, timeline, texts)
    _keep(trace, clues.in_any_run(recorder, timeline, trace.board))
    search = _find_search(timeline, trace.board, slots) if trace.board and slots else None
    if search and trace.board:
        frontiers, accesses, looks = search
        marks = find_marks(recorder, timeline, accesses, trace.board, texts)
        distances.measure(frontiers, looks, marks)
        trace.lanes, trace.entries = frontiers.lanes, _entries(frontiers, texts)
        teller = story.Story(frontiers, looks, trace.board)
        trace.phrases, trace.steps = teller.tell(trace)
        trace.order = _column(entry.number for entry in teller.order)
        trace.route = _route(frontiers, trace.board)
        trace.arrays = to_arrays(marks, trace.board)
        _keep(trace, clues.in_a_search(timeline, accesses, marks))
        _keep(trace, clues.of_state(frontiers, looks))
    else:
        story.lines_only(trace, has_search=slots is not None)
    if isinstance(recorder, ListRecorder):
        _list_lists(trace, recorder)
    trace.texts = list(texts)


def _find_search(timeline: Timeline, board: Board, slots: Slots) -> Search | None:
    streams = find_streams(timeline, board, slots.places)
    slots.places.update((stream.visits[0][1], stream.place) for stream in streams if stream.cells > 5)
    if not streams:
        return None
    visits = sorted((visit for stream in streams for visit in stream.visits), key=tick_of)
    _, owners = timeline.expansions(visits, len(timeline.ticks))
    frontiers = Frontiers(timeline, owners)
    for stream in streams:
        frontiers.replay(stream)
    accesses = find_accesses(streams, timeline, owners, board)
    return frontiers, accesses, find_looks(frontiers, find_touches(frontiers, accesses), slots)


def _keep(trace: Trace, found: Iterable[tuple[str, Clue]]) -> None:
    for name, clue in found:
        if name not in trace.clues or clue.tick < trace.clues[name].tick:
            trace.clues[name] = clue


def _column(values: Iterable[int]) -> "array[int]":
    return array("i", values)


def _list_code(trace: Trace, recorder: Recorder, sources: dict[str, str], whole: bool) -> None:
    """A whole file; or, from notebook cells and modules, the definitions that ran."""
    ran = [recorder.sites[max(site, ~site)] for site in dict.fromkeys(recorder.ticks)]
    index = {}
    for file in sources if whole else dict.fromkeys(site.file for site in ran):
        lines = sources[file].rstrip().split("\n")
        blank = len(lines) - len(sources[file].strip().split("\n"))
        spans = [range(1 + blank, len(lines) + 1)] if whole else _definitions(sources[file])
        for span in spans:
            if whole or any(site.file == file and site.line in span for site in ran):
                trace.code += [(0, "")] * bool(trace.code)
                for number in span:
                    index[file, number] = len(trace.code)
                    trace.code.append((number, lines[number - 1].rstrip().expandtabs(4)))
    line_of = {
        n: index.get((site.file, site.line), 0) for i, site in enumerate(recorder.sites) for n in (i, ~i)
    }
    trace.lines = _column(map(line_of.__getitem__, recorder.ticks))


def _list_lists(trace: Trace, recorder: ListRecorder) -> None:
    numbers: dict[Table | None, int] = {None: 0}
    for name, changes in recorder.changes.items():
        tables = (numbers.setdefault(table, len(numbers)) for _, table in changes)
        trace.lists.append(Variable(name, _column(tick for tick, _ in changes), _column(tables)))
    trace.tables = list(numbers)


def _definitions(source: str) -> list[range]:
    return [range(node.lineno, (node.end_lineno or 0) + 1) for node in ast.parse(source).body]


def _entries(frontiers: Frontiers, texts: Texts) -> Entries:
    entries = frontiers.entries
    for number, entry in enumerate(entries):
        entry.number = number
    weighted = [lane.kind in ("heap", "deque") for lane in frontiers.lanes]
    counts = [BLANK if entry.distance is None else texts.of_cell(entry.distance) for entry in entries]
    return Entries(
        y=_column(entry.cell[0] for entry in entries),
        x=_column(entry.cell[1] for entry in entries),
        joined=_column(entry.push[2] for entry in entries),
        taken=_column(entry.taken for entry in entries),
        distance=_column(counts),
        left=_column(entry.left for entry in entries),
        parent=_column(entry.parent.number if entry.parent else -1 for entry in entries),
        wave=_column(
            n if weighted[e.lane] and n != BLANK else e.depth for e, n in zip(entries, counts, strict=True)
        ),
        note=_column(_note(entry, count, texts) for entry, count in zip(entries, counts, strict=True)),
        rank=_column(entry.rank for entry in entries),
        lane=_column(entry.lane for entry in entries),
        search=_column(entry.search for entry in entries),
        layer=_column(entry.layer for entry in entries),
    )


def _note(entry: Entry, distance: int, texts: Texts) -> int:
    if not 0 < len(entry.rest) <= 3:
        return distance
    if len(entry.rest) == 1:
        return texts.of_cell(entry.rest[0])
    return texts[", ".join(f"{number:.6g}" if abs(number) < 1e15 else "big" for number in entry.rest)]


def _route(frontiers: Frontiers, board: Board) -> "array[int]":
    """How the search got to the goal: its first arrival if steps have costs, else its shortest."""
    arrivals = [entry for entry in frontiers.entries if entry.cell in board.goals and len(board.goals) == 1]
    weighted = frontiers.lanes[-1].kind in ("heap", "deque")
    entry = min(arrivals, key=lambda entry: entry.taken if weighted else entry.depth, default=None)
    route = _column([])
    while entry:
        route.append(entry.number)
        entry = entry.parent
    return route[::-1]

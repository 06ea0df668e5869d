"""Mistakes in remembering where the search has been. Most of them cost time, not correctness."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

from mazelab.grid import Cell
from mazelab.inference.trace import Trace
from mazelab.judge.evidence import Evidence, Finding


def shared_rows(evidence: Evidence) -> Finding | None:
    trace = evidence.trace
    if not (clue := trace.clues.get("shared-rows")):
        return None
    name, born = clue.detail
    return Finding(
        f"The rows of `{name}` are one and the same list, so marking a cell marks its whole column. "
        "`[[0] * m] * n` repeats one row; `[[0] * m for _ in range(n)]` makes n of them.",
        clue.tick,
        trace.line(born if born >= 0 else clue.tick),
    )


def no_visited(evidence: Evidence) -> Finding | None:
    """Some route passes through one cell three times. Twice may be only a start that was left unmarked."""
    for trace in (evidence.trace, *[evidence.probe] * (evidence.failure.verdict == "wrong-answer")):
        for entry in range(min(len(trace.entries.y), 3000)):
            loop = [
                earlier
                for earlier in islice(_ancestors(trace, entry), 16)
                if _spot(trace, earlier) == _spot(trace, entry)
            ]
            if len(loop) >= 2:
                return Finding(
                    f"Nothing stops the search from going back: {{line}} returns to {trace.cell(entry)} "
                    "again and again. Mark each cell when you add it, and add only unmarked cells.",
                    trace.entries.joined[loop[0]],
                    _adding_line(trace, loop[0]),
                    trace,
                )
    return None


def marks_on_pop(evidence: Evidence) -> Finding | None:
    trace = evidence.trace
    if not evidence.outcome.is_slow or not trace.lanes or not trace.board:
        return None
    entries, repeats = trace.entries, _repeats(trace)
    if not repeats or any(entries.joined[copy] > entries.taken[first] for first, copy in repeats):
        return None
    first, copy = repeats[0]
    y, x = trace.cell(first)
    cells, slot = len("".join(trace.board.rows)), y * trace.board.shape[1] + x
    until = min(tick for tick in (*entries.taken, len(trace.lines)) if tick > entries.taken[first])
    marks = [
        t for grid in trace.arrays for t, s in zip(grid.tick, grid.slot, strict=True) if s % cells == slot
    ]
    if not (late := [tick for tick in marks if entries.taken[first] <= tick < until]):
        return None
    return Finding(
        f"{{line}} marks a cell only when it is taken. So {y, x} joins again while it is still waiting, "
        f"and every copy is expanded: {_waste(trace)} Mark a cell at the moment it joins.",
        entries.joined[copy],
        trace.line(min(late)),
    )


def tries_every_path(evidence: Evidence) -> Finding | None:
    trace = evidence.trace
    if not evidence.outcome.is_slow:
        return None
    clue = trace.clues.get("unmarked")
    for first, copy in _repeats(trace):
        if clue or len([*_ancestors(trace, copy)]) > len([*_ancestors(trace, first)]):
            how = (
                f"{{line}} unmarks {clue.detail}"
                if clue
                else f"{{line}} goes to {trace.cell(copy)} again by a longer way"
            )
            return Finding(
                f"{how}, so the search tries every possible route: {_waste(trace)} "
                "BFS needs each cell once, because its first arrival is the shortest.",
                clue.tick if clue else trace.entries.joined[copy],
                None if clue else _adding_line(trace, copy),
            )
    return None


def list_as_visited(evidence: Evidence) -> Finding | None:
    outcome = evidence.outcome
    if not outcome.is_slow or not outcome.scans or outcome.scans[1] < outcome.steps / 2:
        return None
    return Finding(
        "{line} uses `in` on a list, which looks through the items one by one, so each test is slower than "
        "the last. A set, or a grid of True and False, answers in one step.",
        line=outcome.scans[0],
    )


def deep_recursion(evidence: Evidence) -> Finding | None:
    outcome = evidence.outcome
    if outcome.error != "RecursionError" or evidence.problem.size(evidence.failure.case) < 300:
        return None
    calls = [n for n, kind in enumerate(evidence.probe.lanes) if kind.kind == "call stack"]
    deepest = len(evidence.probe.entries.y) - 1
    return Finding(
        "The search makes one call for each cell on its route, and Python stops when calls are about 1,000 "
        "deep (or at the limit that you set). Keep the waiting cells in a deque: it has no such limit.",
        line=_adding_line(evidence.probe, deepest)
        if calls and deepest > 0
        else (outcome.lines or [None])[-1],
    )


def search_per_source(evidence: Evidence) -> Finding | None:
    trace = evidence.trace
    if not trace.lanes or not trace.board:
        return None
    seeds: dict[int, list[int]] = defaultdict(list)
    for entry, parent in enumerate(trace.entries.parent):
        if parent < 0:
            seeds[trace.entries.search[entry]].append(entry)
    alike: dict[tuple[int, str], list[int]] = defaultdict(list)
    for entry, *others in seeds.values():
        y, x = trace.cell(entry)
        if not others and (y, x) in trace.board.starts:
            alike[trace.entries.lane[entry], trace.board.rows[y][x]].append(entry)
    searches = max(alike.values(), key=len, default=[])
    if len(searches) < 2:
        return None
    if len({trace.cell(entry) for entry in searches}) == 1:
        text = "starts the whole search again, {} times here. One search can try all the choices at once."
    else:
        text = "starts a separate search for each source, {} here. Put all the sources in one queue first."
    return Finding("{line} " + text.format(len(searches)), trace.entries.joined[searches[1]])


def _spot(trace: Trace, entry: int) -> tuple[Cell, int, int]:
    return trace.cell(entry), trace.entries.layer[entry], trace.entries.search[entry]


def _ancestors(trace: Trace, entry: int) -> Iterator[int]:
    while (entry := trace.entries.parent[entry]) >= 0:
        yield entry


def _repeats(trace: Trace) -> list[tuple[int, int]]:
    """Each entry that added cells, though its cell had been expanded before; with that earlier entry."""
    parents, firsts = set(trace.entries.parent), dict[tuple[Cell, int, int], int]()
    pairs = [
        (firsts.setdefault(_spot(trace, entry), entry), entry) for entry in trace.order if entry in parents
    ]
    return [(first, copy) for first, copy in pairs if first != copy and trace.entries.parent[first] >= 0]


def _adding_line(trace: Trace, entry: int) -> tuple[int, str]:
    """For a call, that is the line before the function's first."""
    tick = trace.entries.joined[entry]
    return trace.line(tick - (tick == trace.entries.taken[entry]))


def _waste(trace: Trace) -> str:
    assert trace.board
    cells = Counter(trace.visits)
    rows, cols = trace.board.shape
    taken = f"{'' if trace.finished else 'over '}{len(trace.order):,}"
    return f"in the {rows}×{cols} replay it takes {taken} cells, where there are only {len(cells)}."

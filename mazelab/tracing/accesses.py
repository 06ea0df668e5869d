"""Which sites touch the current cell or a neighbour, once the search has been found."""

from collections.abc import Iterable, Sized
from itertools import islice

from mazelab.grid import Board, Cell
from mazelab.tracing.ops import Key
from mazelab.tracing.places import OFFSETS, Place, places
from mazelab.tracing.roles import ACCESSES, SAMPLE_VISITS, Stream
from mazelab.tracing.timeline import Expansion, Timeline


def find_accesses(
    streams: list[Stream], timeline: Timeline, owners: list[Expansion | None], board: Board
) -> dict[int, Place]:
    """For each site that reads, tests or marks the current cell or a neighbour: its Place."""
    moves = set(board.moves)
    for stream in streams:
        for expansion, children in stream.sample:
            y, x = stream.place.cell(expansion.visit[4])
            moves.update((ny - y, nx - x) for ny, nx in map(stream.place.cell, children))
    near = {(0, 0)} | {move for a, b in moves for p in (a, -a) for q in (b, -b) for move in ((p, q), (q, p))}

    place_of = {stream.visits[0][1]: stream.place for stream in streams}
    own = {op[1] for stream in streams for op in (stream.visits[0], *stream.pushes)}
    is_flat = any(stream.place.width for stream in streams)
    samples: dict[int, list[tuple[Cell, Key]]] = {}
    for (kind, site), ops in timeline.by_site.items():
        has_cells = len(ops[0][4]) > 1 or (ops[0][4] and is_flat and _is_long(ops[0][3], board))
        if kind in ACCESSES and site not in own and has_cells:
            during = ((owner.visit, op[4]) for op in ops if (owner := owners[op[2]]) and op[4])
            first = islice(during, 2 * SAMPLE_VISITS)
            samples[site] = [(place_of[visit[1]].cell(visit[4]), key) for visit, key in first]
    offsets = (streams[0].place.offset, *OFFSETS[:2])
    found = {site: _access_place(sample, near, board, offsets) for site, sample in samples.items() if sample}
    return {site: place for site, place in found.items() if place}


def _is_long(box: object, board: Board) -> bool:
    """Could this container have an entry for every cell?"""
    rows, cols = board.shape
    return isinstance(box, set | dict) or (isinstance(box, Sized) and len(box) >= max(5, rows * cols))


def _access_place(
    sample: list[tuple[Cell, Key]], near: set[Cell], board: Board, offsets: Iterable[Cell]
) -> Place | None:
    def merit(place: Place) -> tuple[int, int]:
        cells = [place.cell(key) for _, key in sample]
        if len(set(cells)) == 1 and len({here for here, _ in sample}) > 2:  # always the same cell
            return 0, 0
        close = sum((ny - y, nx - x) in near for (ny, nx), ((y, x), _) in zip(cells, sample, strict=True))
        return close, sum(-1 <= y <= board.shape[0] and -1 <= x <= board.shape[1] for y, x in cells)

    options = list(places([key for _, key in sample], board, offsets))
    best = max([place for place in options if not place.width] or options, key=merit, default=None)
    return best if best and merit(best)[0] >= 0.9 * len(sample) else None

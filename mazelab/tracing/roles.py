"""Find the search in a recorded run, from behaviour and never from names.

Any site that yields items may be where cells are taken. We believe it if, with two of an item's numbers read
as row and column, what is added during each expansion lies one move away from the cell being expanded.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mazelab.grid import Board, Cell
from mazelab.tracing.ops import ABSENT, PLAIN, Key, Kind, Op, numbers
from mazelab.tracing.places import Place, places
from mazelab.tracing.timeline import Expansion, Timeline, tick_of

SAMPLE_VISITS, SAMPLE_TICKS = 40, 6000  # roles are settled on the beginning of each search
PREFERRED = (Kind.READ, Kind.ITEM, Kind.CALL, Kind.TAKE)  # worst first
ACCESSES = (Kind.READ, Kind.TEST, Kind.STORE, Kind.ADD)
LONGEST_MOVE = 3


@dataclass(eq=False)
class Stream:
    """One site that takes cells, with all that is added for it to take."""

    visits: list[Op]
    pushes: list[Op]
    sample: list[tuple[Expansion, list[Key]]]  # with the items that each expansion added
    place: Place = Place(0, 1)  # noqa: RUF009
    score: tuple[int, ...] = ()
    cells: int = 0  # different floor cells in the sample

    def overlaps(self, other: "Stream") -> bool:
        def holds(expansion: Expansion) -> bool:
            index = bisect_left(other.visits, expansion.visit[2], key=tick_of)
            return index < len(other.visits) and other.visits[index][2] < expansion.end

        return any(holds(expansion) for expansion, _ in self.sample)


def find_streams(timeline: Timeline, board: Board, known: dict[int, Place]) -> list[Stream]:
    """The searches in this run, in the order in which they begin. Empty if there is none to believe.

    `known` holds, by site, what an earlier run on a roomier maze has shown.
    """
    believed = [
        stream for stream in _candidates(timeline) if _settle(stream, board, known.get(stream.visits[0][1]))
    ]
    most = max((stream.cells for stream in believed), default=0)

    def merit(stream: Stream) -> tuple[object, ...]:
        """Any counter can pass for flat cells, and a stream that misses most cells is not the search."""
        return stream.score[:2], not stream.place.width, 2 * stream.cells > most, stream.score

    chosen: list[Stream] = []
    for stream in sorted(believed, key=merit, reverse=True):
        if not any(stream.overlaps(other) or other.overlaps(stream) for other in chosen):
            chosen.append(stream)
    return sorted(chosen, key=lambda stream: stream.visits[0][2])


def _candidates(timeline: Timeline) -> Iterator[Stream]:
    for (kind, _), ops in timeline.by_site.items():
        if kind is Kind.READ and len(ops[0][4]) == 1 and _is_item(ops[0][5]):
            ops = [(kind, op[1], op[2], op[3], numbers(op[5]), op[4]) for op in ops if _is_item(op[5])]
        elif kind is Kind.READ or kind not in PREFERRED:
            continue
        ops = [op for op in ops if op[4]]  # without markers, such as a None between two waves
        if not ops or ops[0][2] < 0 or (kind is not Kind.CALL and timeline.loops[ops[0][2]] < 0):
            continue
        pushes = ops if kind is Kind.CALL else _pushes(timeline, {id(op[3]) for op in ops}, ops[0][2])
        last = ops[SAMPLE_VISITS][2] if len(ops) > SAMPLE_VISITS else len(timeline.ticks)
        last = max(ops[0][2] + 1, min(last, ops[0][2] + SAMPLE_TICKS))
        expansions, owners = timeline.expansions(ops[:SAMPLE_VISITS], last)
        children: dict[Expansion | None, list[Key]] = defaultdict(list)
        for push in pushes[: bisect_left(pushes, last, key=tick_of)]:
            if kind is not Kind.ITEM or push[1] != ops[0][1]:  # what a loop began with is no child of it
                children[owners[push[2] - (kind is Kind.CALL)]].append(push[4])
        yield Stream(ops, pushes, [(expansion, children[expansion]) for expansion in expansions])


def _is_item(value: object) -> bool:
    return value is not ABSENT and (type(value) is tuple or type(value) not in PLAIN)


def _pushes(timeline: Timeline, boxes: set[int], begins: int) -> list[Op]:
    """Every op that puts an item into one of these containers, or that is made at the same site as one."""
    pushes: list[Op] = []
    filled: list[Op] = []
    slotted: set[int] = set()  # arrays with `front` and `rear`, whose first contents are only padding
    for (kind, _), ops in timeline.by_site.items():
        if kind in (Kind.ADD, Kind.ADD_LEFT) and any(id(op[3]) in boxes for op in ops):
            pushes += ops
        elif kind is Kind.FILL:
            filled += [op for op in ops if id(op[3]) in boxes]
        elif kind is Kind.STORE and len(ops[0][4]) == 1:
            stores = [op for op in ops if id(op[3]) in boxes and _is_item(op[5][3])]
            pushes += [(Kind.ADD, op[1], op[2], op[3], numbers(op[5][3]), op[5][3]) for op in stores]
            slotted.update(id(op[3]) for op in stores)
    pushes += _backdate([op for op in filled if id(op[3]) not in slotted], pushes, timeline, begins)
    return sorted((push for push in pushes if push[4]), key=tick_of)


def _backdate(fills: list[Op], pushes: list[Op], timeline: Timeline, begins: int) -> Iterator[Op]:
    """Once the search begins, an item copied in, as by `queue.extend(found)`, joined when it was made."""
    origins: dict[int, list[Op]] = defaultdict(list)
    if len(fills) > 1:
        for (kind, _), ops in timeline.by_site.items():
            for op in ops if kind is Kind.ADD else ():
                origins[id(op[5])].append(op)
    counted = {id(op) for op in pushes}
    for _, site, tick, box, _, items in fills[: SAMPLE_TICKS * 10]:
        for item in items:
            origin = max(
                (op for op in origins.get(id(item), ()) if begins <= op[2] <= tick), key=tick_of, default=None
            )
            if origin is None or id(origin) not in counted:
                counted.add(id(origin))
                yield origin or (Kind.ADD, site, tick - (tick == begins), box, numbers(item), item)


def _settle(stream: Stream, board: Board, known: Place | None) -> bool:
    """Choose the stream's Place, and say whether the evidence for it is good enough."""
    kind = stream.visits[0][0]
    keys = [key for expansion, children in stream.sample for key in (expansion.visit[4], *children)]
    faithful = _faithful_sites(stream, board)
    accessed = [
        (_cells_accessed(expansion.ops, faithful), _cells_accessed(expansion.ops, None))
        for expansion, _ in stream.sample
    ]
    grows = any(children for _, children in stream.sample)
    may_be_flat = kind in (Kind.TAKE, Kind.CALL) or (kind is Kind.ITEM and grows)
    best: tuple[int, ...] = ()
    for place in places(keys, board):
        if known and place._replace(width=known.width) != known:
            continue
        is_settled = best and best[0] and best[-1] and not stream.place.width  # anchored, and reads agree
        if place.width and (is_settled or not may_be_flat):
            break
        score = _score(stream, place, board, accessed)
        if score > best:
            best, stream.place = score, place
    if not best or not all(map(stream.place.fits, (op[4] for op in stream.visits + stream.pushes))):
        return False
    anchored, _, distinct, _, agreement = best
    stream.score, stream.cells = (grows, anchored, PREFERRED.index(kind), distinct), distinct
    if grows:
        return bool(anchored or (agreement and distinct > 2))
    only_starts = len(stream.visits) <= max(1, len(board.starts)) or (kind is Kind.TAKE and not board.starts)
    looks_around = agreement > 0 and only_starts
    is_alone = kind in (Kind.TAKE, Kind.CALL) and len(stream.visits) == 1 and not stream.place.width
    return bool(anchored) and (looks_around or is_alone)


def _score(
    stream: Stream, place: Place, board: Board, accessed: list[tuple[set[Cell], set[Cell]]]
) -> tuple[int, ...]:
    """Walls and shape settle which number is the row; the reads that follow break ties."""
    moves: list[Cell] = []
    cells: set[Cell] = set()
    with_maze = with_any = 0
    for (expansion, children), (in_maze, in_any) in zip(stream.sample, accessed, strict=True):
        y, x = here = place.cell(expansion.visit[4])
        added = [place.cell(key) for key in children]
        moves += [(ny - y, nx - x) for ny, nx in added]
        cells.update([here, *added])
        near = {here, *added} if added else {(y + dy, x + dx) for dy, dx in board.moves}
        with_maze += len(near & in_maze) if added else 0
        with_any += len({(ny + place.offset[0], nx + place.offset[1]) for ny, nx in near} & in_any)
    good = [move for move in moves if 0 < max(map(abs, move)) <= LONGEST_MOVE]
    if place.width and sum(move in board.moves for move in moves) < 0.9 * len(moves):
        return ()  # any small number can be read as some cell, so ask for more
    if len(good) < 0.9 * len(moves) and (not good or len(good) + moves.count((0, 0)) < 0.9 * len(moves)):
        return ()
    first = place.cell(stream.visits[0][4])
    anchored = first in board.starts + board.goals if board.starts else board.is_floor(first)
    return anchored, with_maze, sum(map(board.is_floor, cells)), first in board.starts, with_any


def _faithful_sites(stream: Stream, board: Board) -> dict[int, int]:
    """Sites that read the maze itself as [row][col], with their offsets: they tell walls from floor."""
    first_reads: dict[int, dict[Key, str]] = defaultdict(dict)
    for expansion, _ in stream.sample:
        for kind, site, _, _, key, value in expansion.ops:
            if kind is Kind.READ and len(key) == 2 and Place(0, 1).fits(key) and type(value) in (int, str):
                first_reads[site].setdefault(key, str(value))
    faithful = {}
    for site, values in first_reads.items():
        for offset in (1, 0):
            seen: dict[bool, set[str]] = {True: set(), False: set()}
            for (y, x), value in values.items():
                if board.inside(cell := (y - offset, x - offset)) and cell not in board.starts:
                    seen[board.is_floor(cell)].add(value)
            if seen[True] and seen[False] and not seen[True] & seen[False] and seen[False] <= {*board.walls}:
                faithful[site] = offset
    return faithful


def _cells_accessed(ops: Iterable[Op], offsets: dict[int, int] | None) -> set[Cell]:
    cells: set[Cell] = set()
    for kind, site, _, _, key, _ in ops:
        if kind in ACCESSES[:3] and (offsets is None or site in offsets):
            offset = offsets[site] if offsets else 0
            cells.update((key[i] - offset, key[i + 1] - offset) for i in range(len(key) - 1))
    return cells

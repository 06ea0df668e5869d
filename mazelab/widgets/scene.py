"""What is on show at one moment. static/mazelab/replay.js works out the same Scene in the browser."""

from bisect import bisect_right
from collections import Counter
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazelab import palette
from mazelab.grid import Board, Cell
from mazelab.inference.trace import BLANK, Array, OwnGrid, Trace, Variable
from mazelab.log import Column, Table
from mazelab.widgets import tree
from mazelab.widgets.look import STRIP

FLOOR, WALL, MUD, WAITING, CURRENT, DONE = range(6)  # indices into FILLS
RAMP, SHADES = DONE + len(palette.DONE), 32
SAND = RAMP + SHADES
GREY = SAND + len(palette.SANDS)
VOID = GREY + len(palette.GREYS)  # no cell is there: between two floors, or beside a smaller test case
FILLS = (
    palette.FLOOR,
    palette.WALL,
    palette.MUD,
    palette.WAITING,
    palette.CURRENT,
    *palette.DONE,
    *palette.shades(SHADES),
    *palette.SANDS,
    *palette.GREYS,
    palette.FLOOR,
)
OTHER_INKS = {FLOOR: palette.FAINT, WALL: palette.LINE} | dict.fromkeys(range(SAND - 4, SAND), palette.FLOOR)
INKS = tuple(OTHER_INKS.get(fill, palette.INK) for fill in range(len(FILLS)))  # of the text on each
MOST_TEXTS = 2_500  # a grid with more cells has no room for text in them
SAMPLE = 100  # entries
Fills = NDArray[np.uint8]


class Arrow(NamedTuple):
    source: Cell
    target: Cell
    joins: bool


class DrawnGrid(NamedTuple):
    title: str
    fills: Fills
    texts: dict[Cell, str]
    labels: tuple[tuple[Cell, str], ...] = ()
    current: Cell | None = None  # framed
    pointed: Cell | None = None  # framed with dashes
    arrow: Arrow | None = None
    route: tuple[Cell, ...] = ()
    broken: tuple[Cell, ...] = ()  # walls that the search has entered
    copies: tuple[tuple[Cell, int], ...] = ()  # of the cells that are waiting more than once
    counts: tuple[tuple[Cell, str], ...] = ()  # distances, where the texts are the code's own symbols
    pitch: int = 0  # as the Board has it


class Chip(NamedTuple):
    text: str
    note: str = ""
    cell: Cell | None = None


class Strip(NamedTuple):
    """A frontier. Of a long one, only the chips at each end."""

    name: str
    ends: tuple[str, str]
    chips: list[Chip]
    length: int


class Scene(NamedTuple):
    sentence: str
    grids: list[DrawnGrid]
    strips: list[Strip]
    line: int = -1  # an index into the Trace's code
    variables: tuple[tuple[str, str], ...] = ()
    left_over: tuple[str, ...] = ()  # the variables that were last set for an earlier cell
    mark: tuple[int, int, int] | None = None  # the test that the sentence speaks of
    lists: tuple[tuple[str, Table], ...] = ()
    printed: str | None = None  # so far; None if the code never prints
    waves: tuple[tree.Wave, ...] = ()  # off the grid
    tree_size: tree.TreeSize | None = None


def walls_of(board: Board) -> Fills:
    """WALL, FLOOR or MUD for each cell."""
    symbols = np.array(board.rows).view(np.uint32).reshape(board.shape)
    fills = np.isin(symbols, [*map(ord, board.walls)]).astype(np.uint8)
    for cell in board.mud:
        fills[cell] = MUD
    return fills


def tints_of(ground: OwnGrid) -> list[tuple[int, int]]:
    """The fill for each of the code's own symbols. Any other is white."""
    most = max(len(ground.shaded) - 1, 1)
    steps = min(len(palette.SANDS) - 1, 3 * most)
    sands = [(value, SAND + rank * steps // most) for rank, value in enumerate(ground.shaded)]
    greys = [(value, GREY + rank % len(palette.GREYS)) for rank, value in enumerate(ground.barred)]
    return [(BLANK, VOID), *sands, *greys]


def holds_counts(trace: Trace, ground: OwnGrid) -> bool:
    """Does the code write its distances into its own grid? Then they need not be shown twice."""
    assert trace.board
    entries, cells, cols = trace.entries, ground.cells, trace.board.shape[1]
    counted = (e for e, parent in enumerate(entries.parent) if parent >= 0 and entries.distance[e] != BLANK)
    sample = list(islice(counted, SAMPLE))
    end = bisect_right(cells.tick, max((entries.taken[e] for e in sample), default=-1))
    written = set(zip(cells.slot[:end], cells.value[:end], strict=True))
    return all((entries.y[e] * cols + entries.x[e], entries.distance[e]) in written for e in sample)


def _held(array: Array, tick: int, size: int) -> NDArray[np.int32]:
    values = numbers(array.first).copy() if array.first else np.zeros(size * len(array.layers), np.int32)
    past = numbers(array.tick) <= tick
    values[numbers(array.slot)[past]] = numbers(array.value)[past]
    return values


def _on_own_ground(
    trace: Trace, ground: OwnGrid, step: int, waiting: NDArray[np.intp]
) -> tuple[DrawnGrid, Fills]:
    """The code's own grid with the search on it; and its fills without that."""
    assert trace.board
    tick, tints = trace.tick(step), dict(tints_of(ground))
    values = _held(ground.cells, tick, 0).reshape(trace.board.shape)
    kinds, inverse = np.unique(values, return_inverse=True)
    plain = np.array([tints.get(kind, SAND) for kind in kinds.tolist()], np.uint8)[inverse].reshape(
        values.shape
    )
    grid = _maze(trace, step, plain, waiting)
    cells = np.ndenumerate(values) if values.size <= MOST_TEXTS else ()
    texts = {(y, x): trace.text(int(value)) for (y, x), value in cells}
    counts = () if holds_counts(trace, ground) else tuple(grid.texts.items())
    title = trace.text(_value(ground.title, tick, ground.title.value[0]))
    return grid._replace(title=title, texts=texts, counts=counts, copies=()), plain


def _round_at(trace: Trace, tick: int) -> int:
    """The tick from which cells keep their colours."""
    count = bisect_right(trace.rounds, tick)
    return trace.rounds[count - 1] if count else -1


def shade(distances: NDArray[np.int32], top: int) -> Fills:
    return (RAMP + distances.astype(np.int64) * (SHADES - 1) // max(top, 1)).astype(np.uint8)


def numbers(column: Column) -> NDArray[np.int32]:
    return np.asarray(column, np.int32)


def _value(variable: Variable, tick: int, before: int) -> int:
    count = bisect_right(variable.tick, tick)
    return variable.value[count - 1] if count else before


def _is_left_over(variable: Variable, tick: int) -> bool:
    count = bisect_right(variable.tick, tick)
    return bool(count and variable.until) and variable.until[count - 1] <= tick


def scene_at(trace: Trace, step: int) -> Scene:
    tick = trace.tick(step)
    tables = ((each.name, trace.tables[_value(each, tick, 0)]) for each in trace.lists)
    mark = trace.phrases[trace.steps.phrase[step]].mark
    scene = Scene(
        trace.sentence(step),
        grids=[],
        strips=[],
        line=mark[0] if mark else trace.lines[tick] if trace.lines else -1,
        variables=tuple((each.name, trace.text(_value(each, tick, BLANK))) for each in trace.variables),
        left_over=tuple(each.name for each in trace.variables if _is_left_over(each, tick)),
        mark=mark,
        lists=tuple((name, table) for name, table in tables if table),
        printed="".join(part.text for part in trace.printed if part.tick <= tick) if trace.printed else None,
    )
    joined, left = numbers(trace.entries.joined), numbers(trace.entries.left or trace.entries.taken)
    waiting = np.flatnonzero((joined <= tick) & (tick < left))
    scene = scene._replace(strips=[_strip(trace, lane, waiting) for lane in range(len(trace.lanes))])
    if size := tree.size_of(trace):
        return scene._replace(waves=tuple(tree.waves_at(trace, step, size)), tree_size=size)
    if trace.board is None:
        return scene
    if trace.ground:
        maze, walls = _on_own_ground(trace, trace.ground, step, waiting)
        walls[walls < GREY] = SAND  # on another array, a shade would seem to be about that array
    else:
        walls = walls_of(trace.board)
        maze = _maze(trace, step, walls, waiting)._replace(labels=trace.board.labels)
    arrays = [grid for array in trace.arrays for grid in _layers(trace, step, array, walls)]
    return scene._replace(grids=[grid._replace(pitch=trace.board.pitch) for grid in (maze, *arrays)])


def _maze(trace: Trace, step: int, walls: Fills, waiting: NDArray[np.intp]) -> DrawnGrid:
    entries, tick, entry = trace.entries, trace.tick(step), trace.steps.entry[step]
    y, x, fills = numbers(entries.y), numbers(entries.x), walls.copy()
    inside = (y >= 0) & (y < fills.shape[0]) & (x >= 0) & (x < fills.shape[1])
    inside[inside] = walls[y[inside], x[inside]] != VOID
    here = trace.cell(entry) if entry >= 0 and inside[entry] else None
    inside &= numbers(entries.joined) >= _round_at(trace, tick)
    if entries.refused:  # it leaves no colour behind
        inside &= (numbers(entries.refused) == 0) | (tick < numbers(entries.taken))
    done, waiting = np.flatnonzero((numbers(entries.taken) <= tick) & inside), waiting[inside[waiting]]
    searches = numbers(entries.search)[done] if entries.search else 0
    fills[y[done], x[done]] = DONE + searches % len(palette.DONE)
    fills[y[waiting], x[waiting]] = WAITING
    there = trace.target(step)
    if here:
        fills[here] = CURRENT
    arrow = Arrow(here, there, trace.event(step) == "join") if here and there else None
    route = tuple(trace.route_cells()) if step == len(trace) - 1 else ()
    grid = DrawnGrid("", fills, {}, current=here, arrow=arrow, route=route)
    if fills.size > MOST_TEXTS:
        return grid
    joined = np.flatnonzero((numbers(entries.joined) <= tick) & inside).tolist()
    broken = tuple((row, col) for row, col in np.argwhere((walls == WALL) & (fills != WALL)).tolist())
    copies = tuple((cell, count) for cell, count in Counter(map(trace.cell, waiting)).items() if count > 1)
    return grid._replace(texts=_distances(trace, joined, entry), broken=broken, copies=copies)


def _distances(trace: Trace, joined: list[int], current: int) -> dict[Cell, str]:
    """A cell shows its least distance in its latest search."""
    distance, search = trace.entries.distance, trace.entries.search
    best_last = sorted(
        joined, key=lambda e: (e == current, search[e] if search else 0, distance[e] >= 0, -distance[e])
    )
    return {trace.cell(entry): trace.text(distance[entry]) for entry in best_last}


def _layers(trace: Trace, step: int, array: Array, walls: Fills) -> list[DrawnGrid]:
    tick, entry = trace.tick(step), trace.steps.entry[step]
    first = numbers(array.first) if array.first else np.zeros(walls.size * len(array.layers), np.int32)
    values, top = _held(array, tick, walls.size), top_of(array)
    marked = np.where((values >= 0) & (top > 1), shade(values, top), DONE)
    plain = np.tile(walls.ravel(), len(array.layers))
    values[plain == VOID] = BLANK
    fills = np.where((values != first) & (values != BLANK), marked, plain).astype(np.uint8)
    grids = []
    for layer, title in enumerate(array.layers):
        own = slice(layer * walls.size, (layer + 1) * walls.size)
        cells = np.ndenumerate(values[own].reshape(walls.shape))
        has_texts = walls.size <= MOST_TEXTS and tick >= array.born
        texts = {(y, x): trace.text(int(value)) for (y, x), value in cells} if has_texts else {}
        grid = DrawnGrid(title, fills[own].reshape(walls.shape), texts)
        number = array.numbers[layer]
        if entry >= 0 and (number < 0 or trace.entries.layer[entry] == number):
            grid = grid._replace(current=trace.cell(entry))
        if number < 0 or trace.steps.layer[step] == number:
            grid = grid._replace(pointed=trace.target(step))
        grids.append(grid)
    return grids


def top_of(array: Array) -> int:
    """The number that gets the darkest shade."""
    return int(numbers(array.value).max(initial=0))


def _strip(trace: Trace, lane: int, waiting: NDArray[np.intp]) -> Strip:
    entries = trace.entries
    if entries.lane:
        waiting = waiting[numbers(entries.lane)[waiting] == lane]
        waiting = waiting[np.argsort(numbers(entries.rank)[waiting])]
    half = STRIP["most"] // 2
    ends = waiting if len(waiting) <= STRIP["most"] else [*waiting[:half], *waiting[-half:]]
    notes = entries.note or entries.distance
    chips = [Chip(_shortened(trace.where(e)), trace.text(notes[e]), trace.cell(e)) for e in ends]
    return Strip(trace.lanes[lane].title, trace.lanes[lane].ends, chips, len(waiting))


def _shortened(name: str) -> str:
    end = STRIP["end"]
    return f"{name[:end]}…{name[-end:]}" if len(name) > 2 * end + 1 else name

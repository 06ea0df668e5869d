"""The code's own grids, such as `visited` and `dist`: any container in which expansions mark cells.

No copies are made while the code runs. A grid's first contents are its last, with every store undone.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

from mazelab.grid import Board, Cell
from mazelab.tracing.ops import ABSENT, BOXES, Key, Kind, Op, numbers
from mazelab.tracing.places import Place
from mazelab.tracing.record import Recorder
from mazelab.tracing.timeline import Timeline, tick_of
from mazelab.tracing.trace import BLANK, Array
from mazelab.tracing.values import Texts

MOST_LAYERS, MOST_SLOTS = 12, 1_000_000
Spot = tuple[Key, Cell]  # a layer and a cell


@dataclass
class Marks:
    """One container's history, in the values that a Trace holds."""

    name: str
    born: int
    place: Place
    first: dict[Spot, int] = field(default_factory=dict)
    changes: list[tuple[int, Spot, int]] = field(default_factory=list)  # tick, spot, new value


def find_marks(
    recorder: Recorder, timeline: Timeline, accesses: dict[int, Place], board: Board, texts: Texts
) -> list[Marks]:
    by_box: dict[int, list[Op]] = defaultdict(list)
    by_leaf: dict[int, list[Op]] = defaultdict(list)
    marked: dict[int, Op] = {}
    for (kind, site), ops in timeline.by_site.items():
        for op in ops if kind not in (Kind.READ, Kind.ITEM, Kind.CALL) else ():
            (by_leaf[id(op[5][0])] if kind is Kind.STORE else by_box[id(op[3])]).append(op)
            if site in accesses and kind in (Kind.STORE, Kind.ADD):
                marked.setdefault(id(op[3]), op)
    found = []
    for kind, site, tick, box, _, _ in islice(marked.values(), MOST_SLOTS // len("".join(board.rows))):
        name, born, _ = recorder.met.get(id(box), (timeline.sites[site].text, -1, box))
        marks = Marks(name, min(born, tick), accesses[site])
        if id(box) in recorder.opaque:
            continue
        if kind is Kind.STORE and _replay_stores(marks, box, by_leaf, board, texts):
            found.append(marks)
        elif (
            kind is Kind.ADD and any(op[0] is Kind.TEST for op in by_box[id(box)]) and isinstance(box, BOXES)
        ):
            _replay_members(marks, sorted(by_box[id(box)], key=tick_of), board, texts)
            found.append(marks)
    return found


def _replay_stores(marks: Marks, box: Any, by_leaf: dict[int, list[Op]], board: Board, texts: Texts) -> bool:
    """Returns False if the stores do not account for what the container holds, as after `row[:] = ...`."""
    reach = (max(board.shape) + 2) ** (2 if marks.place.width else 1)
    spots: dict[tuple[int, Any], list[Spot]] = defaultdict(list)
    last = {}
    for leaf, index, key, value in _contents(box, (), max(reach, MOST_LAYERS)):
        if marks.place.fits(key) and board.inside(cell := marks.place.cell(key)):
            spots[id(leaf), index].append(spot := (marks.place.rest(key), cell))
            last[spot] = texts.of_cell(value)
    now: dict[Spot, int] = {}
    stores = (op for leaf_id in {leaf_id for leaf_id, _ in spots} for op in by_leaf.get(leaf_id, ()))
    for _, _, tick, _, _, (leaf, index, old, new) in sorted(stores, key=tick_of):
        for spot in spots.get((id(leaf), index), ()):  # several, if rows are one and the same list
            before = texts.of_cell(old)
            marks.first.setdefault(spot, before)
            if now.get(spot, before) != before:
                return False
            now[spot] = texts.of_cell(new)
            marks.changes.append((tick, spot, now[spot]))
    marks.first = last | marks.first
    return all(last[spot] == value for spot, value in now.items())


def _contents(box: Any, key: Key, reach: int) -> Iterator[tuple[Any, Any, Key, Any]]:
    """Each value in nested lists, dicts or an array: its innermost container, index there, and key."""
    if hasattr(box, "shape"):
        for indices in product(*(range(min(side, reach)) for side in box.shape)):
            yield box, indices, key + indices, box[indices]
        return
    for index, value in box.items() if isinstance(box, dict) else enumerate(islice(box, reach)):
        inner = (*key, index) if type(index) is int else key + numbers(index)
        if isinstance(value, list | dict | bytearray) and len(inner) < 5:
            yield from _contents(value, inner, reach)
        yield box, index, inner, value if not isinstance(value, list | dict | bytearray) else ABSENT


def _replay_members(marks: Marks, ops: list[Op], board: Board, texts: Texts) -> None:
    for kind, _, tick, _, key, extra in ops:
        for member in map(numbers, extra) if kind is Kind.FILL else [key] if kind is not Kind.TEST else ():
            if marks.place.fits(member) and board.inside(cell := marks.place.cell(member)):
                marks.changes.append(
                    (tick, (marks.place.rest(member), cell), BLANK if kind is Kind.TAKE else texts["in"])
                )


def layers_of(history: list[Marks]) -> list[Key]:
    """The layers that were marked, and any other that the array has beside them."""
    used = {layer for marks in history for _, (layer, _), _ in marks.changes}
    others = {layer for layer, _ in history[0].first if any(len(layer) == len(one) for one in used)}
    return sorted(used | others if len(others) <= 4 else used)[:MOST_LAYERS]


def to_arrays(found: list[Marks], board: Board) -> list[Array]:
    """One Array for each name. When the name is given a fresh container, the Array takes its contents."""
    by_name: dict[str, list[Marks]] = defaultdict(list)
    for marks in sorted(found, key=lambda marks: marks.born):
        history = by_name[marks.name]
        in_turn = not history or all(tick <= marks.born for tick, _, _ in history[-1].changes[-1:])
        (history if in_turn else by_name[f"{marks.name} ({len(by_name)})"]).append(marks)
    return [_to_array(name, history, board) for name, history in by_name.items() if layers_of(history)]


def _to_array(name: str, history: list[Marks], board: Board) -> Array:
    layers = layers_of(history)
    slots = {
        spot: slot
        for slot, spot in enumerate(product(layers, product(range(board.shape[0]), range(board.shape[1]))))
    }
    changes = []
    for marks in history:
        if marks is not history[0]:
            changes += [(marks.born, slot, marks.first.get(spot, BLANK)) for spot, slot in slots.items()]
        changes += [(tick, slots[spot], value) for tick, spot, value in marks.changes if spot in slots]
    first = array("i", (history[0].first.get(spot, BLANK) for spot in slots))
    titles = tuple(_title(name, history[0].place, layer) for layer in layers)
    return Array(
        name, titles, history[0].born, first, *(array("i", (c[i] for c in changes)) for i in range(3))
    )


def _title(name: str, place: Place, layer: Key) -> str:
    indices = list(map(str, layer))
    for position in sorted({place.row, place.col}):
        indices.insert(position, "·")
    return name + "".join(f"[{index}]" for index in indices) if layer else name

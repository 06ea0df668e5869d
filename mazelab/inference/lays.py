"""How one of the code's tables lies as a grid, where no problem gives a board.

Where it holds a grid of the input, we draw that grid: without padding, and with rows as the input has them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import prod
from typing import NamedTuple

import numpy as np

from mazelab.grid import GAP, Board
from mazelab.inference.boxes import Boxes
from mazelab.inference.grids import Spread, spread_of
from mazelab.inference.places import FLAT, LONGEST_MOVE, OFFSETS, Place
from mazelab.inference.run import FAR, Ints, Run
from mazelab.log import Ref

LARGEST_TABLE, MOST_COMPARED, MOST_GIVEN = 1_100_000, 2_500, 30
READABLE_SIDE = 20  # cells
MOST_MOVES = 16
ALIKE = (
    0.8  # the share of its cells in which a table must follow the input, since the code may have marked it
)


class InputGrid(NamedTuple):
    """A grid that the input holds."""

    shape: tuple[int, ...]  # floors, rows and columns
    cells: Sequence[int | str]


class Lay(NamedTuple):
    place: Place
    shape: tuple[int, ...]  # rows and columns; or floors, rows and columns
    extent: tuple[int, ...]  # of the table itself
    likeness: float = 0  # to the input's grid: up to 1 if it follows that, and up to 2 with the same symbols
    is_open: bool = False  # a set or a dict with no grid of the input to say where it ends
    variety: int = 0  # cells that do not hold its commonest value

    @property
    def remark(self) -> str:
        """For its title, where it is not the whole table."""
        if any(self.place.offset):
            return ", without its padding"
        return ", in part" if not self.likeness and prod(self.shape) < prod(self.extent) else ""

    @property
    def is_cropped(self) -> bool:
        """To a grid of the input."""
        return self.likeness > 0 and prod(self.shape) < prod(self.extent)


def blank_board(shape: tuple[int, ...], pitch: int = 0) -> Board:
    if len(shape) == 2:
        return Board((" " * shape[1],) * shape[0], walls="")
    pitch = pitch or shape[2] + GAP
    return Board((" " * (shape[0] * pitch - GAP),) * shape[1], walls="", pitch=pitch)


class TableInUse(NamedTuple):
    """A table, as it is when a search first uses it."""

    boxes: Boxes
    box: int
    used: int  # tick
    length: int  # of its keys
    by_members: bool  # is it a list that is asked `in`?

    @property
    def known(self) -> int:
        return max(self.used - 1, self.boxes.met(self.box, self.used))

    @property
    def lengths(self) -> tuple[int, ...]:
        return self.boxes.lengths(self.box, self.known)

    def spread(self, tick: int) -> Spread:
        return spread_of(self.boxes, self.box, tick, self.length, self.by_members)

    def lay(self, given: Sequence[InputGrid], like: Place | None = None) -> Lay | None:
        """None if it is no grid: if it is ragged, or holds lists, or is a mere row."""
        run, spread = self.boxes.run, self.spread(self.known)
        keys = np.concatenate([spread.keys, self.spread(run.ticks).keys]) if spread.is_sparse else spread.keys
        holds_lists = 2 * run.convert(spread.values, lambda value: type(value) is Ref).sum() > len(
            spread.values
        )
        if not len(keys) or keys.min() < 0 or holds_lists:
            return None
        if prod(extent := tuple((keys.max(axis=0) + 1).tolist())) > LARGEST_TABLE:
            return None
        variety = len(spread.values) - (0 if spread.is_sparse else int(np.bincount(spread.values).max()))
        lays = (
            Lay(place, shape, extent, _likeness(run, spread, Lay(place, shape, extent), each), False, variety)
            for each in given[:MOST_GIVEN]
            for place, shape in _placings(each, extent, spread.is_sparse)
            if prod(shape) > 3 or prod(shape) == prod(extent)  # any table holds something as small
            if like is None or place._replace(pitch=0) == like._replace(pitch=0)
        )
        best = max(lays, key=lambda lay: (lay.likeness, prod(lay.shape)), default=None)
        if best and best.likeness:
            return best
        is_ragged = not spread.is_sparse and len(keys) < ALIKE * prod(extent)
        if self.length == 1 or is_ragged or _holds_moves(run, spread, extent):
            return None
        place = like or _plainest(extent, given)
        before = (place.offset[0], *place.offset)[-self.length :]
        used = extent if spread.is_sparse else _part_in_use(run, extent)
        shape = tuple(used[index] - skipped for index, skipped in zip(place.indices, before, strict=True))
        return Lay(place, shape, extent, 0, spread.is_sparse, variety) if min(shape) > 0 else None

    def lay_like(self, first: Lay, given: Sequence[InputGrid]) -> Lay | None:
        """Every table of one name lies as the first does. A copy may have changed beyond all likeness."""
        own = self.lay(given if len(given) > 1 and first.likeness else (), first.place)
        is_copy = own.extent == first.extent and not own.likeness if own else bool(first.place.width)
        return first if is_copy and (own or len(given) == 1) else own


def _holds_moves(run: Run, spread: Spread, extent: tuple[int, ...]) -> bool:
    """Pairs of small numbers that go every way, as in [(1, 0), (0, 1), (-1, 0), (0, -1)]."""
    if len(extent) != 2 or 2 not in extent or prod(extent) > 2 * MOST_MOVES:
        return False
    values = [run.values[value] for value in spread.values.tolist()]
    are_small = all(type(value) is int and abs(value) <= LONGEST_MOVE for value in values)
    return are_small and any(values) and sum(values) == 0


def _part_in_use(run: Run, extent: tuple[int, ...]) -> tuple[int, ...]:
    """Of a table that is made for the largest input: as far as the code indexes any table like it.

    It reaches one move farther, so that no neighbour which the table has can seem to be outside it.
    """
    if max(extent) <= READABLE_SIDE:
        return extent
    keys = run.key_numbers(np.union1d(run.reads.key, run.changes.key), len(extent))
    used = tuple(
        np.minimum(keys.max(axis=1, initial=0, where=keys != FAR) + 1 + LONGEST_MOVE, extent).tolist()
    )
    return used if 2 * prod(used) < prod(extent) else extent


def _plainest(extent: tuple[int, ...], given: Sequence[InputGrid]) -> Place:
    """Of three indices the first is the floor, unless only the first two have the input's shape."""
    if len(extent) == 2:
        return Place(0, 1)
    shapes = {each.shape[1:] for each in given}
    if extent[:2] in shapes and extent[1:] not in shapes:
        return Place(0, 1, storey=2, pitch=extent[1] + GAP)
    return Place(1, 2, storey=0, pitch=extent[2] + GAP)


def _placings(
    given: InputGrid, extent: tuple[int, ...], is_sparse: bool
) -> Iterator[tuple[Place, tuple[int, ...]]]:
    """The ways in which the input's grid has room in a table, the plainest first."""
    floors, rows, cols = given.shape
    if len(extent) == 1 and floors == 1:
        for offset, padding in FLAT:
            if (rows + 2 * offset[0]) * (cols + padding) - padding <= extent[0] <= (rows + 2) * (cols + 2):
                yield Place(0, 0, offset, cols + padding), (rows, cols)
    elif len(extent) == 3 or floors == 1:
        shape = given.shape[-len(extent) :]
        for order in permutations(range(len(extent))):
            for offset in OFFSETS[: 4 if len(extent) == 2 else 2]:
                needs = (
                    side + before
                    for side, before in zip(shape, (offset[0], *offset)[-len(shape) :], strict=True)
                )
                if is_sparse or all(need <= extent[index] for need, index in zip(needs, order, strict=True)):
                    floor, pitch = (order[0], cols + GAP) if len(order) == 3 else (-1, 0)
                    yield Place(order[-2], order[-1], offset, 0, floor, pitch), shape


def slots(keys: Ints, lay: Lay, board: Board) -> Ints:
    """For each of a table's keys, its cell on a board, counted row by row; or -1 outside the grid."""
    y, x = lay.place._replace(pitch=0).cell(keys.T)
    floors = [keys[:, lay.place.storey] - lay.place.offset[0]] if board.pitch else []
    spots = np.array([*floors, y, x])
    is_inside = ((spots >= 0) & (spots < np.array(lay.shape)[:, None])).all(axis=0)
    return np.where(is_inside, y * board.shape[1] + x + sum(floors) * board.pitch, -1)


def area(shape: tuple[int, ...], board: Board) -> Ints:
    """The cells of a board that a grid of this shape takes up, in the order of its own cells."""
    *floors, y, x = np.indices(shape).reshape(len(shape), -1)
    return np.asarray(y * board.shape[1] + x + (floors[0] * board.pitch if floors else 0))


def _likeness(run: Run, spread: Spread, lay: Lay, given: InputGrid) -> float:
    """A table follows the input if each symbol there has become one value here, and not all the same one."""
    board = blank_board(lay.shape)
    values = np.full(prod(board.shape) + 1, -1)
    values[slots(spread.keys, lay, board)] = spread.values
    every = 1 + len(given.cells) // MOST_COMPARED
    pairs = Counter(zip(given.cells[::every], values[area(lay.shape, board)][::every].tolist(), strict=True))
    usual = {symbol: value for (symbol, value), _ in reversed(pairs.most_common())}
    same = sum(
        n for (symbol, value), n in pairs.items() if value >= 0 and str(run.values[value]) == str(symbol)
    )
    follows, total = sum(pairs[pair] for pair in usual.items()), pairs.total()
    usual_count = max(Counter(given.cells[::every]).values())  # a blank table is the same in so many
    if total - same <= max(2, min((1 - ALIKE) * total, (total - usual_count) / 2)) and same:
        return 1 + same / total
    is_telling = len(set(usual.values())) > 1 and total > 2 * len(usual)
    least = total if spread.is_sparse else ALIKE * total  # a few members are like any grid with a few walls
    return follows / total if is_telling and follows >= least else 0

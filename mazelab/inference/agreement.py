"""Which numbers of an item are its cell, where no problem gives a board.

We believe a Place if the code looks at each cell in a table as it adds it, or as soon as it has taken it.
"""

from itertools import combinations
from math import dist, prod

import numpy as np

from mazelab.grid import Cell
from mazelab.inference.lays import Lay, blank_board
from mazelab.inference.places import LONGEST_MOVE, Place, places
from mazelab.inference.run import counts_on
from mazelab.inference.settling import NEARLY_ALL
from mazelab.inference.streams import Stream
from mazelab.inference.touches import Looked, touched_cells

HALF, MANY_STEPS = 0.5, 8
Touched = list[list[tuple[int, Cell]]]  # for each expansion, the cells that it touches, with their ticks


def score_places(stream: Stream, table: Looked, lay: Lay, share: float) -> dict[Place, int]:
    """Each Place by which so large a share of the items agree with this table."""
    touched = touched_cells(table, lay)
    scores = _scores(stream, touched, lay, share)
    return {place: score for place, score in scores.items() if not _is_barely_seen(stream, place, touched)}


def _scores(stream: Stream, touched: Touched, lay: Lay, share: float) -> dict[Place, int]:
    items = [each.value for visit, children in stream.sample for each in (visit, *children)]
    length = min(map(len, items))
    others = ((0, 0), (1, 1)) if stream.grows else ()  # one item is too little to show another offset
    options = places(length, blank_board(lay.shape), (lay.place.offset, *others))
    scores = {
        place: score
        for place in options
        if (length < 4 or max(place.indices) - min(place.indices) < len(place.indices))  # they stand together
        and all(map(place.fits, items))
        and _moves_fit(stream, place, lay)
        and (score := _agreement(stream, place, touched, share, prod(lay.shape)))
        and not _is_a_distance(stream, place)
    }
    behind = {
        index for one in scores for other in scores if _trails(stream, one, other) for index in one.indices
    }
    return {place: score for place, score in scores.items() if behind.isdisjoint(place.indices)}


def stepping_scores(stream: Stream, table: Looked, lay: Lay) -> dict[Place, int]:
    """A search may stop asking the input's grid, once it can pass walls. It must then take plain steps."""
    scores = score_places(stream, table, lay, HALF / 2) if len(stream.steps) > MANY_STEPS else {}
    return {place: score for place, score in scores.items() if _takes_plain_steps(stream, place)}


def loose_scores(stream: Stream, table: Looked, lay: Lay, sure: list[Place]) -> dict[Place, int]:
    """The input's grid need not be asked about a leap. `sure` is from other tables of its shape."""
    touched = touched_cells(table, lay)
    near = {place: score for place in sure if (score := _closeness(stream, place, touched))}
    offsets = {place.offset for place in sure}
    return near or {
        place: score
        for place, score in score_places(stream, table, lay, HALF).items()
        if not sure or place.offset in offsets
    }


def second_pieces(stream: Stream, table: Looked, lay: Lay) -> list[Place]:
    """Places that agree with the table, even if they hardly move in a short search."""
    if not _may_hold_two_cells(stream):
        return []
    return list(_scores(stream, touched_cells(table, lay), lay, NEARLY_ALL))


def moves_two_pieces(stream: Stream, options: list[Place]) -> bool:
    """Then no one cell is the state."""
    items = [child.value for _, children in stream.sample for child in children]
    return len(items) > 2 and any(
        not {*one.indices} & {*other.indices}
        and any(sorted(one.cell(item)) != sorted(other.cell(item)) for item in items)
        for one, other in combinations((place for place in options if not place.width), 2)
    )


def _trails(stream: Stream, one: Place, other: Place) -> bool:
    """Does `one` only tell where `other` came from?"""
    pairs = stream.steps
    is_apart = bool(pairs) and not {*one.indices} & {*other.indices}
    return is_apart and all(sorted(one.cell(child)) == sorted(other.cell(parent)) for parent, child in pairs)


def _moves_fit(stream: Stream, place: Place, lay: Lay) -> bool:
    """A table such as seen[a][b] is no grid if the search leaps about in it, and it holds nothing."""
    spot = blank_board(lay.shape).spot
    moves = [
        np.abs(np.subtract(spot(place.cell(child.value)), spot(place.cell(visit.value)))).max()
        for visit, children in stream.sample
        for child in children
    ]
    if place.width:  # any number can be read as some cell, so ask for more
        are_steps = len(moves) > 2 and moves.count(1) >= NEARLY_ALL * len(moves)
        return are_steps and lay.likeness > 0
    if len(moves) > 2 and not any(moves):
        return False
    has_contents = lay.likeness > 0 or (lay.variety > 2 and len(lay.shape) == 2)
    longest = 1 if len(lay.shape) == 3 else LONGEST_MOVE
    return has_contents or all(move <= longest for move in moves)


def _is_a_distance(stream: Stream, place: Place) -> bool:
    """Does it take a number that only counts the moves, which other parts of the item make?"""
    pairs = stream.steps
    parts = {*range(min((len(item) for pair in pairs for item in pair), default=0))}
    counters = {part for part in parts if all(counts_on(old[part], new[part]) for old, new in pairs)}
    others = parts - counters
    cells = (Place(*two) for two in combinations(others, 2))
    is_moved_by_others = (
        bool(others) if place.width else any(_takes_plain_steps(stream, each) for each in cells)
    )
    return is_moved_by_others and not counters.isdisjoint(place.indices)


def _takes_plain_steps(stream: Stream, place: Place) -> bool:
    return all(
        place.fits(old) and place.fits(new) and dist(place.cell(old), place.cell(new)) == 1
        for old, new in stream.steps
    )


def _agreement(stream: Stream, place: Place, touched: Touched, share: float, size: int) -> int:
    """How closely the touches follow the cells that are added and taken. 0 if they do not."""
    added = at_all = just_before = taken = at_once = 0
    for (visit, children), touches in zip(stream.sample, touched, strict=True):
        here, cells = place.cell(visit.value), {cell for _, cell in touches}
        taken += bool(touches)
        at_once += bool(touches) and touches[0][1] == here
        for child in children:
            there, before = place.cell(child.value), [cell for tick, cell in touches if tick <= child.tick]
            if _stays_unseen(here, there, before):
                continue
            added += 1
            is_a_sweep = len(cells) >= size and (size > 9 or len(child.value) > 5)  # it touches any cell
            at_all += there in (before[-2:] if is_a_sweep else cells)
            just_before += (there in before[-2:]) + (there in before[-1:])
    if not added:
        return 0 if place.width or stream.grows else _closeness(stream, place, touched)
    follows_adds = at_all >= share * added and (added > 2 or just_before > 0)  # so few may be chance
    is_believed = follows_adds or (at_once >= NEARLY_ALL * taken and taken > 1)
    return at_all + just_before + at_once if is_believed else 0


def _stays_unseen(here: Cell, there: Cell, before: list[Cell]) -> bool:
    """A piece that is blocked may stay with no look at its cell."""
    return there == here and there not in before[-1:]


def _is_barely_seen(stream: Stream, place: Place, touched: Touched) -> bool:
    """In a very short search, a look at a cell that is not near may be for a second piece."""
    if not _may_hold_two_cells(stream):
        return False
    added = 0
    for (visit, children), touches in zip(stream.sample, touched, strict=True):
        for child in children:
            before = [cell for tick, cell in touches if tick <= child.tick]
            added += not _stays_unseen(place.cell(visit.value), place.cell(child.value), before)
    return added <= 2 and not _closeness(stream, place, touched)


def _may_hold_two_cells(stream: Stream) -> bool:
    return len(stream.sample[0][0].value) >= 4


def _closeness(stream: Stream, place: Place, touched: Touched) -> int:
    """If nothing is added, all that is touched must be a move away, and the plainer the moves the better."""
    points = {(0, 0): 3, (0, 1): 3, (1, 0): 3, (0, place.pitch): 3, (1, 1): 2}
    points |= {} if _may_hold_two_cells(stream) else {(1, 2): 1, (2, 1): 1}
    scores = [
        points.get((abs(there[0] - here[0]), abs(there[1] - here[1])), 0)
        for (visit, _), touches in zip(stream.sample, touched, strict=True)
        for here in [place.cell(visit.value)]
        for _, there in touches
    ]
    return sum(scores) if all(scores) else 0

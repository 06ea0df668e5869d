"""Find the searches in a run, and the grid of each, where no problem gives a board.

We believe that a stream walks a table if, with some of an item's numbers read as a cell, the code looks at
each cell in that table as it adds it, or else as soon as it has taken it.
"""

from collections.abc import Sequence
from itertools import combinations
from math import dist, prod
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from mazelab.grid import GAP, Cell
from mazelab.inference.boxes import Boxes
from mazelab.inference.lays import InputGrid, Lay, TableInUse, blank_board
from mazelab.inference.places import LONGEST_MOVE, Place, places
from mazelab.inference.run import Ints, Item, as_item, counts_on, counts_up, is_whole
from mazelab.inference.settling import NEARLY_ALL, PREFERRED, compatible
from mazelab.inference.streams import PEEK, Stream, candidates
from mazelab.log import ABSENT, NO_BOX, Action

MOST_TABLES, HALF, MANY_STEPS = 12, 0.5, 8


class Touch(NamedTuple):
    tick: int
    key: Item
    is_found: bool  # did a subscript get or set something there?


class Looked(NamedTuple):
    """A table, by its name in the code, and what the sampled expansions do with it."""

    name: str
    sheet: TableInUse  # the first that the name stands for
    touches: list[list[Touch]]  # for each expansion


class Walk(NamedTuple):
    """A stream, and the table that is its grid."""

    stream: Stream
    table: Looked
    lay: Lay
    place: Place  # in its items


def find_walks(boxes: Boxes, given: Sequence[InputGrid]) -> list[Walk]:
    streams = list(candidates(boxes))
    queues = [
        stream for stream in streams if stream.action in (Action.TAKE, Action.TAKE_LEAST) and grows(stream)
    ]
    walks = {
        stream: walk
        for stream in streams  # but no mere loop over a list, within the turn of a queue
        if stream.action not in (PEEK, Action.ITERATE)
        or not any(each.holds_a_visit_of(stream) or _only_copies(stream) for each in queues)
        if (walk := _walk(stream, given))
    }
    most = max((len(stream.ticks) for stream in walks), default=0)

    def merit(stream: Stream) -> tuple[object, ...]:
        is_plain, is_large = not walks[stream].place.width, 20 * len(stream.ticks) > most
        return grows(stream), is_plain, is_large, PREFERRED.index(stream.action), len(stream.ticks)

    found = [walks[stream] for stream in compatible(sorted(walks, key=merit, reverse=True))]
    found[1:] = [_walk(walk.stream, given, found[0]) or walk for walk in found[1:]]
    found = [walk for walk in found if len(walk.lay.shape) == len(found[0].lay.shape)]
    widths = [*(each.shape[-1] for each in given), *(walk.lay.shape[-1] for walk in found)]
    for walk in found:
        walk.stream.place = walk.place._replace(pitch=max(widths) + GAP if walk.place.pitch else 0)
    return found


def grows(stream: Stream) -> bool:
    return any(children for _, children in stream.sample)


def _only_copies(stream: Stream) -> bool:
    """Does most of what it gathers never come back to it? Then the rest does so by chance."""
    made = int(np.count_nonzero(stream.run.changes.tick[stream.gathered] <= stream.sample_end))
    return stream.is_indirect and sum(len(children) for _, children in stream.sample) < HALF * made


def tables_of(stream: Stream) -> list[Looked]:
    run, found = stream.run, {}
    for table, boxes in ((run.reads, run.reads.box), (run.changes, run.changes.root)):
        first, last = np.searchsorted(
            table.tick, [stream.ticks[0], max(stream.sample_end, stream.ticks[0]) + 1]
        )
        owners = stream.expansions.at(table.tick[first:last]).tolist()
        columns = (
            column[first:last].tolist() for column in (table.tick, table.site, boxes, table.key, table.value)
        )
        for owner, tick, site, box, number, value in zip(owners, *columns, strict=True):
            key, name = as_item(run.values[number]), run.sites[site].name
            is_a_table = box != NO_BOX and box not in stream.family and "[" not in name
            if is_a_table and key and 0 <= owner < len(stream.sample):
                if (name, len(key)) not in found:
                    by_members = run.sites[site].kind == "member" and stream.boxes.kinds[box] == "list"
                    sheet = TableInUse(stream.boxes, box, tick, len(key), by_members)
                    found[name, len(key)] = Looked(name, sheet, [[] for _ in stream.sample])
                is_found = run.sites[site].kind == "index" and run.values[value] is not ABSENT
                found[name, len(key)].touches[owner].append(Touch(tick, key, is_found))
    for looked in found.values():
        for touches in looked.touches:
            touches.sort(key=lambda touch: touch.tick)
    return list(found.values())[:MOST_TABLES]


def is_read_through(table: Looked) -> bool:
    """By each expansion, as dx is. Such a table comes to any small key, whatever the item holds."""
    length, keys = table.sheet.length, [[touch.key for touch in own] for own in table.touches if own]
    for axis in range(length) if length <= 2 else ():  # as in dx[i], moves[i][0] or moves[0][i]
        places = [list(dict.fromkeys(key[axis : axis + 1] for key in own)) for own in keys]
        parts = {key[:axis] + key[axis + 1 :] for own in keys for key in own}
        is_narrow = length == 1 or parts in ({(0,), (1,)}, {(0,), (1,), (2,)})
        if is_narrow and max(map(len, places)) > length + 1 and all(map(counts_up, places)):
            return True
    return False


def _walk(stream: Stream, given: Sequence[InputGrid], first: Walk | None = None) -> Walk | None:
    """If it uses the grid of the `first` search, that lies as it did then, however much it has changed."""
    if not grows(stream) and stream.action in (PEEK, Action.ITERATE):
        return None
    tables = (table for table in tables_of(stream) if not is_read_through(table))
    laid = [(table, lay) for table in tables if (lay := _lay(table, given))]
    if first:
        laid = [(table, first.lay) for table, _ in laid if table.sheet.box == first.table.sheet.box] or laid
    scores = [(table, lay, _scores(stream, table, lay, NEARLY_ALL)) for table, lay in laid]
    if not any(own for *_, own in scores):
        scores = [
            (table, lay, _stepping_scores(stream, table, lay)) for table, lay in laid if lay.likeness > 1
        ]
    options = [place for *_, own in scores for place in own]
    if not options or _moves_two_pieces(stream, options):
        return None
    walks, surest = [], max((pair for *_, own in scores for pair in own.items()), key=itemgetter(1))[0]
    for table, lay, own in scores:
        if not own and lay.likeness > 1:
            sure = [
                max(its, key=its.__getitem__) for _, other, its in scores if its and other.shape == lay.shape
            ]
            own = _loose_scores(stream, table, lay, sure)
        own = {place: score for place, score in own.items() if place.goes_with(surest)}
        walk = Walk(stream, table, lay, max(own, key=own.__getitem__)) if own else None
        if walk and lay.is_cropped and not _stays_inside(stream, walk.place, lay, given):
            walk = _with_padding(walk)
        walks += [walk] if walk else []
    if len(given) > 1:  # of two maps, the search may keep to one, and only take notes from the other
        guiding = [walk for walk in walks if walk.lay.likeness > 1 and _guides(walk)]
        walks = [walk for walk in guiding if _looks(walk) == max(map(_looks, guiding))] or walks
    return max(walks, key=_merit_as_ground, default=None)


def _stepping_scores(stream: Stream, table: Looked, lay: Lay) -> dict[Place, int]:
    """A search may stop asking the input's grid, once it can pass walls. It must then take plain steps."""
    pairs = [(visit.value, child.value) for visit, children in stream.sample for child in children]
    return {
        place: score
        for place, score in _scores(stream, table, lay, HALF / 2).items()
        if len(pairs) > MANY_STEPS and all(dist(place.cell(old), place.cell(new)) == 1 for old, new in pairs)
    }


def _loose_scores(stream: Stream, table: Looked, lay: Lay, sure: list[Place]) -> dict[Place, int]:
    """The input's grid need not be asked about a leap. `sure` is from other tables of its shape."""
    touched = _touched_cells(table, lay)
    near = {place: score for place in sure if (score := _closeness(stream, place, touched))}
    offsets = {place.offset for place in sure}
    return near or {
        place: score
        for place, score in _scores(stream, table, lay, HALF).items()
        if not sure or place.offset in offsets
    }


def _touched_cells(table: Looked, lay: Lay) -> list[list[tuple[int, Cell]]]:
    return [[(touch.tick, lay.place.cell(touch.key)) for touch in own] for own in table.touches]


def _merit_as_ground(walk: Walk) -> tuple[float, ...]:
    """It holds the input's symbols; or else it is no set, is flat, holds the most, and is left as it is."""
    lay, sheet = walk.lay, walk.table.sheet
    variety = lay.variety if lay.variety > 1 else 0  # one odd cell may be only the mark on the start
    changes = walk.stream.run.changes
    is_marked = sheet.box in changes.root[changes.tick >= sheet.used]
    return max(lay.likeness, 1), not lay.is_open, len(lay.shape) == 2, variety, not is_marked, -sheet.box


def _guides(walk: Walk) -> bool:
    """Is a cell ever looked up in it before it is added?"""
    touched = _touched_cells(walk.table, walk.lay)
    return any(
        tick <= child.tick and cell == walk.place.cell(child.value)
        for (_, children), touches in zip(walk.stream.sample, touched, strict=True)
        for child in children
        for tick, cell in touches
    )


def _looks(walk: Walk) -> int:
    """The map that a search keeps to is also asked about the cells that are refused."""
    return sum(len({touch.key for touch in own}) for own in walk.table.touches)


def _lay(table: Looked, given: Sequence[InputGrid]) -> Lay | None:
    """None also if the code has found something where the Log has nothing."""
    touches, length = [touch for own in table.touches for touch in own], table.sheet.length
    lay = (
        table.sheet.lay(given)
        if length <= 3 and all(is_whole(each.key, length) for each in touches)
        else None
    )
    found = [touch.key for touch in next(filter(None, table.touches)) if touch.is_found]
    return lay if lay and all(np.less(key, lay.extent).all() for key in found) else None


def _with_padding(walk: Walk) -> Walk | None:
    """A search that goes through the padding is drawn with it."""
    lay = _lay(walk.table, ())
    scores = _scores(walk.stream, walk.table, lay, HALF) if lay else {}
    return walk._replace(lay=lay, place=max(scores, key=scores.__getitem__)) if lay and scores else None


def _scores(stream: Stream, table: Looked, lay: Lay, share: float) -> dict[Place, int]:
    """Each Place by which so large a share of the items agree with this table."""
    items = [each.value for visit, children in stream.sample for each in (visit, *children)]
    touched = _touched_cells(table, lay)
    length = min(map(len, items))
    others = ((0, 0), (1, 1)) if grows(stream) else ()  # one item is too little to show another offset
    options = places(length, blank_board(lay.shape), (lay.place.offset, *others))
    scores = {
        place: score
        for place in options
        if (length < 4 or max(place.indices) - min(place.indices) < len(place.indices))  # they stand together
        and all(map(place.fits, items))
        and _moves_fit(stream, place, lay)
        and (score := _agreement(stream, place, touched, share, prod(lay.shape)))
    }
    behind = {
        index for one in scores for other in scores if _trails(stream, one, other) for index in one.indices
    }
    return {place: score for place, score in scores.items() if behind.isdisjoint(place.indices)}


def _trails(stream: Stream, one: Place, other: Place) -> bool:
    """Does `one` only tell where `other` came from?"""
    pairs = [(visit.value, child.value) for visit, children in stream.sample for child in children]
    is_apart = bool(pairs) and not {*one.indices} & {*other.indices}
    return is_apart and all(sorted(one.cell(child)) == sorted(other.cell(parent)) for parent, child in pairs)


def _moves_two_pieces(stream: Stream, options: list[Place]) -> bool:
    """Then no one cell is the state."""
    items = [child.value for _, children in stream.sample for child in children]
    return len(items) > 2 and any(
        not {*one.indices} & {*other.indices}
        and any(sorted(one.cell(item)) != sorted(other.cell(item)) for item in items)
        for one, other in combinations((place for place in options if not place.width), 2)
    )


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
        return are_steps and lay.likeness > 0 and not _is_the_only_counter(stream, place.row)
    if len(moves) > 2 and not any(moves):
        return False
    has_contents = lay.likeness > 0 or (lay.variety > 2 and len(lay.shape) == 2)
    longest = 1 if len(lay.shape) == 3 else LONGEST_MOVE
    return has_contents or all(move <= longest for move in moves)


def _is_the_only_counter(stream: Stream, index: int) -> bool:
    """In a corridor, a distance moves just as a cell does."""
    pairs = [(visit.value, child.value) for visit, children in stream.sample for child in children]
    parts = range(min(len(item) for pair in pairs for item in pair))
    counters = [part for part in parts if all(counts_on(old[part], new[part]) for old, new in pairs)]
    return len(parts) > 1 and counters == [index]


def _agreement(
    stream: Stream, place: Place, touched: list[list[tuple[int, Cell]]], share: float, size: int
) -> int:
    """How closely the touches follow the cells that are added and taken. 0 if they do not."""
    added = at_all = just_before = taken = at_once = 0
    for (visit, children), touches in zip(stream.sample, touched, strict=True):
        here, cells = place.cell(visit.value), {cell for _, cell in touches}
        taken += bool(touches)
        at_once += bool(touches) and touches[0][1] == here
        for child in children:
            there, before = place.cell(child.value), [cell for tick, cell in touches if tick <= child.tick]
            if there == here and there not in before[-1:]:
                continue  # it is blocked, and stays with no look at its cell
            added += 1
            at_all += there in (before[-2:] if len(cells) >= size > 9 else cells)  # a sweep touches any cell
            just_before += (there in before[-2:]) + (there in before[-1:])
    if not added:
        return 0 if place.width or grows(stream) else _closeness(stream, place, touched)
    if added <= 2 and _may_hold_two_cells(stream) and not _closeness(stream, place, touched):
        return 0
    follows_adds = at_all >= share * added and (added > 2 or just_before > 0)  # so few may be chance
    is_believed = follows_adds or (at_once >= NEARLY_ALL * taken and taken > 1)
    return at_all + just_before + at_once if is_believed else 0


def _may_hold_two_cells(stream: Stream) -> bool:
    """Then, in a very short search, a look at a cell that is not near may be for a second piece."""
    return len(stream.sample[0][0].value) >= 4


def _closeness(stream: Stream, place: Place, touched: list[list[tuple[int, Cell]]]) -> int:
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


def _stays_inside(stream: Stream, place: Place, lay: Lay, given: Sequence[InputGrid]) -> bool:
    """Does every cell from which it goes on lie in the largest of the input's grids?"""
    ticks: Ints = stream.ticks[1:] - 1 if stream.is_recursion else stream.run.changes.tick[stream.adds]
    largest = np.max([each.shape for each in given], axis=0)[-len(lay.shape) :]
    visits, board = stream.visits(), blank_board(tuple(largest.tolist()))
    place = place._replace(pitch=board.pitch)
    items = {visits[owner].value for owner in set(stream.expansions.at(ticks).tolist()) - {-1}}
    return all(board.inside(place.cell(item)) for item in items if place.fits(item))

"""Find the searches in a run, and the grid of each, where no problem gives a board."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from mazelab.grid import GAP
from mazelab.inference.agreement import (
    HALF,
    loose_scores,
    moves_two_pieces,
    score_places,
    second_pieces,
    stepping_scores,
)
from mazelab.inference.boxes import Boxes
from mazelab.inference.lays import InputGrid, Lay, blank_board
from mazelab.inference.places import Place
from mazelab.inference.run import Ints, is_whole
from mazelab.inference.settling import NEARLY_ALL, PREFERRED, compatible
from mazelab.inference.streams import PEEK, Stream, candidates
from mazelab.inference.touches import Looked, is_read_through, tables_of, touched_cells
from mazelab.log import Action


class Walk(NamedTuple):
    """A stream, and the table that is its grid."""

    stream: Stream
    table: Looked
    lay: Lay
    place: Place  # in its items


def find_walks(boxes: Boxes, given: Sequence[InputGrid]) -> list[Walk]:
    streams = list(candidates(boxes))
    queues = [
        stream for stream in streams if stream.action in (Action.TAKE, Action.TAKE_LEAST) and stream.grows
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
        return stream.grows, is_plain, is_large, PREFERRED.index(stream.action), len(stream.ticks)

    found = [walks[stream] for stream in compatible(sorted(walks, key=merit, reverse=True))]
    found[1:] = [_walk(walk.stream, given, found[0]) or walk for walk in found[1:]]
    found = [walk for walk in found if len(walk.lay.shape) == len(found[0].lay.shape)]
    widths = [*(each.shape[-1] for each in given), *(walk.lay.shape[-1] for walk in found)]
    for walk in found:
        walk.stream.place = walk.place._replace(pitch=max(widths) + GAP if walk.place.pitch else 0)
    return found


def _only_copies(stream: Stream) -> bool:
    """Does most of what it gathers never come back to it? Then the rest does so by chance."""
    made = int(np.count_nonzero(stream.run.changes.tick[stream.gathered] <= stream.sample_end))
    return stream.is_indirect and sum(len(children) for _, children in stream.sample) < HALF * made


def _walk(stream: Stream, given: Sequence[InputGrid], first: Walk | None = None) -> Walk | None:
    """If it uses the grid of the `first` search, that lies as it did then, however much it has changed."""
    if not stream.grows and stream.action in (PEEK, Action.ITERATE):
        return None
    tables = (table for table in tables_of(stream) if not is_read_through(table))
    laid = [(table, lay) for table in tables if (lay := _lay(table, given))]
    if first:
        laid = [(table, first.lay) for table, _ in laid if table.sheet.box == first.table.sheet.box] or laid
    scores = [(table, lay, score_places(stream, table, lay, NEARLY_ALL)) for table, lay in laid]
    if not any(own for *_, own in scores):
        scores = [
            (table, lay, stepping_scores(stream, table, lay)) for table, lay in laid if lay.likeness > 1
        ]
    options = [place for *_, own in scores for place in own]
    seconds = [place for table, lay in laid for place in second_pieces(stream, table, lay)]
    if not options or moves_two_pieces(stream, options + seconds):
        return None
    walks, surest = [], max((pair for *_, own in scores for pair in own.items()), key=itemgetter(1))[0]
    for table, lay, own in scores:
        if not own and lay.likeness > 1:
            sure = [
                max(its, key=its.__getitem__) for _, other, its in scores if its and other.shape == lay.shape
            ]
            own = loose_scores(stream, table, lay, sure)
        own = {place: score for place, score in own.items() if place.goes_with(surest)}
        walk = Walk(stream, table, lay, max(own, key=own.__getitem__)) if own else None
        if walk and lay.is_cropped and not _stays_inside(stream, walk.place, lay, given):
            walk = _with_padding(walk)
        walks += [walk] if walk else []
    if len(given) > 1:  # of two maps, the search may keep to one, and only take notes from the other
        guiding = [walk for walk in walks if _is_a_map(walk.lay) and _guides(walk)]
        walks = [walk for walk in guiding if _looks(walk) == max(map(_looks, guiding))] or walks
    return max(walks, key=_merit_as_ground, default=None)


def _merit_as_ground(walk: Walk) -> tuple[float, ...]:
    """It holds the input's symbols; or else it is no set, is flat, holds the most, and is left as it is."""
    lay, sheet = walk.lay, walk.table.sheet
    variety = lay.variety if lay.variety > 1 else 0  # one odd cell may be only the mark on the start
    changes = walk.stream.run.changes
    is_marked = sheet.box in changes.root[changes.tick >= sheet.used]
    return max(lay.likeness, 1), not lay.is_open, len(lay.shape) == 2, variety, not is_marked, -sheet.box


def _is_a_map(lay: Lay) -> bool:
    """A blank table with a mark on the start is nearly the same as any tiny grid, but is none of them."""
    return lay.likeness == 2 or (lay.likeness > 1 and lay.variety > 1)


def _guides(walk: Walk) -> bool:
    """Is a cell ever looked up in it before it is added?"""
    touched = touched_cells(walk.table, walk.lay)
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
    scores = score_places(walk.stream, walk.table, lay, HALF) if lay else {}
    return walk._replace(lay=lay, place=max(scores, key=scores.__getitem__)) if lay and scores else None


def _stays_inside(stream: Stream, place: Place, lay: Lay, given: Sequence[InputGrid]) -> bool:
    """Does every cell from which it goes on lie in the largest of the input's grids?"""
    ticks: Ints = stream.ticks[1:] - 1 if stream.is_recursion else stream.run.changes.tick[stream.adds]
    largest = np.max([each.shape for each in given], axis=0)[-len(lay.shape) :]
    visits, board = stream.visits(), blank_board(tuple(largest.tolist()))
    place = place._replace(pitch=board.pitch)
    items = {visits[owner].value for owner in set(stream.expansions.at(ticks).tolist()) - {-1}}
    return all(board.inside(place.cell(item)) for item in items if place.fits(item))

"""What the first expansions of a stream do with each table."""

from typing import NamedTuple

import numpy as np

from mazelab.grid import Cell
from mazelab.inference.lays import Lay, TableInUse
from mazelab.inference.run import Item, as_item, counts_up
from mazelab.inference.streams import Stream
from mazelab.log import ABSENT, NO_BOX

MOST_TABLES = 12


class Touch(NamedTuple):
    tick: int
    key: Item
    is_found: bool  # did a subscript get or set something there?


class Looked(NamedTuple):
    """A table, by its name in the code, and what the sampled expansions do with it."""

    name: str
    sheet: TableInUse  # the first that the name stands for
    touches: list[list[Touch]]  # for each expansion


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


def touched_cells(table: Looked, lay: Lay) -> list[list[tuple[int, Cell]]]:
    return [[(touch.tick, lay.place.cell(touch.key)) for touch in own] for own in table.touches]

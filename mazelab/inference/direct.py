"""A Trace straight from our own solver's result. Whole arrays are worked on at once, so any size will do."""

import numpy as np

from mazelab.grid import MOVES
from mazelab.inference import sentences
from mazelab.inference.run import Ints, column
from mazelab.inference.trace import NEVER, Array, Entries, Lane, Phrase, Steps, Trace
from mazelab.log import Column
from mazelab.search import Search

MOST_WITH_NEIGHBOURS = 40_000  # a search that takes more cells is played a cell at a time
READY, TAKE, JOIN, OUTSIDE, WALL, SEEN, END = range(7)


def trace_search(found: Search) -> Trace:
    rows, cols = found.maze.shape
    width, taken = cols + 2, found.visited
    moves = np.array([MOVES[letter] for letter in found.directions], np.int32)
    y, x = found.order_arrays()
    cells = (y + 1) * width + x + 1
    expanded = taken - (found.stop_at_goal and found.length > 0)
    around = cells[:expanded, None] + moves @ np.array([width, 1], np.int32)  # a row of four for each cell

    # A floor cell joins at the first look at it. Looks are numbered in the order of `around`.
    floor = np.pad(found.maze.floor, 1).ravel()
    first_look = np.full(floor.size, NEVER, np.int32)
    np.minimum.at(first_look, around.ravel(), np.arange(around.size, dtype=np.int32))
    first_look[cells[0]] = -1
    looks = np.sort(first_look[floor & (first_look < NEVER)])[1:]
    joiners = np.concatenate([cells[:1], around.ravel()[looks]])
    entry_at = np.full(floor.size, -1, np.int32)
    entry_at[joiners] = np.arange(len(joiners), dtype=np.int32)
    order = entry_at[cells]

    detailed = taken <= MOST_WITH_NEIGHBOURS
    stride = 5 if detailed else 1
    joined = np.concatenate([[0], 1 + looks // 4 * stride + (1 + looks % 4) * detailed])
    left = np.full(len(joiners), NEVER, np.int32)
    left[order] = 1 + stride * np.arange(taken, dtype=np.int32)
    entry_y, entry_x = (part - 1 for part in np.divmod(joiners, width))
    distance, joined_column = column(found.dist[entry_y, entry_x]), column(joined)

    phrase = np.full((taken, stride), TAKE, np.int32)
    count = taken + (stride - 1) * expanded
    steps = Steps(entry=_framed(np.repeat(order, stride)[:count], -1, -1))
    if detailed:
        inside = np.pad(np.ones((rows, cols), bool), 1).ravel()
        phrase[:expanded, 1:] = np.where(floor[around], SEEN, np.where(inside[around], WALL, OUTSIDE))
        phrase.ravel()[joined[1:] - 1] = JOIN
        child = np.full(count, -1)
        child[joined[1:] - 1] = np.arange(1, len(joiners))
        dy, dx = (_framed(np.tile([0, *part], taken)[:count], 0, 0) for part in moves.T)
        steps = steps._replace(dy=dy, dx=dx, child=_framed(child, -1, -1))

    kind = "queue" if found.name == "BFS" else "stack"
    ending = f"The route has {found.length} cells" if found.length > 0 else "There is no way to the goal"
    lane = Lane(kind, kind, takes_left=kind == "queue")
    said = [sentences.take(lane), sentences.join(lane), sentences.OUTSIDE, sentences.WALL, sentences.SEEN]
    path = np.array(found.path, np.int32).reshape(-1, 2) + 1
    return Trace(
        title=found.name,
        board=found.maze.board(),
        answer=found.length,
        ending=ending,
        phrases=[sentences.ready(lane, [found.maze.start]), *said, Phrase("end", ending)],
        steps=steps._replace(phrase=_framed(phrase.ravel()[:count], READY, END)),
        lanes=[lane],
        entries=Entries(column(entry_y), column(entry_x), joined_column, column(left), distance),
        order=column(order),
        route=column(entry_at[path[:, 0] * width + path[:, 1]]),
        arrays=[Array("dist", ("dist",), 0, (), joined_column, column(entry_y * cols + entry_x), distance)],
    )


def _framed(values: Ints, first: int, last: int) -> Column:
    return column(np.concatenate([[first], values, [last]], dtype=np.int32))

"""Inference on logs that are written out here, of a program in no language that we run."""

import pytest

from mazelab.grid import Board
from mazelab.inference.follow import follow
from mazelab.inference.trace import Trace
from mazelab.log import NO_BOX, Action, Box, Contents, Log, Ref, Site, Span

SOURCE = """\
while (more(q)) {
  (r, c) = take(q);
  for (nc in (c + 1, c - 1)) {
    if (nc >= 0 && nc < 3 && a[r][nc] < limit) {
      a[r][nc] = 9; put(q, r, nc);
    }
  }
}"""
QUEUE, ROW, GRID = range(3)


class Writer:
    def __init__(self):
        self.log = Log.empty()._replace(sources=[SOURCE])

    def site(self, text, kind, name="", parts=(), **facts):
        span = self.span(text)
        parts = tuple(self.span(part, span.start + 1) for part in parts)
        self.log.sites.append(Site(kind, span, SOURCE.count("\n", 0, span.start) + 1, name, parts, **facts))
        return len(self.log.sites) - 1

    def span(self, text, after=0):
        start = SOURCE.index(text, after)
        return Span(0, start, start + len(text))

    def value(self, value):
        keys = [(type(each), each) for each in self.log.values]
        if (type(value), value) not in keys:
            self.log.values.append(value)
            return len(keys)
        return keys.index((type(value), value))

    def line(self, site):
        self.log.lines.site.append(site)

    def row(self, table, *fields):
        for column, field in zip(table, (len(self.log.lines.site) - 1, *fields), strict=True):
            column.append(field)

    def change(self, site, action, box, place, value, root=NO_BOX, key=None):
        self.row(
            self.log.changes, site, action, box, self.value(place), self.value(value), root, self.value(key)
        )

    def contents(self, box, items, is_last=False):
        tick, count = max(len(self.log.lines.site) - 1, 0), len(self.log.changes.tick)
        self.log.contents.append(Contents(tick, box, count, list(map(self.value, items)), is_last=is_last))


def log_of(cells, end=0, last_row=None):
    """The run on three cells, from the middle one, taking from the left end (0) or the right (-1)."""
    w, queue, cells = Writer(), [(0, 1)], list(cells)
    skips = ((w.span("a[r][nc] = 9; put(q, r, nc);"),), ())
    loop = w.site(SOURCE, "loop", loop=0)
    taking = w.site("(r, c) = take(q);", "line", depth=1, loop=0)
    each = w.site(SOURCE[SOURCE.index("for") : -2], "loop", depth=1, loop=1)
    asking, adding = (
        w.site(text, "line", depth=depth, loop=1) for text, depth in (("if (nc", 2), ("a[r][nc] = 9", 3))
    )
    take, put, nc = (
        w.site("take(q)", "method", "q"),
        w.site("put(q, r, nc)", "add", "q"),
        w.site("nc in", "variable", "nc"),
    )
    read, store = (w.site(text, "index", "a", ("r", "nc")) for text in ("a[r][nc]", "a[r][nc] = 9"))
    low, high = w.site("nc >= 0", "test", ">=", skips=skips), w.site("nc < 3", "test", "<", skips=skips)
    cheap = w.site("a[r][nc] < limit", "test", "<", skips=skips)
    w.log.sites[cheap] = w.log.sites[cheap]._replace(parts=(w.span("a[r][nc]"), w.span("limit")))
    w.log.boxes.extend([Box("list", "q"), Box("list", ""), Box("list", "a")])
    for box, items in ((QUEUE, queue), (ROW, cells), (GRID, [Ref(ROW)])):
        w.contents(box, items)
    w.line(loop)
    while queue:
        w.line(taking)
        _, col = queue.pop(end)
        w.change(take, Action.TAKE, QUEUE, end, (0, col))
        for next_col in (col + 1, col - 1):
            w.line(each)
            w.row(w.log.sets, nc, w.value(next_col))
            w.line(asking)
            if not 0 <= next_col < 3:
                w.row(
                    w.log.tests,
                    low if next_col < 0 else high,
                    False,
                    w.value(next_col),
                    w.value(0 if next_col < 0 else 3),
                )
                continue
            w.row(w.log.reads, read, GRID, w.value((0, next_col)), w.value(cells[next_col]))
            w.row(w.log.tests, cheap, cells[next_col] < 5, w.value(cells[next_col]), w.value(5))
            if cells[next_col] < 5:
                w.line(adding)
                cells[next_col] = 9
                queue.append((0, next_col))
                w.change(store, Action.STORE, ROW, next_col, 9, GRID, (0, next_col))
                w.change(put, Action.ADD, QUEUE, -1, (0, next_col))
        w.line(loop)
    w.contents(ROW, last_row or cells, is_last=True)
    return w.log


def traced(log):
    trace = Trace("", Board(("111",), starts=((0, 1),)), ending="Over")
    follow(trace, log)
    return trace, [trace.sentence(step) for step in range(len(trace))]


def test_a_search_is_told_from_its_log_alone():
    trace, sentences = traced(log_of([1, 7, 1]))
    assert sentences[:7] == [
        "Ready: (0, 1) is waiting in the queue",
        "Take (0, 1) from the front of the queue",
        "(0, 2) joins the queue, marked 9",
        "(0, 0) joins the queue, marked 9",
        "Take (0, 2) from the front of the queue",
        "(0, 3) is outside the maze",
        "(0, 1) is refused: `a[0][1] < limit` is false, since 7 is not less than 5",
    ]
    line, start, end = trace.phrases[trace.steps.phrase[6]].mark
    assert trace.code[line][1][start:end] == "a[r][nc] < limit"
    assert trace.visits == [(0, 1), (0, 2), (0, 0)]
    (array,) = trace.arrays
    assert (array.name, list(array.first), list(array.slot), list(array.value)) == (
        "a",
        [1, 7, 1],
        [2, 0],
        [9, 9],
    )


@pytest.mark.parametrize(("end", "kind", "second"), [(0, "queue", (0, 2)), (-1, "stack", (0, 0))])
def test_the_kind_follows_from_the_ends(end, kind, second):
    trace, _ = traced(log_of([1, 7, 1], end))
    assert (trace.lanes[0].kind, trace.visits[1]) == (kind, second)


def test_an_array_that_changed_unseen_is_not_drawn():
    trace, _ = traced(log_of([1, 7, 1], last_row=[9, 0, 9]))
    assert trace.visits and not trace.arrays


def test_a_queue_that_gives_what_it_never_held_is_not_drawn():
    log = log_of([1, 7, 1])
    log.contents[0] = log.contents[0]._replace(items=[])
    assert traced(log)[0].lanes == []

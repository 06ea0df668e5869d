"""How large each grid is drawn, so that a whole view fits a 1280-pixel window. All sizes are CSS pixels."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from mazelab.tracing.trace import Trace

WIDTH, HEIGHT = 810, 372
MARGIN, SIDE_MARGIN, TITLE, GAP = (
    20,
    3,
    16,
    8,
)  # round the maze, round an array, above an array, between grids
LARGEST_CELL, READABLE_CELL = 44, 20
CHARACTER = 7  # the width of one, in the code panel


class Layout(NamedTuple):
    width: int  # for the grids; the code has the rest
    sizes: list[float]  # of a cell, in each grid
    margins: list[int]
    places: list[tuple[float, float]]  # the top left corner of each grid's box
    height: float


def fit(shape: tuple[int, int], mazes: int, arrays: int, width: int, height: int = HEIGHT) -> Layout:
    """The largest cells with which the grids, set in rows like words, stay within this area."""
    fitting = (layout for layout in _shrinking(shape, mazes, arrays, width) if layout.height <= height)
    best = next(fitting, None) or fit(shape, mazes, arrays, width, 2 * height)
    nearly_as_large = takewhile(lambda layout: layout.sizes[0] >= max(0.8 * best.sizes[0], 32), fitting)
    flatter = (layout for layout in nearly_as_large if layout.height < 0.7 * best.height)
    return next(flatter, best) if best.sizes else best


def _shrinking(shape: tuple[int, int], mazes: int, arrays: int, width: int) -> Iterator[Layout]:
    size = min(LARGEST_CELL, (width - 2 * MARGIN) / shape[1])
    while size > 1e-9:
        small = size * (0.9 if width > WIDTH * 0.7 else 0.66)
        sizes = [int(side) if side >= 4 else side for side in [size] * mazes + [small] * arrays]
        yield _flow(shape, sizes, [MARGIN] * mazes + [SIDE_MARGIN] * arrays, width)
        size *= 0.97


def _flow(shape: tuple[int, int], sizes: list[float], margins: list[int], width: int) -> Layout:
    places: list[tuple[float, float]] = []
    x = y = bottom = 0.0
    for size, margin in zip(sizes, margins, strict=True):
        across = shape[1] * size + 2 * margin
        if x and x + across > width:
            x, y = 0, bottom
        places.append((x, y or MARGIN - margin))
        bottom = max(bottom, places[-1][1] + TITLE + shape[0] * size + 2 * margin)
        x += across + GAP
    return Layout(width, sizes, margins, places, bottom)


def layouts(traces: tuple[Trace, ...]) -> list[Layout]:
    """One trace shares the width with its code. Several share it with each other, and show no code."""
    return [_layout(trace, WIDTH // len(traces), has_code=len(traces) == 1) for trace in traces]


def _layout(trace: Trace, width: int, has_code: bool) -> Layout:
    if trace.board is None:
        return Layout(0, [], [], [], 0)
    shape, arrays = trace.board.shape, sum(len(array.layers) for array in trace.arrays)
    if not (has_code and trace.code):
        return fit(shape, 1, arrays, width)
    longest = max(len(text) for _, text in trace.code)
    layout = fit(shape, 1, arrays, max(310, width - CHARACTER * (longest + 6)))
    return layout if layout.sizes[0] >= READABLE_CELL else fit(shape, 1, arrays, max(layout.width, 440), 430)


def tick_every(size: float) -> int:
    """How many cells lie between two row numbers."""
    spacings = (n * 10**power for power in range(12) for n in (1, 2, 5))
    return 1 if size >= 15 else next(spacing for spacing in spacings if spacing * size >= 28)

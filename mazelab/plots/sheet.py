"""A figure for one or more heatmaps and their colour bar. Lengths are in points."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import GridSpec

from mazelab.plots import page
from mazelab.plots.page import INCH, KEY_LINE, MARGIN, SMALL, TITLE, TITLE_LINE
from mazelab.plots.panel import Panel, Span, written
from mazelab.plots.text import width_of, wrap

WIDEST = 8 * INCH - 1
TITLE_WIDTH = 230  # a title may make a narrow slot this wide
BAR_GAP, BAR_WIDTH, SHORTEST_BAR = 12, 10, 64

Size = tuple[float, float]  # width, height


class HeatmapAxes(Axes):
    """Axes whose repr says what they show."""

    facts = "Heatmap"

    def __repr__(self) -> str:
        return self.facts


class Sheet(NamedTuple):
    axes: list[Axes]
    titles: list[list[str]]  # each as lines
    bar: Axes | None
    key_at: tuple[float, float]  # from the bottom middle of the first Axes


class Slot(NamedTuple):
    """The room that each heatmap gets. Its grid is at the top, in the middle."""

    width: float
    height: float
    beside: float  # to its left: the row numbers and the word "row"
    above: float  # the title and the column numbers

    def corner(self, row: int, col: int) -> tuple[float, float]:
        """The left and top of one of these slots on the figure."""
        return (
            MARGIN + self.beside + col * (MARGIN + self.beside + self.width),
            self.above + row * (MARGIN + self.above + self.height),
        )


def heading(shape: tuple[int, int]) -> float:
    """From a grid up to its title: the column numbers and the word "column"."""
    return page.numbers_gap(shape) + 2 * SMALL + 11


def new_sheet(panels: Sequence[Panel], span: Span | None, key: list[str], pyplot: bool) -> Sheet:
    """Equal slots in rows, with the colour bar on their right and room for the key under them."""
    across = 2 if len(panels) == 4 else min(3, len(panels))
    down = ceil(len(panels) / across)
    room = (WIDEST - MARGIN - _bar_room(span)) / across - MARGIN
    slot, sizes, titles = _measure(panels, room, page.key_width(key) / across)
    left, top = slot.corner(down - 1, across - 1)
    right, bottom = left + slot.width, top + slot.height
    bar_height = max(bottom - slot.above, SHORTEST_BAR) if span else 0
    height = max(bottom + (KEY_LINE + 2 if key else 0), slot.above + bar_height) + MARGIN + 2

    figure = page.new_page(right + _bar_room(span) + MARGIN, height, pyplot)
    grid = figure.add_gridspec(down, across + 1, width_ratios=[slot.width] * across + [BAR_WIDTH])
    axes = [
        _add_axes(figure, grid, slot, divmod(n, across), sizes[n], panel.facts)
        for n, panel in enumerate(panels)
    ]
    bar = figure.add_subplot(grid[:, -1]) if span else None
    if bar:
        page.place(bar, right + BAR_GAP, slot.above, BAR_WIDTH, bar_height)
    figure.sca(axes[-1])  # so that plt.title names the heatmap, not its colour bar
    return Sheet(axes, titles, bar, ((left - slot.corner(0, 0)[0]) / 2, slot.above + sizes[0][1] - bottom))


def _measure(panels: Sequence[Panel], room: float, key: float) -> tuple[Slot, list[Size], list[list[str]]]:
    """A slot that suits every panel, the size of each grid, and each title as lines."""
    shapes = [panel.ground.shape for panel in panels]
    beside = SMALL + 4 + max(map(page.row_numbers_width, shapes))
    sizes = [_grid_size(shape, room - beside, alone=len(panels) == 1) for shape in shapes]
    width, height = (max(sides) for sides in zip(*sizes, strict=True))
    titles = [wrap(panel.title, min(room, max(width + beside, TITLE_WIDTH)) / TITLE) for panel in panels]
    text = max([key] + [width_of(line) * TITLE for title in titles for line in title])
    above = MARGIN + max(map(heading, shapes)) + max(map(len, titles)) * TITLE_LINE - 4
    return Slot(max(width, min(room, text) - beside), height, beside, above), sizes, titles


def _add_axes(
    figure: Figure, grid: GridSpec, slot: Slot, at: tuple[int, int], size: Size, facts: str
) -> Axes:
    ax = figure.add_subplot(grid[at], axes_class=HeatmapAxes)
    assert isinstance(ax, HeatmapAxes)
    ax.facts = facts
    left, top = slot.corner(*at)
    page.place(ax, left + (slot.width - size[0]) / 2, top, *size)
    return ax


def _bar_room(span: Span | None) -> float:
    """The width of the colour bar with its numbers and its label."""
    if span is None:
        return SMALL + 4
    return BAR_GAP + BAR_WIDTH + max(1.3, *(width_of(written(end)) for end in span)) * SMALL + SMALL + 14


def _grid_size(shape: tuple[int, int], room: float, alone: bool) -> Size:
    """Small grids get large cells. Larger ones keep cells that hold a number, while there is room."""
    cell = min(44, max(16, (220 if alone else 180) / max(shape)))
    return page.fit(shape, room, 380 if alone and shape[0] <= 30 else 280, cell)

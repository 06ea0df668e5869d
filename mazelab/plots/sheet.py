"""A figure for one or more heatmaps and their colour bar. Lengths are in points."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from matplotlib.axes import Axes

from mazelab.plots import page
from mazelab.plots.page import INCH, KEY_LINE, MARGIN, SMALL, TITLE, TITLE_LINE
from mazelab.plots.panel import Panel, written
from mazelab.plots.text import width_of, wrap

WIDEST = 8 * INCH - 1
HEADING = 2 * SMALL + 14  # from the grid up to its title: the column numbers and the word "column"
BAR_GAP, BAR_WIDTH, SHORTEST_BAR = 12, 10, 64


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


def new_sheet(
    panels: Sequence[Panel], span: tuple[float, float] | None, key: list[str], pyplot: bool
) -> Sheet:
    """Equal slots in rows, each with a grid at its top, and the colour bar on the right."""
    across = 2 if len(panels) == 4 else min(3, len(panels))
    down = ceil(len(panels) / across)
    beside = SMALL + 4 + max(page.row_numbers_width(panel.ground.shape[0]) for panel in panels)
    bar_room = _bar_room(span)
    room = (WIDEST - MARGIN - bar_room) / across - beside - MARGIN
    sizes = [_grid_size(panel, room, len(panels)) for panel in panels]
    grid_width, grid_height = (max(sides) for sides in zip(*sizes, strict=True))
    titles = [
        wrap(panel.title, min(room + beside, max(grid_width + beside, 230)) / TITLE) for panel in panels
    ]
    text = max(
        [page.key_width(key) / across] + [width_of(line) * TITLE for title in titles for line in title]
    )
    slot_width = min(room, max(grid_width, text - beside))
    above = MARGIN + HEADING + max(map(len, titles)) * TITLE_LINE - 4
    step_x, step_y = MARGIN + beside + slot_width, above + grid_height + MARGIN
    under = down * step_y - MARGIN
    bar_height = max(under - above, SHORTEST_BAR) if span else 0
    height = max(under + (KEY_LINE + 2 if key else 0), above + bar_height) + MARGIN + 2

    figure = page.new_page(across * step_x + bar_room + MARGIN, height, pyplot)
    slots = figure.add_gridspec(down, across + 1, width_ratios=[slot_width] * across + [BAR_WIDTH])
    axes = []
    for number, (panel, (width, tall)) in enumerate(zip(panels, sizes, strict=True)):
        row, col = divmod(number, across)
        ax = figure.add_subplot(slots[row, col], axes_class=HeatmapAxes)
        assert isinstance(ax, HeatmapAxes)
        ax.facts = panel.facts
        page.place(ax, (col + 1) * step_x - (slot_width + width) / 2, row * step_y + above, width, tall)
        axes.append(ax)
    bar = figure.add_subplot(slots[:, -1]) if span else None
    if bar:
        page.place(bar, across * step_x + BAR_GAP, above, BAR_WIDTH, bar_height)
    return Sheet(list(axes), titles, bar, ((across - 1) * step_x / 2, above + sizes[0][1] - under))


def _bar_room(span: tuple[float, float] | None) -> float:
    """The width of the colour bar with its numbers and its label."""
    if span is None:
        return SMALL + 4
    return BAR_GAP + BAR_WIDTH + max(1.3, *(width_of(written(end)) for end in span)) * SMALL + SMALL + 14


def _grid_size(panel: Panel, room: float, panels: int) -> tuple[float, float]:
    """Small grids get large cells. Larger ones keep cells that hold a number, while there is room."""
    rows, cols = panel.ground.shape
    cell = min(44, max(15, (220 if panels == 1 else 180) / max(rows, cols)))
    tallest = 380 if panels == 1 and rows <= 30 else 300
    return page.fit((rows, cols), room, tallest, cell)

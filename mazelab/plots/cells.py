"""Drawing one heatmap's cells: colours, numbers, the route and the labels."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.patches import Rectangle

from mazelab import palette
from mazelab.grid import Cell
from mazelab.plots import frame, marks
from mazelab.plots.ground import Cells, Ground
from mazelab.plots.image import GridImage
from mazelab.plots.marks import SMALLEST_FONT
from mazelab.plots.panel import Panel, written
from mazelab.plots.scale import DOT, SHADES, VISITED
from mazelab.plots.text import ink_on, width_of, write

SMALLEST_DOTTED_CELL = 6


def paint(ax: Axes, panel: Panel, norm: Normalize) -> GridImage:
    values, cmap = (panel.values.view(np.uint8), VISITED) if panel.is_boolean else (panel.values, SHADES)
    return GridImage(ax, panel.ground.floor, np.ma.masked_array(values, ~panel.reached), cmap, norm)


def annotate(ax: Axes, panel: Panel, image: GridImage, widest: float) -> None:
    """Draw all that lies over the colours. Panels that share their `widest` number share a font size."""
    cell = frame.draw_frame(ax, panel.ground.shape)
    font = min(11, 3 + 0.25 * cell, 0.78 * cell / widest)
    if len(panel.route):
        marks.draw_route(ax, panel.route, cell, float(np.clip(cell / 6, 1.5, 3))).set_label("route")
    if cell >= SMALLEST_DOTTED_CELL:
        missed, dot = np.argwhere(panel.ground.floor & ~panel.reached), min(0.16, 2.6 / cell)
        marks.draw_discs(ax, missed, dot, dot, zorder=2, facecolor=DOT, linewidth=0, label="not reached")
    if font >= SMALLEST_FONT:
        _write_numbers(ax, panel, image, font, cell)
        _draw_corner_badges(ax, panel.ground, font, cell)
        _write_labels(ax, panel.ground, image, cell)
    else:
        marks.draw_badges(ax, panel.ground, cell)


def widest_number(panel: Panel) -> float:
    """The width of the longest text in a cell, as a multiple of the font size."""
    if not panel.span:
        return 1
    whole = panel.values.dtype.kind != "f" or panel.values.size > 10_000
    return max(width_of(written(value)) for value in (panel.span if whole else panel.values[panel.reached]))


def _write_numbers(ax: Axes, panel: Panel, image: GridImage, font: float, cell: float) -> None:
    """Numbers lie on top of the route: in a ring where it stops, on a plain patch where it jumps over."""
    papers = image.colours()[..., :3] / 255
    texts = {
        (y, x): "✓" if panel.is_boolean else written(panel.values.item(y, x))
        for y, x in np.argwhere(panel.reached).tolist()
    }
    stops = {(y, x) for y, x in panel.route.tolist()}
    for places, ring in (_jumped(panel.route) - stops, 0), (stops, min(1.5, cell / 16)):
        under = sorted(places & texts.keys())
        widths = [min(1, max(width_of(texts[place]) + 0.5, 1.75) * font / cell) for place in under]
        fill = palette.FLOOR if ring else [papers[place] for place in under]
        style = {"facecolor": fill, "edgecolor": palette.ROUTE, "linewidth": ring}
        marks.draw_discs(ax, under, widths, min(0.8, 1.75 * font / cell), zorder=4, **style)
    for place, text in texts.items():
        write(ax, *place, text, font, palette.INK if place in stops else ink_on(tuple(papers[place])))


def _jumped(route: Cells) -> set[Cell]:
    """The cells that the route's long steps pass through."""
    lengths = np.abs(np.diff(route, axis=0)).max(axis=1)
    lines = (np.linspace(route[i], route[i + 1], 4 * lengths[i]) for i in np.flatnonzero(lengths > 1))
    return {(round(y), round(x)) for line in lines for y, x in line.tolist()}


def _draw_corner_badges(ax: Axes, ground: Ground, font: float, cell: float) -> None:
    """Badges keep clear of the numbers. Where one must stick out, a border says whose it is."""
    size = float(np.clip(0.3 * cell, 9, 12))
    inside, clear = 0.5 - (size / 2 + 1) / cell, (0.4 * font + size / 2 + 1) / cell
    marks.draw_badges(ax, ground, cell, size, shift=min(0.5, max(inside, clear)))
    if clear > inside + 0.1:
        for y, x in {*ground.starts, *ground.goals}:
            border = Rectangle(
                (x - 0.5, y - 0.5), 1, 1, fill=False, color=palette.INK, linewidth=1.2, zorder=2
            )
            ax.add_artist(border)


def _write_labels(ax: Axes, ground: Ground, image: GridImage, cell: float) -> None:
    """A board's other labels go in the top left of their cells."""
    labels, font = marks.other_labels(ground), min(8, 0.27 * cell)
    if not labels or font < SMALLEST_FONT:
        return
    papers = image.colours()[..., :3] / 255
    for (y, x), label in labels.items():
        size = min(font, marks.font_for(label, 0.8 * cell))
        middle = x - 0.43 + width_of(label, bold=True) * size / cell / 2
        write(ax, y - 0.33, middle, label, size, ink_on(tuple(papers[y, x])), bold=True)

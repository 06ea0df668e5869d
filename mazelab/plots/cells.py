"""Drawing one heatmap's cells: colours, numbers, the route and the labels."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Colormap, Normalize

from mazelab.plots import frame, marks
from mazelab.plots.ground import Cells, Mask
from mazelab.plots.image import GridImage
from mazelab.plots.marks import SMALLEST_FONT
from mazelab.plots.panel import Panel, written
from mazelab.plots.text import ink_on, width_of, write

SMALLEST_DOTTED_CELL = 6
DOT = "#7d8594"


def paint(ax: Axes, panel: Panel, cmap: Colormap, norm: Normalize) -> GridImage:
    values = panel.values.view(np.uint8) if panel.is_boolean else panel.values
    return GridImage(ax, panel.ground.floor, np.ma.masked_array(values, ~panel.reached), cmap, norm)


def annotate(ax: Axes, panel: Panel, image: GridImage, widest: float) -> float:
    """Draw all that lies over the colours, and return the size of a cell in points.

    `widest` is the widest number on the scale, so that panels side by side share a font size.
    """
    cell = frame.draw_frame(ax, panel.ground.shape)
    font = min(11, 0.48 * cell, 0.8 * cell / widest)
    numbered = font >= SMALLEST_FONT
    if len(panel.route):
        marks.draw_route(ax, panel.route, cell, float(np.clip(cell / 7, 1.3, 3))).set_label("route")
    if cell >= SMALLEST_DOTTED_CELL:
        missed = np.argwhere(panel.ground.floor & ~panel.reached)
        dot = max(0.09, 1.4 / cell)
        marks.draw_discs(ax, missed, dot, dot, zorder=2, facecolor=DOT, linewidth=0)
    if numbered:
        _write_numbers(ax, panel, image, font, cell)
    _write_labels(ax, panel, image, cell, numbered)
    return cell


def widest_number(panel: Panel) -> float:
    """The width of the longest text in a cell, as a multiple of the font size."""
    if not panel.span:
        return 1
    whole = panel.values.dtype.kind != "f" or panel.values.size > 10_000
    return max(width_of(written(value)) for value in (panel.span if whole else panel.values[panel.reached]))


def _write_numbers(ax: Axes, panel: Panel, image: GridImage, font: float, cell: float) -> None:
    """Each number is on top of the route, on a patch of its own cell's colour."""
    colours = image.colours()[..., :3] / 255
    texts = {
        (y, x): "✓" if panel.is_boolean else written(panel.values.item(y, x))
        for y, x in np.argwhere(panel.reached).tolist()
    }
    for (y, x), text in texts.items():
        write(ax, y, x, text, font, ink_on(tuple(colours[y, x])))
    crossed = _crossed(panel.route, panel.reached)
    widths = [min(0.94, (max(width_of(texts[y, x]), 0.9) + 0.5) * font / cell) for y, x in crossed.tolist()]
    patches = colours[tuple(crossed.T)]
    marks.draw_discs(ax, crossed, widths, 1.4 * font / cell, zorder=4, facecolor=patches, linewidth=0)


def _crossed(route: Cells, reached: Mask) -> Cells:
    """The reached cells that the route stops in or jumps across."""
    crossed = np.zeros_like(reached)
    crossed[tuple(route.T)] = True
    steps = np.diff(route, axis=0)
    for jump in np.flatnonzero(np.abs(steps).max(axis=1) > 1):
        between = np.linspace(route[jump], route[jump + 1], 4 * np.abs(steps[jump]).max())
        crossed[tuple(np.round(between).astype(int).T)] = True
    return np.argwhere(crossed & reached)


def _write_labels(ax: Axes, panel: Panel, image: GridImage, cell: float, numbered: bool) -> None:
    """Labels keep to the corners of their cells, clear of the numbers."""
    badge = float(np.clip(0.34 * cell, 9, 12))
    shift = float(np.clip(0.5 - (badge / 2 + 1) / cell, 0, 0.5)) if cell >= 28 else 0.5
    marks.draw_badges(ax, panel.ground, cell, badge, shift if numbered else 0)
    others, font = marks.other_labels(panel.ground), min(8, 0.27 * cell)
    if others and font >= SMALLEST_FONT:
        colours = image.colours()[..., :3] / 255
        for (y, x), label in others.items():
            size = min(font, 0.8 * cell / max(1, width_of(label, bold=True)))
            left = x - 0.43 + width_of(label, bold=True) * size / cell / 2
            write(ax, y - 0.33, left, label, size, ink_on(tuple(colours[y, x])), bold=True)

"""What is drawn on the cells: routes, starts and goals, and labels. `cell` is a cell's size in points."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import EllipseCollection
from matplotlib.lines import Line2D
from matplotlib.patheffects import Normal, Stroke

from mazelab import palette
from mazelab.grid import Cell
from mazelab.plots.ground import Cells, Ground
from mazelab.plots.text import width_of, write

SMALLEST_FONT = 5.5
MOST_BADGES = 12


def draw_route(ax: Axes, route: Cells, cell: float, width: float, dashed: bool = False) -> Line2D:
    """A line through the cells, with a white edge so that it shows on every colour."""
    rows, cols = _thinned(route, cell).T
    line = Line2D(cols, rows, linewidth=width, zorder=3, solid_capstyle="round", solid_joinstyle="round")
    line.set(color=palette.ROUTE, linestyle="-", marker="o" if len(route) == 1 else "", markersize=2 * width)
    if dashed:
        line.set(color=palette.OTHER_ROUTE, dashes=(2.6, 1.8), dash_capstyle="butt")
    line.set_path_effects(
        [Stroke(linewidth=width + min(1.4, 0.7 * width), foreground=palette.FLOOR), Normal()]
    )
    line.set(clip_on=cell > 2 * width, in_layout=False)  # a route along the border keeps its full width
    return ax.add_line(line)


def _thinned(route: Cells, cell: float) -> Cells:
    """The route without steps that are too small to see."""
    if cell >= 1 or len(route) < 3:
        return route
    moved = np.flatnonzero(np.diff(route // int(1 + 1 / cell), axis=0).any(axis=1))
    return route[[0, *(moved + 1).tolist(), -1]]


def draw_discs(ax: Axes, cells: Any, width: Any, height: Any, zorder: float, **style: Any) -> None:
    """A disc or an oval in the middle of each cell. Its size is a fraction of the cell's."""
    if len(cells):
        centres = np.fliplr(cells)
        discs = EllipseCollection(
            width, height, 0, units="xy", offsets=centres, offset_transform=ax.transData
        )
        discs.set(zorder=zorder, in_layout=False, **style)
        ax.add_collection(discs, autolim=False)


def _draw_markers(ax: Axes, cells: Sequence[Any], marker: str, size: float) -> None:
    if cells:
        rows, cols = np.transpose(cells)
        marks = Line2D(cols, rows, linestyle="none", marker=marker, markersize=size, zorder=4.5)
        marks.set(
            markerfacecolor=palette.FLOOR, markeredgecolor=palette.INK, markeredgewidth=min(1, size / 10)
        )
        marks.set(clip_on=False, in_layout=False)
        ax.add_line(marks)


def draw_badges(ax: Axes, ground: Ground, cell: float, size: float = 10, shift: float = 0) -> None:
    """A labelled circle on each start and a square on each goal. `shift` moves them towards a corner."""
    if len(ground.starts) + len(ground.goals) > MOST_BADGES:  # at full size they would bury the picture
        size = float(np.clip((0.3 if shift else 0.8) * cell, 2, size))
    for cells, marker, scale, step in (ground.goals, "s", 0.92, shift), (ground.starts, "o", 1, -shift):
        _draw_markers(ax, [(y + step, x + step) for y, x in cells], marker, size * scale)
    if 0.68 * size >= SMALLEST_FONT:
        steps = dict.fromkeys(ground.goals, shift) | dict.fromkeys(ground.starts, -shift)
        for (y, x), step in steps.items():
            if label := ground.labels.get((y, x)):
                write(ax, y + step, x + step, label, font_for(label, 0.66 * size), palette.INK, bold=True)


def font_for(label: str, room: float) -> float:
    """The font size at which a bold label fits in a square."""
    return room / max(1, width_of(label, bold=True))


def other_labels(ground: Ground) -> dict[Cell, str]:
    """The labels that are on neither a start nor a goal."""
    ends = {*ground.starts, *ground.goals}
    return {cell: label for cell, label in ground.labels.items() if cell not in ends}

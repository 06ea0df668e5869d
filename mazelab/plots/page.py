"""Where things go on a figure. Lengths are in points, like font sizes."""

import sys
from collections.abc import Sequence
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox, BboxBase

from mazelab import palette
from mazelab.imports import import_whole
from mazelab.plots.export import PIXELS_AN_INCH, png
from mazelab.plots.text import width_of

INCH = 72
PIXEL = INCH / PIXELS_AN_INCH
MARGIN = 6
SMALL = 8  # font size of ticks and keys
TITLE = 10  # font size of titles
TITLE_LINE = 13
KEY_LINE = 14
THINNEST = 10  # a long, thin grid is stretched to this, or it could not be seen


class Page(Figure):
    """A figure that is sharp in a notebook, whatever the notebook's own settings."""

    def _ipython_display_(self) -> None:
        from IPython.display import display

        try:
            data, size = png(self, Bbox.union([self.bbox_inches, self.get_tightbbox()]))
        except KeyboardInterrupt:  # the cell is over by now, and IPython would show all of matplotlib's calls
            print("KeyboardInterrupt: the drawing was stopped", file=sys.stderr)
            return
        bundle = {"image/png": data, "text/plain": repr(self)}
        display(bundle, metadata={"image/png": size}, raw=True)  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return str(self.get_label()) or f"<Figure with {len(self.axes)} Axes>"


def new_page(width: float, height: float, pyplot: bool = False) -> Figure:
    """A white figure of a whole number of pixels."""
    inches = tuple(ceil(side / PIXEL) / PIXELS_AN_INCH for side in (width, height))
    options: dict[str, Any] = {
        "figsize": inches,
        "facecolor": palette.FLOOR,
        "frameon": True,
        "layout": "none",
    }
    if not pyplot:
        return Page(dpi=PIXELS_AN_INCH, **options)
    figure: Figure = import_whole("matplotlib.pyplot").figure(FigureClass=Page, **options)
    return figure


def place(ax: Axes, left: float, top: float, width: float, height: float) -> None:
    """Put `ax` at a distance from the top left of its figure."""
    across, down = _in_points(ax.figure.bbox, ax)
    ax.set_position((left / across, 1 - (top + height) / down, width / across, height / down))
    ax.set_in_layout(True)


def size_of(ax: Axes) -> tuple[float, float]:
    ax.apply_aspect()
    return _in_points(ax.bbox, ax)


def _in_points(box: BboxBase, ax: Axes) -> tuple[float, float]:
    return box.width * INCH / ax.figure.dpi, box.height * INCH / ax.figure.dpi


def fit(shape: tuple[int, int], width: float, height: float, cell: float) -> tuple[float, float]:
    """The width and height of a grid in this much room, with cells no larger than `cell`."""
    rows, cols = shape
    cell = min(cell, width / cols, height / rows)
    if cell > 3 * PIXEL:
        cell = int(cell / PIXEL + 1e-6) * PIXEL  # whole pixels make all cells alike
    return max(cols * cell, THINNEST), max(rows * cell, THINNEST)


def numbers_gap(shape: tuple[int, int]) -> float:
    """From a grid to its row and column numbers. On small cells, the start's badge sticks out into it."""
    return 3 if max(shape) <= 30 else 6.5


def row_numbers_width(shape: tuple[int, int]) -> float:
    return width_of(str(shape[0] - 1)) * SMALL + numbers_gap(shape) + 1


def key_width(labels: Sequence[str]) -> float:
    """The width of a key with all its entries on one line."""
    return sum(width_of(label) + 4 for label in labels) * SMALL

"""What the colours of a heatmap mean: the scale, its colour bar and the key."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, ListedColormap, Normalize
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator

from mazelab import palette
from mazelab.plots.frame import ink
from mazelab.plots.page import SMALL, size_of
from mazelab.plots.panel import Panel, Span, written
from mazelab.plots.text import PLAIN

SHADES = LinearSegmentedColormap.from_list("distances", palette.DISTANCES, 96)
DOT = palette.WALL  # in the middle of floor that was not reached
VISITED = ListedColormap([palette.DONE[0]])


def shared_span(panels: Sequence[Panel]) -> Span | None:
    ends = [end for panel in panels for end in panel.span or ()]
    return (min(ends), max(ends)) if ends else None


def norm_for(span: Span | None) -> Normalize:
    low, high = span or (0, 1)
    return Normalize(low, high if high > low else low + max(1, abs(low)))


def draw_bar(image: AxesImage, slot: Axes | None, span: Span, label: str) -> None:
    """A colour bar in `slot`, or in room that is taken from the image's own Axes."""
    ax = image.axes
    assert isinstance(ax, Axes)
    if slot:
        bar = ax.figure.colorbar(image, cax=slot)
    else:
        tall = ax.get_position().height / ax.get_position(original=True).height
        bar = ax.figure.colorbar(image, ax=ax, fraction=0.05, pad=0.04, shrink=max(0.3, 0.91 * tall))
    bar.set_ticks(_ticks(*span, room=size_of(bar.ax)[1]))
    bar.formatter = FuncFormatter(lambda value, _: written(value))
    bar.set_label(label, fontsize=SMALL + 1, color=ink(bar.ax), **PLAIN)
    bar.ax.tick_params(labelsize=SMALL, colors=ink(bar.ax), length=2.5, width=0.6, pad=2, direction="out")
    bar.ax.spines["outline"].set(edgecolor=palette.WALL, linewidth=0.6)


def _ticks(low: float, high: float, room: float) -> list[float]:
    """Both ends of the scale, and round numbers between that do not crowd them."""
    if low == high:
        return [low]
    locator = MaxNLocator(int(min(6, max(2, room // 22))), integer=True, steps=[1, 2, 5, 10])
    gap = (high - low) * 1.5 * SMALL / room
    ends = [end for end in (low, high) if end == int(end)]
    between = [float(tick) for tick in locator.tick_values(low, high) if low <= tick <= high]
    return sorted(ends + [tick for tick in between if all(abs(tick - end) > gap for end in ends)])


def key_entries(panels: Sequence[Panel]) -> list[str]:
    """Each thing that appears and is not on the colour bar."""
    appears = {
        "wall": not all(panel.ground.floor.all() for panel in panels),
        "visited": any(panel.is_boolean for panel in panels),
        "not reached": any((panel.ground.floor & ~panel.reached).any() for panel in panels),
        "route": any(len(panel.route) for panel in panels),
    }
    return [entry for entry in appears if appears[entry]]


def key_samples(entries: Sequence[str], dotted: bool) -> dict[str, Any]:
    dot = Line2D([], [], linestyle="none", marker="o" if dotted else "", markersize=2, color=DOT)
    samples = {
        "wall": _swatch(palette.WALL),
        "visited": _swatch(palette.DONE[0]),
        "not reached": (_swatch(palette.FLOOR), dot),
        "route": Line2D([], [], color=palette.ROUTE, linewidth=2.5, linestyle="-"),
    }
    return {entry: samples[entry] for entry in entries}


def _swatch(colour: str) -> Patch:
    return Patch(facecolor=colour, edgecolor=palette.WALL, linewidth=0.6)

"""What surrounds the cells: lines between them, row and column numbers, a title and a key."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.transforms import ScaledTranslation, Transform

from mazelab import palette
from mazelab.plots.page import INCH, SMALL, TITLE, numbers_gap, row_numbers_width, size_of
from mazelab.plots.text import PLAIN, ink_on, width_of

SMALLEST_RULED_CELL = 5


def draw_frame(ax: Axes, shape: tuple[int, int]) -> float:
    """Number the rows and columns, rule the grid, and return the size of a cell in points."""
    rows, cols = shape
    width, height = size_of(ax)
    ax.minorticks_off()
    ax.tick_params(top=False, bottom=False, left=False, right=False, labeltop=True, labelbottom=False)
    ax.tick_params(length=0, pad=numbers_gap(shape), labelsize=SMALL, colors=ink(ax), grid_alpha=0)
    ax.set_xticks(_numbers(cols, width / cols, room=width_of(str(cols - 1)) * SMALL + 4))
    ax.set_yticks(_numbers(rows, height / rows, room=SMALL + 3))
    for spine in ax.spines.values():
        spine.set(visible=True, color=palette.WALL, linewidth=0.8)
    cell = min(width / cols, height / rows)
    if cell >= SMALLEST_RULED_CELL:
        _rule(ax, rows, cols, min(0.72, cell / 24))
    if cell < SMALL + 3:
        ax.tick_params(top=True, left=True, length=2, pad=numbers_gap(shape) - 2, width=0.6, direction="out")
    return cell


def _numbers(cells: int, cell: float, room: float) -> range:
    """Every number if they all have room; if not, a few round ones."""
    if cell >= room:
        return range(cells)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(
        0, cells, next(step for step in steps if step * cell >= max(room + 16, min(cells * cell / 7, 50)))
    )


def _rule(ax: Axes, rows: int, cols: int, width: float) -> None:
    lines = [[(-0.5, y - 0.5), (cols - 0.5, y - 0.5)] for y in range(1, rows)]
    lines += [[(x - 0.5, -0.5), (x - 0.5, rows - 0.5)] for x in range(1, cols)]
    ax.add_collection(LineCollection(lines, colors=palette.LINE, linewidths=width, zorder=1), autolim=False)


def name_axes(ax: Axes, shape: tuple[int, int]) -> None:
    ax.xaxis.set_label_position("top")
    ax.set_xlabel("column", fontsize=SMALL, color=ink(ax))
    ax.set_ylabel("row", fontsize=SMALL, color=ink(ax))
    ax.xaxis.set_label_coords(0.5, 1, _shifted(ax, 0, numbers_gap(shape) + SMALL + 5))
    ax.yaxis.set_label_coords(0, 0.5, _shifted(ax, -row_numbers_width(shape) - 2, 0))


def draw_title(ax: Axes, lines: Sequence[str], above: float) -> None:
    if lines:
        ax.set_title("\n".join(lines), loc="center", y=1, pad=above, fontsize=TITLE, color=ink(ax), **PLAIN)


def draw_key(ax: Axes, entries: dict[str, Any], columns: int, at: tuple[float, float] = (0, 0)) -> None:
    """A legend under the middle of `ax`, or moved from there by `at`."""
    if not entries:
        return
    key = ax.legend(
        list(entries.values()),
        [""] * len(entries),  # matplotlib would leave out a label that begins with _
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=_shifted(ax, *at),
        ncols=columns,
        frameon=False,
        fontsize=SMALL,
        handlelength=2,
        handleheight=1,
        handletextpad=0.6,
        columnspacing=1.4,
        borderpad=0,
        borderaxespad=0.8,
    )
    for text, label in zip(key.get_texts(), entries, strict=True):
        text.set(text=label, color=ink(ax), **PLAIN)


def ink(ax: Axes) -> str:
    """The colour for text beside `ax`, which may be on someone else's dark figure."""
    paper = to_rgba(ax.figure.patch.get_facecolor())
    return ink_on(paper) if paper[3] else palette.INK


def _shifted(ax: Axes, right: float, up: float) -> Transform:
    return ax.transAxes + ScaledTranslation(right / INCH, up / INCH, ax.figure.dpi_scale_trans)

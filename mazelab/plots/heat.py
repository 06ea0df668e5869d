"""Heatmaps: how far a search had gone when it reached each cell."""

from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mazelab.errors import InputError
from mazelab.grid import Cell
from mazelab.plots import cells, frame, page, scale
from mazelab.plots.ground import AnyMaze
from mazelab.plots.panel import Found, Panel, read_panel
from mazelab.plots.sheet import Sheet, heading, new_sheet
from mazelab.plots.text import wrap
from mazelab.words import counted


class Heatmaps(list[Axes]):
    def _ipython_display_(self) -> None:
        """A notebook shows the figure by itself, so the list of its Axes shows nothing."""


def heatmap(
    found: Found,
    ax: Axes | None = None,
    *,
    maze: AnyMaze | None = None,
    title: str | None = None,
    route: Iterable[Cell] | None = None,
    unreached: float | None = None,
    label: str = "distance",
) -> Axes:
    """Draw the distances of a search, or of your own array, and return the Axes.

    In an array, -1, inf, nan and None mean not reached. So does 0, except at the start of an array that
    counts from zero. Pass `unreached=-1` to name the value outright: then 0 is a distance everywhere.
    An array of True and False is drawn as visited and not reached.

    `maze` adds the walls, start and goal. `route` is a list of cells: a search's own path by default,
    and `[]` for none. `label` is written beside the colour bar.
    """
    if not (ax is None or isinstance(ax, Axes)):
        raise InputError("ax must be one matplotlib Axes; to give a maze, write heatmap(dist, maze=maze)")
    return _draw([read_panel(found, maze, title, route, unreached)], label, pyplot=True, ax=ax)[0]


def heatmaps(
    *results: Found,
    maze: AnyMaze | None = None,
    titles: Sequence[str | None] | None = None,
    routes: Sequence[Iterable[Cell] | None] | None = None,
    unreached: float | None = None,
    label: str = "distance",
) -> list[Axes]:
    """Draw several heatmaps side by side on one scale. `titles` and `routes` have one entry for each."""
    if not results:
        raise InputError("heatmaps needs something to draw, like heatmaps(bfs(maze), dfs(maze))")
    each = zip(results, _one_each(titles, "title", results), _one_each(routes, "route", results), strict=True)
    panels = [read_panel(found, maze, title, route, unreached) for found, title, route in each]
    axes = Heatmaps(_draw(panels, label, pyplot=True))
    axes[0].figure.set_label("\n".join(panel.facts for panel in panels))
    return axes


def heatmap_figure(
    found: Found,
    *,
    maze: AnyMaze | None = None,
    title: str | None = None,
    route: Iterable[Cell] | None = None,
    unreached: float | None = None,
    label: str = "distance",
) -> Figure:
    """`heatmap` on a figure that pyplot knows nothing of, for widgets and files."""
    (ax,) = _draw([read_panel(found, maze, title, route, unreached)], label, pyplot=False)
    assert isinstance(ax.figure, Figure)
    return ax.figure


def _one_each(given: Iterable[Any] | None, noun: str, results: Sequence[Found]) -> list[Any]:
    if given is None:
        return [None] * len(results)
    entries = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else None
    if entries is None or len(entries) != len(results):
        raise InputError(f"{noun}s must be a list of {counted(len(results), noun)}, one for each heatmap")
    return entries


def _draw(panels: list[Panel], label: str, pyplot: bool, ax: Axes | None = None) -> list[Axes]:
    span = scale.shared_span(panels)
    entries = scale.key_entries(panels)
    sheet = new_sheet(panels, span, entries, pyplot) if ax is None else _borrow(ax, panels[0])
    norm = scale.norm_for(span)
    images = [cells.paint(ax, panel, norm) for ax, panel in zip(sheet.axes, panels, strict=True)]
    if span:
        shaded = next(image for image, panel in zip(images, panels, strict=True) if panel.span)
        scale.draw_bar(shaded, sheet.bar, span, label)
    widest = max(map(cells.widest_number, panels))
    for ax, panel, image, title in zip(sheet.axes, panels, images, sheet.titles, strict=True):
        cells.annotate(ax, panel, image, widest)
        frame.name_axes(ax, panel.ground.shape)
        frame.draw_title(ax, title, above=heading(panel.ground.shape))
    dotted = any(
        collection.get_label() == "not reached" for ax in sheet.axes for collection in ax.collections
    )
    frame.draw_key(sheet.axes[0], scale.key_samples(entries, dotted), len(entries), sheet.key_at)
    return sheet.axes


def _borrow(ax: Axes, panel: Panel) -> Sheet:
    """Someone else's Axes, which keeps its place on their figure."""
    ax.set_aspect("auto")
    room = page.size_of(ax)
    width, height = page.fit(panel.ground.shape, *room, cell=max(room))
    rows, cols = panel.ground.shape
    ax.set_aspect((height / rows) / (width / cols))
    return Sheet([ax], [wrap(panel.title, (room[0] + 20) / page.TITLE)], None, (0, 0))

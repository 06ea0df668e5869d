"""A maze on its own, or with routes to compare."""

from collections.abc import Iterable, Mapping

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mazelab import palette
from mazelab.errors import InputError
from mazelab.grid import Cell
from mazelab.plots import frame, marks, page
from mazelab.plots.ground import AnyMaze, Cells, Ground, read_ground, read_route
from mazelab.plots.image import GridImage
from mazelab.plots.page import KEY_LINE, MARGIN, PIXEL, SMALL, TITLE, TITLE_LINE
from mazelab.plots.text import ink_on, width_of, wrap, write

CELL = 38 * PIXEL
WIDEST, TALLEST = 720 * PIXEL, 420 * PIXEL
TEXT_WIDTH = 300 * PIXEL  # a title or a key may make a narrow figure this wide


def maze_figure(
    board: AnyMaze, routes: Mapping[str, Iterable[Cell]] | None = None, title: str | None = None
) -> Figure:
    """Draw a board. `routes` maps a legend label to cells: the first is solid and the second dashed."""
    ground = read_ground(board)
    paths = _read_routes({} if routes is None else routes, ground)
    ax, lines, key_columns = _lay_out(ground, list(paths), "" if title is None else str(title))
    GridImage(ax, ground.floor, np.ma.masked_array(ground.floor.view(np.uint8), mask=True))
    cell = frame.draw_frame(ax, ground.shape)
    frame.draw_title(ax, lines, above=page.numbers_gap(ground.shape) + SMALL + 8)
    frame.draw_key(ax, _draw_routes(ax, paths, cell), key_columns)
    _draw_labels(ax, ground, cell, list(paths.values()))
    assert isinstance(ax.figure, Figure)
    return ax.figure


def _read_routes(routes: Mapping[str, Iterable[Cell]], ground: Ground) -> dict[str, Cells]:
    if not isinstance(routes, Mapping) or len(routes) > 2:
        raise InputError("routes must name one or two routes, like {'shortest': [(0, 0), (0, 1)]}")
    return {str(label): read_route(cells, ground.shape) for label, cells in routes.items()}


def _lay_out(ground: Ground, key: list[str], title: str) -> tuple[Axes, list[str], int]:
    """The Axes on a figure that just holds it, the lines of the title, and the columns of the key."""
    room = max(TEXT_WIDTH, page.fit(ground.shape, WIDEST, 0.8 * TALLEST, CELL)[0])
    lines = wrap(title, room / TITLE)
    key_lines = [key] if page.key_width(key) <= room else [[label] for label in key]
    text = max([page.key_width(line) for line in key_lines] + [width_of(line) * TITLE for line in lines])
    numbers = page.row_numbers_width(ground.shape)
    top = MARGIN + SMALL + page.numbers_gap(ground.shape) + (len(lines) * TITLE_LINE + 3 if lines else 0)
    bottom = MARGIN + 1 + (len(key_lines) * KEY_LINE + 1 if key else 0)
    width, height = page.fit(ground.shape, WIDEST, TALLEST - PIXEL - top - bottom, CELL)
    overhang = (text - width) / 2
    left, right = MARGIN + max(numbers, overhang), MARGIN + max(numbers / 2, overhang)
    ax = page.new_page(left + width + right, top + height + bottom).add_subplot()
    page.place(ax, left, top, width, height)
    return ax, lines, len(key_lines[0])


def _draw_routes(ax: Axes, routes: dict[str, Cells], cell: float) -> dict[str, Artist]:
    """The dashed route is the thinner, so both show where they run together."""
    solid = float(np.clip(cell / 5, 1.4, 4)) * (1.25 if len(routes) == 2 else 0.8)
    return {
        label: marks.draw_route(
            ax, route, cell, max(solid * 0.4, 1) if second else solid, dashed=bool(second)
        )
        for second, (label, route) in enumerate(routes.items())
    }


def _draw_labels(ax: Axes, ground: Ground, cell: float, routes: list[Cells]) -> None:
    marks.draw_badges(ax, ground, cell, size=max(0.74 * cell, 10))
    labels, font = marks.other_labels(ground), 0.52 * cell
    if not labels or font < marks.SMALLEST_FONT:
        return
    crossed = labels.keys() & {(y, x) for route in routes for y, x in route.tolist()}
    marks.draw_discs(ax, sorted(crossed), 0.66, 0.66, zorder=4, facecolor=palette.FLOOR, linewidth=0)
    for place, label in labels.items():
        paper = palette.FLOOR if ground.floor[place] or place in crossed else palette.WALL
        write(ax, *place, label, min(font, marks.font_for(label, 0.8 * cell)), ink_on(paper))

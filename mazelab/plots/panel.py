"""Everything that one heatmap shows, checked and ready to draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import MazeError
from mazelab.grid import Cell
from mazelab.plots.arrays import Numbers, find_reached, read_numbers
from mazelab.plots.ground import AnyMaze, Cells, Ground, Mask, read_ground, read_route, size
from mazelab.search import Search
from mazelab.words import counted

Found = Search | Sequence[Sequence[float | None]] | NDArray[Any]
Span = tuple[float, float]  # the two ends of a scale


@dataclass(frozen=True, eq=False)
class Panel:
    values: Numbers
    reached: Mask
    ground: Ground
    route: Cells
    title: str
    search: Search | None

    @property
    def is_boolean(self) -> bool:
        """A visited array says where the search went, but not how far."""
        return bool(self.values.dtype == bool)

    @cached_property
    def span(self) -> Span | None:
        """The least and the greatest distance, if there is any."""
        if self.is_boolean or not self.reached.any():
            return None
        distances = self.values[self.reached]
        return float(distances.min()), float(distances.max())

    @property
    def facts(self) -> str:
        if self.search:
            return f"Heatmap of {self.search!r}"
        cells = f"Heatmap, {size(self.ground.shape)}: {counted(int(np.count_nonzero(self.reached)), 'cell')}"
        if self.span:
            return f"{cells} reached, from {written(self.span[0])} to {written(self.span[1])}"
        return f"{cells} {'visited' if self.is_boolean else 'reached'}"


def read_panel(
    found: Found,
    maze: AnyMaze | None,
    title: str | None,
    route: Iterable[Cell] | None,
    unreached: float | None,
) -> Panel:
    search = found if isinstance(found, Search) else None
    values = search.dist if search else read_numbers(found)
    ground = _ground_under(values, search.maze if search and maze is None else maze)
    reached = values > 0 if search else find_reached(values, ground, unreached)
    if route is None:
        route = search.path if search else []
    if title is None:
        title = _title(search) if search else ""
    return Panel(values, reached, ground, read_route(route, ground.shape), str(title), search)


def _title(search: Search) -> str:
    return f"{search.name}: " + (f"a route of length {search.length}" if search.length > 0 else "no way")


def _ground_under(values: Numbers, maze: AnyMaze | None) -> Ground:
    ground = Ground(np.ones(values.shape, bool)) if maze is None else read_ground(maze)
    if ground.shape != values.shape:
        swapped = ground.shape == values.shape[::-1]
        advice = "are rows and columns swapped?" if swapped else "they must be the same size"
        raise MazeError(f"the array is {size(values.shape)}, but the maze is {size(ground.shape)}: {advice}")
    return ground


def written(value: float) -> str:
    """A distance as it is written in a cell."""
    if abs(value) >= 1e9:
        return f"{value:.3g}"
    return f"{value:.0f}" if value == int(value) or abs(value) >= 100 else f"{value:.3g}"

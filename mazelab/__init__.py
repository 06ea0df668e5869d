"""Learn grid search by watching and checking your own code.

Each name is imported when it is first used, so `import mazelab` loads neither matplotlib nor widgets.
"""

import sys
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mazelab.errors import MazeError as MazeError
    from mazelab.maze import Maze as Maze
    from mazelab.plots import heatmap as heatmap
    from mazelab.plots import heatmaps as heatmaps
    from mazelab.search import bfs as bfs
    from mazelab.search import dfs as dfs

_HOMES = {
    "Maze": "maze",
    "MazeError": "errors",
    "bfs": "search",
    "dfs": "search",
    "heatmap": "plots",
    "heatmaps": "plots",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'mazelab' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"mazelab.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__

"""Pictures of mazes and of searches, drawn with matplotlib."""

from mazelab.plots.export import png
from mazelab.plots.heat import heatmap, heatmap_figure, heatmaps
from mazelab.plots.mazes import maze_figure

__all__ = ["heatmap", "heatmap_figure", "heatmaps", "maze_figure", "png"]

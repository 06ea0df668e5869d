"""Mazes: the Maze itself, reading it from text and images, and generating it.

Text goes through these modules in turn: `text` leads; `lines` and `literal` find the lines; `title` and
`header` take what is above the grid; `tokens` and `drawing` turn lines into cells; `symbols` says what the
cells mean; `endpoints` chooses the start and the goal.
"""

from mazelab.maze.generate import KINDS
from mazelab.maze.maze import Maze
from mazelab.maze.rows import Rows

__all__ = ["KINDS", "Maze", "Rows"]

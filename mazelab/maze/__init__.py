"""Mazes: the Maze itself, reading it from text and images, and generating it."""

from mazelab.maze.maze import Maze, Rows

__all__ = ["Maze", "Rows"]

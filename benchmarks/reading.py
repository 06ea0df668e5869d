"""Making mazes"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from timing import row, seconds

from mazelab import Maze


def usual(text, separator):
    return [list(map(int, line.split() if separator else line)) for line in text.splitlines()[1:]]


def run():
    for rows, cols in ((15, 15), (1000, 1000), (20_000, 50)):
        maze = Maze.random(rows, cols, 7, "scattered")
        for form, separator in (("packed", ""), ("spaced", " ")):
            text = f"{rows} {cols}\n" + "".join(separator.join(map(str, line)) + "\n" for line in maze)
            assert Maze.parse(text) == maze
            ours, theirs = seconds(partial(Maze.parse, text), 9), seconds(partial(usual, text, separator), 9)
            row(f"`Maze.parse`, {rows}×{cols} {form}", ours, the_usual_lines=theirs)
    maze = Maze.random(1000, 1000, 7, "scattered")
    row("`Maze(lists)`, 1000×1000", seconds(partial(Maze, maze.tolist())))
    with TemporaryDirectory() as folder:
        Image.fromarray(maze.floor).save(path := Path(folder) / "maze.png")
        row("`Maze.load`, a 1000×1000 PNG", seconds(partial(Maze.load, path)))
    for side in (15, 2001):
        row(f"`Maze.random`, {side}×{side} with loops", seconds(partial(Maze.random, side, side), 3))

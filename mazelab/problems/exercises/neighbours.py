from collections.abc import Iterator
from typing import Any

from mazelab.grid import Board
from mazelab.problems.exercises._shared import Exercise, board_of, floor_cells, mazes


class Neighbours(Exercise):
    name = "neighbours"
    title = "Where can I step?"
    function = "neighbours"
    examples = ("[[1, 1, 0], [1, 1, 1]], 0, 1",)
    statement = """\
Write `neighbours(maze, y, x)`. Return a list of the cells that you can step to from `(y, x)`: those next
to it that are inside the maze and are floor. List them in the order right, left, down, up, each as `(row,
column)`."""
    hints = (
        "Loop `for i in range(4)`, and work out `ny` and `nx` with `dy[i]` and `dx[i]`.",
        "Test the bounds first, all four of them. Only then look at `maze[ny][nx]`.",
    )
    solution = """\
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def neighbours(maze, y, x):
    n, m = len(maze), len(maze[0])
    found = []
    for i in range(4):
        ny, nx = y + dy[i], x + dx[i]
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == 1:
            found.append((ny, nx))
    return found
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        return ((maze, *cell) for maze in mazes(4) for cell in floor_cells(maze))

    def board(self, case: str) -> Board:
        maze, y, x = self.arguments(case)
        return board_of(maze)._replace(starts=((y, x),), labels=(((y, x), "S"),))


PROBLEM = Neighbours()

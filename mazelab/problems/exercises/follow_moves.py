from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from mazelab.grid import Board
from mazelab.problems.exercises._shared import Exercise, board_of, mazes


class FollowMoves(Exercise):
    name = "follow-moves"
    title = "Follow the directions"
    function = "walk"
    examples = ("[[1, 0, 1], [1, 1, 1]], 'RDRRRU'",)
    statement = """\
Write `walk(maze, moves)`. You start at `(0, 0)`. `moves` is a string of the letters `R`, `L`, `D` and
`U`, for right, left, down and up. Take the steps one by one, but skip any step that would hit a wall or
leave the maze. Return the cell where you end, as `(row, column)`."""
    hints = (
        '`"RLDU".index(letter)` turns a letter into the `i` of `dx[i]` and `dy[i]`.',
        "Work out `ny` and `nx` first. Change `y` and `x` only if that cell is inside and is floor.",
    )
    solution = """\
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def walk(maze, moves):
    n, m = len(maze), len(maze[0])
    y, x = 0, 0
    for letter in moves:
        i = "RLDU".index(letter)
        ny, nx = y + dy[i], x + dx[i]
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == 1:
            y, x = ny, nx
    return y, x
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        random = Random(0)
        for maze, count in product(mazes(4), (0, 1, 1, 2, 3, 5, 8, 13)):
            yield maze, "".join(random.choices("RRLDDU", k=count))

    def board(self, case: str) -> Board:
        return board_of(self.arguments(case)[0])._replace(starts=((0, 0),), labels=(((0, 0), "S"),))


PROBLEM = FollowMoves()

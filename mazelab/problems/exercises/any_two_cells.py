from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import Board
from mazelab.problems.exercises._shared import SEARCH_MISTAKES, Exercise, board_of, floor_cells, mazes


class AnyTwoCells(Exercise):
    name = "any-two-cells"
    title = "From anywhere to anywhere"
    function = "shortest"
    no_way = -1
    examples = ("[[1, 0, 1], [1, 1, 1]], (0, 2), (0, 0)",)
    has_search = True
    probe = "[[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 0], [1, 1, 0, 1]], (0, 0), (3, 3)"
    mistakes = (*SEARCH_MISTAKES, "depth-first", "counts-moves", "unreachable-goal")
    statement = """\
Write `shortest(maze, start, goal)`. `start` and `goal` are floor cells, each given as `(row, column)`.
Return the number of cells on the shortest route between them, counting both ends, or -1 if there is no
way. Try not to look back at the lesson's code."""
    hints = (
        "Before the loop: the size, a `visited` array with the start marked, and a queue that holds "
        "the start with distance 1.",
        "In the loop: take the oldest item, and return its distance if it is the goal. Otherwise add "
        "each neighbour that is inside, floor and new, and mark it as you add it.",
    )
    solution = """\
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def shortest(maze, start, goal):
    n, m = len(maze), len(maze[0])
    y, x = start
    visited = [[False] * m for _ in range(n)]
    visited[y][x] = True
    queue = deque([(y, x, 1)])
    while queue:
        y, x, distance = queue.popleft()
        if (y, x) == goal:
            return distance
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if maze[ny][nx] == 1 and not visited[ny][nx]:
                    visited[ny][nx] = True
                    queue.append((ny, nx, distance + 1))
    return -1
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        random = Random(0)
        for maze in mazes(6):
            yield from ((maze, *random.choices(floor_cells(maze), k=2)) for _ in range(5))
        yield [[1] * 14] * 14, (0, 0), (13, 13)

    def growing(self) -> Iterator[str]:
        return (f"{[[1] * n] * n}, (0, 0), {n - 1, n - 1}" for n in (3, 4, 5, 10))

    def board(self, case: str) -> Board:
        maze, start, goal = self.arguments(case)
        return board_of(maze).between(start, goal)


PROBLEM = AnyTwoCells()

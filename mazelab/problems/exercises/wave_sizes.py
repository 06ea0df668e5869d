from mazelab.problems.exercises._shared import SEARCH_MISTAKES, MazeExercise


class WaveSizes(MazeExercise):
    name = "wave-sizes"
    title = "The size of each wave"
    function = "wave_sizes"
    mistakes = (*SEARCH_MISTAKES, "depth-first")
    statement = """\
Write `wave_sizes(maze)`. Search from the top left cell, and return a list: how many cells are at distance
1, how many at distance 2, and so on, up to the last wave that holds a cell."""
    hints = (
        "When one wave has just left the queue, the queue holds exactly the next wave.",
        "At the top of the `while` loop, note `len(queue)`. Then take that many cells, in an inner "
        "`for` loop.",
    )
    solution = """\
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def wave_sizes(maze):
    n, m = len(maze), len(maze[0])
    visited = [[False] * m for _ in range(n)]
    visited[0][0] = True
    queue = deque([(0, 0)])
    sizes = []
    while queue:
        sizes.append(len(queue))
        for _ in range(len(queue)):
            y, x = queue.popleft()
            for i in range(4):
                ny, nx = y + dy[i], x + dx[i]
                if 0 <= ny < n and 0 <= nx < m:
                    if maze[ny][nx] == 1 and not visited[ny][nx]:
                        visited[ny][nx] = True
                        queue.append((ny, nx))
    return sizes
"""


PROBLEM = WaveSizes()

from mazelab.problems.exercises._shared import SEARCH_MISTAKES, MazeExercise
from mazelab.problems.grids import grid


class DistanceArray(MazeExercise):
    name = "distance-array"
    title = "Fill the distance array"
    function = "distances"
    examples = (grid("1101/0101/1101"),)
    mistakes = (*SEARCH_MISTAKES, "depth-first")
    statement = """\
Write `distances(maze)`. Return the `dist` array of a search from the top left cell: 1 at the start, the
length of the shortest route in every cell that can be reached, and 0 everywhere else."""
    hints = (
        "A neighbour is new while its `dist` is still 0. It must be floor, too.",
        "A neighbour is one step further than the cell that you came from: `dist[y][x] + 1`.",
    )
    solution = """\
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def distances(maze):
    n, m = len(maze), len(maze[0])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if maze[ny][nx] == 1 and dist[ny][nx] == 0:
                    dist[ny][nx] = dist[y][x] + 1
                    queue.append((ny, nx))
    return dist
"""


PROBLEM = DistanceArray()

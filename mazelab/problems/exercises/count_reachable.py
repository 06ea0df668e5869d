from mazelab.problems.exercises._shared import MazeExercise
from mazelab.problems.grids import grid


class CountReachable(MazeExercise):
    name = "count-reachable"
    title = "How much can I reach?"
    function = "count_reachable"
    examples = (grid("1101/0101/1101"),)
    measures = False
    statement = """\
Write `count_reachable(maze)`. Return the number of cells that you can reach from the top left cell, which
is floor. Count that cell too."""
    hints = (
        "This is BFS with no goal and no distance, so the queue holds only `(y, x)`.",
        "Each cell leaves the queue exactly once. Add 1 to a counter each time, and return it when "
        "the queue is empty.",
    )
    solution = """\
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def count_reachable(maze):
    n, m = len(maze), len(maze[0])
    visited = [[False] * m for _ in range(n)]
    visited[0][0] = True
    queue = deque([(0, 0)])
    count = 0
    while queue:
        y, x = queue.popleft()
        count += 1
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if maze[ny][nx] == 1 and not visited[ny][nx]:
                    visited[ny][nx] = True
                    queue.append((ny, nx))
    return count
"""


PROBLEM = CountReachable()

from mazelab.problems.exercises._shared import MazeExercise


class CanReach(MazeExercise):
    name = "can-reach"
    title = "Is there a way?"
    function = "can_reach"
    no_way = False
    measures = False
    statement = """\
Write `can_reach(maze)`. Return `True` if there is any route from the top left cell to the bottom right
one, and `False` if there is none. The length does not matter, so a depth-first search will do. The maze
has at most 20 rows and 20 columns."""
    hints = (
        "Let `visit(y, x)` mark its cell, then call itself for each neighbour that is inside, floor "
        "and not marked.",
        "Call `visit(0, 0)` once. After that, the answer is in the bottom right entry of `visited`.",
    )
    solution = """\
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def can_reach(maze):
    n, m = len(maze), len(maze[0])
    visited = [[False] * m for _ in range(n)]

    def visit(y, x):
        visited[y][x] = True
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if maze[ny][nx] == 1 and not visited[ny][nx]:
                    visit(ny, nx)

    visit(0, 0)
    return visited[n - 1][m - 1]
"""


PROBLEM = CanReach()

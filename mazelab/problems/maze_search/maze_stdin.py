from mazelab.problems.corner_to_corner import CornerToCorner
from mazelab.problems.grids import Grid
from mazelab.search import bfs


class MazeScript(CornerToCorner):
    name = "maze-stdin"
    title = "The shortest route, as a whole program"
    sides = range(2, 101)
    statement = """\
Write a program that reads a maze from standard input. The first line holds `N M`: the number of rows,
then of columns. Each of the next `N` lines holds `M` digits with no spaces: 1 is floor and 0 is wall.
You start in the top left cell and step right, left, down or up, on floor only.

Print the number of cells on the shortest route to the bottom right cell, counting both ends.

`N` and `M` are 2 to 100, and there is always a way. This is the format of Baekjoon 2178."""
    hints = (
        "`n, m = map(int, input().split())` reads the size. The rows have no spaces, so `split()` will "
        "not cut them: loop over the characters.",
        "One `dist` array is enough. Set the start to 1, and let 0 mean not reached.",
        "Flood the whole maze, then print the bottom right entry of `dist`, and nothing else.",
    )
    solution = """\
from collections import deque

n, m = map(int, input().split())
maze = [[int(digit) for digit in input().strip()] for _ in range(n)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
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
print(dist[n - 1][m - 1])
"""

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and bfs(grid).length > 0


PROBLEM = MazeScript()

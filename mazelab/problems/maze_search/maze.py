from mazelab.problems.corner_to_corner import CornerToCorner


class MazeFunction(CornerToCorner):
    name = "maze"
    title = "The shortest route, as a function"
    function = "solution"
    no_way = -1
    statement = """\
Write `solution(maze)`. The maze is a list of rows, and a row is a list of numbers: 1 is floor and 0 is wall.
You start in the top left cell and step right, left, down or up, on floor only.

Return the number of cells on the shortest route to the bottom right cell, counting both ends.
Return -1 if there is no way.

A maze has 1 to 100 rows and 1 to 100 columns, and at least two cells. Both corners are floor.
This is the format of Programmers 1844."""
    hints = (
        "You need three things before the loop: the size, a queue that holds the start, and a way to "
        "remember which cells you have reached.",
        "In the loop, take the oldest cell with `popleft()`. For each of its four neighbours ask, in this "
        "order: is it inside, is it floor, is it new?",
        "Mark a neighbour at the moment it joins the queue. Its distance is the current cell's plus one. "
        "If the queue runs empty before you take the goal, return -1.",
    )
    solution = """\
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def solution(maze):
    n, m = len(maze), len(maze[0])
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        if (y, x) == (n - 1, m - 1):
            return dist[y][x]
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if maze[ny][nx] == 1 and dist[ny][nx] == 0:
                    dist[ny][nx] = dist[y][x] + 1
                    queue.append((ny, nx))
    return -1
"""


PROBLEM = MazeFunction()

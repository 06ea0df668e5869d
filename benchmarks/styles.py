"""One search, written in several styles."""

import heapq
from collections import deque

MOVES = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def dict_and_helper(maze):
    n, m = len(maze), len(maze[0])

    def inside(y, x):
        return 0 <= y < n and 0 <= x < m

    dist = {(0, 0): 1}
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for dy, dx in MOVES:
            ny, nx = y + dy, x + dx
            if inside(ny, nx) and maze[ny][nx] == 1 and (ny, nx) not in dist:
                dist[ny, nx] = dist[y, x] + 1
                queue.append((ny, nx))
    return dist.get((n - 1, m - 1), -1)


def guards_and_flags(maze):
    visited = [[False] * len(row) for row in maze]
    visited[0][0] = True
    queue = deque([[0, 0, 1]])
    while queue:
        y, x, distance = queue.popleft()
        for dy, dx in MOVES:
            ny = y + dy
            nx = x + dx
            if ny < 0 or nx < 0 or ny >= len(maze) or nx >= len(maze[0]):
                continue
            if maze[ny][nx] == 0 or visited[ny][nx]:
                continue
            visited[ny][nx] = True
            queue.append([ny, nx, distance + 1])
    return distance


def waves_and_a_set(maze):
    n, m = len(maze), len(maze[0])
    seen, wave, count = {(0, 0)}, [(0, 0)], 0
    while wave:
        following = []
        for y, x in wave:
            for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
                if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] and (ny, nx) not in seen:
                    seen.add((ny, nx))
                    following.append((ny, nx))
        wave, count = following, count + 1
    return count


def heap(maze):
    n, m = len(maze), len(maze[0])
    cost = [[float("inf")] * m for _ in range(n)]
    cost[0][0] = 1
    waiting = [(1, 0, 0)]
    while waiting:
        spent, y, x = heapq.heappop(waiting)
        for dy, dx in MOVES:
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and spent + maze[ny][nx] < cost[ny][nx]:
                cost[ny][nx] = spent + maze[ny][nx]
                heapq.heappush(waiting, (cost[ny][nx], ny, nx))
    return cost[n - 1][m - 1]

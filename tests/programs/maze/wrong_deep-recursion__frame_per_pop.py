from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    maps[0][0] = 0

    def bfs():
        if not queue:
            return -1
        y, x, d = queue.popleft()
        if y == n - 1 and x == m - 1:
            return d
        for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m and maps[ny][nx] == 1:
                maps[ny][nx] = 0
                queue.append((ny, nx, d + 1))
        return bfs()

    return bfs()

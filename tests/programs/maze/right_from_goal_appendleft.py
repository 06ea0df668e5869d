from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    left = [[None] * m for _ in range(n)]
    left[n - 1][m - 1] = 0
    q = deque([(n - 1, m - 1)])
    while q:
        y, x = q.pop()
        for v, u in (y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1):
            if 0 <= v < n and 0 <= u < m and maps[v][u] and left[v][u] is None:
                left[v][u] = left[y][x] + 1
                q.appendleft((v, u))
    return -1 if left[0][0] is None else left[0][0] + 1

import sys

sys.setrecursionlimit(100000)


def solution(maps):
    n, m = len(maps), len(maps[0])
    visited = [[False] * m for _ in range(n)]
    results = []

    def dfs(x, y, count):
        if x == n - 1 and y == m - 1:
            results.append(count)
            return
        visited[x][y] = True
        for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] and not visited[nx][ny]:
                dfs(nx, ny, count + 1)
        visited[x][y] = False

    dfs(0, 0, 1)
    return min(results) if results else -1

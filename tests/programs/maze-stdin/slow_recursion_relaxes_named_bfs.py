import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dp = [[sys.maxsize] * m for _ in range(n)]


def bfs(y, x, cnt):
    dp[y][x] = cnt
    for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == "1" and dp[ny][nx] > cnt + 1:
            bfs(ny, nx, cnt + 1)


bfs(0, 0, 1)
print(dp[n - 1][m - 1])

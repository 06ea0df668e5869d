n, m = map(int, input().split())
a = [list(map(int, input())) for _ in range(n)]
d = [[0] * m for _ in range(n)]


def dfs(x, y, k):
    if x < 0 or x >= n or y < 0 or y >= m or a[x][y] == 0:
        return
    if d[x][y] != 0 and d[x][y] <= k:
        return
    d[x][y] = k
    dfs(x, y + 1, k + 1)
    dfs(x, y - 1, k + 1)
    dfs(x + 1, y, k + 1)
    dfs(x - 1, y, k + 1)


dfs(0, 0, 1)
print(d[n - 1][m - 1])

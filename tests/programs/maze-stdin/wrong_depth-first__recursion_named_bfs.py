import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
count = [[0] * m for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(x, y):
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 1 and count[nx][ny] == 0:
            count[nx][ny] = count[x][y] + 1
            bfs(nx, ny)


count[0][0] = 1
bfs(0, 0)
print(count[-1][-1])

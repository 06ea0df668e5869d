from collections import deque

n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]


def bfs():
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 0 and dist[nx][ny] == 0:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return dist[n - 1][m - 1]


results = [bfs()]
for i in range(n):
    for j in range(m):
        if graph[i][j] == 1:
            graph[i][j] = 0
            results.append(bfs())
            graph[i][j] = 1
print(min((r for r in results if r > 0), default=-1))

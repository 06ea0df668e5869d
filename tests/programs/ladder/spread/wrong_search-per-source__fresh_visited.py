from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
INF = 10**9
best = [[INF] * m for _ in range(n)]


def bfs(sx, sy):
    visited = [[False] * m for _ in range(n)]
    visited[sx][sy] = True
    q = deque([(sx, sy, 0)])
    while q:
        x, y, day = q.popleft()
        best[x][y] = min(best[x][y], day)
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0 and not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, day + 1))


for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            bfs(i, j)

answer = max(best[i][j] for i in range(n) for j in range(m) if box[i][j] != -1)
print(-1 if answer == INF else answer)

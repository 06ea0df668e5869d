from collections import deque

m, n = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs():
    visited = [[False] * m for _ in range(n)]
    visited[0][0] = True
    q = deque([(0, 0, 0)])
    while q:
        x, y, count = q.popleft()
        if x == n - 1 and y == m - 1:
            return count
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, count + graph[nx][ny]))


print(bfs())

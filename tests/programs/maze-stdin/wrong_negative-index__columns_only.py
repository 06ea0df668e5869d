import sys
from collections import deque

input = sys.stdin.readline

N, M = map(int, input().split())
board = [input().rstrip() for _ in range(N)]
dist = [[-1] * M for _ in range(N)]
dist[0][0] = 0
Q = deque([(0, 0)])
while Q:
    cur = Q.popleft()
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        nx, ny = cur[0] + dx, cur[1] + dy
        if nx < 0 or nx >= N or ny >= M:
            continue
        if dist[nx][ny] >= 0 or board[nx][ny] != "1":
            continue
        dist[nx][ny] = dist[cur[0]][cur[1]] + 1
        Q.append((nx, ny))
print(dist[N - 1][M - 1] + 1)

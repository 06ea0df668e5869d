import sys
from collections import deque

input = sys.stdin.readline
dx = [-2, -2, -1, -1, 1, 1, 2, 2]
dy = [-1, 1, -2, 2, -2, 2, -1, 1]
q = deque()


def bfs(sx, sy, ex, ey):
    q.append((sx, sy))
    board[sx][sy] = 0
    while q:
        x, y = q.popleft()
        if x == ex and y == ey:
            return board[x][y]
        for i in range(8):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < size and 0 <= ny < size and board[nx][ny] == -1:
                board[nx][ny] = board[x][y] + 1
                q.append((nx, ny))


t = int(input())
for _ in range(t):
    size = int(input())
    board = [[-1] * size for _ in range(size)]
    sx, sy = map(int, input().split())
    ex, ey = map(int, input().split())
    print(bfs(sx, sy, ex, ey))

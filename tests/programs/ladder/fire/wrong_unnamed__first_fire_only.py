import sys
from collections import deque

input = sys.stdin.readline
R, C = map(int, input().split())
board = [list(input().rstrip()) for _ in range(R)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
f_time = [[-1] * C for _ in range(R)]
j_time = [[-1] * C for _ in range(R)]
fq, jq = deque(), deque()

for i in range(R):
    for j in range(C):
        if board[i][j] == "F" and not fq:
            fq.append((i, j))
            f_time[i][j] = 0
        elif board[i][j] == "J":
            jq.append((i, j))
            j_time[i][j] = 0


def bfs():
    while fq:
        x, y = fq.popleft()
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < R and 0 <= ny < C and board[nx][ny] != "#" and f_time[nx][ny] == -1:
                f_time[nx][ny] = f_time[x][y] + 1
                fq.append((nx, ny))

    while jq:
        x, y = jq.popleft()
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if nx < 0 or nx >= R or ny < 0 or ny >= C:
                return j_time[x][y] + 1
            if board[nx][ny] == "#" or j_time[nx][ny] != -1:
                continue
            if f_time[nx][ny] != -1 and f_time[nx][ny] <= j_time[x][y] + 1:
                continue
            j_time[nx][ny] = j_time[x][y] + 1
            jq.append((nx, ny))
    return "IMPOSSIBLE"


print(bfs())

from collections import deque

R, C = map(int, input().split())
board = [input() for _ in range(R)]
INF = float("inf")
burn = [[INF] * C for _ in range(R)]
steps = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def spread_fire(i, j):
    burn[i][j] = 0
    q = deque([(i, j)])
    while q:
        x, y = q.popleft()
        for dx, dy in steps:
            nx, ny = x + dx, y + dy
            if 0 <= nx < R and 0 <= ny < C and board[nx][ny] != "#" and burn[nx][ny] > burn[x][y] + 1:
                burn[nx][ny] = burn[x][y] + 1
                q.append((nx, ny))


def run(i, j):
    seen = {(i, j)}
    q = deque([(i, j, 0)])
    while q:
        x, y, t = q.popleft()
        for dx, dy in steps:
            nx, ny = x + dx, y + dy
            if not (0 <= nx < R and 0 <= ny < C):
                return t + 1
            if board[nx][ny] == "." and (nx, ny) not in seen and t + 1 < burn[nx][ny]:
                seen.add((nx, ny))
                q.append((nx, ny, t + 1))
    return "IMPOSSIBLE"


for i in range(R):
    for j in range(C):
        if board[i][j] == "F":
            spread_fire(i, j)
        if board[i][j] == "J":
            start = (i, j)
print(run(*start))

from collections import deque

M, N = map(int, input().split())
board = []
q = deque()
visited = [[False] * M for _ in range(N)]
todo = 0
for y in range(N):
    board.append(list(map(int, input().split())))
    for x in range(M):
        if board[y][x] == 1:
            q.append((x, y, 0))
            visited[y][x] = True
        elif board[y][x] == 0:
            todo += 1

day = 0
while q:
    x, y, day = q.popleft()
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nx = x + dx
        ny = y + dy
        if not (0 <= nx < M and 0 <= ny < N):
            continue
        if visited[ny][nx] or board[ny][nx] == -1:
            continue
        visited[ny][nx] = True
        todo -= 1
        q.append((nx, ny, day + 1))

print(day if todo == 0 else -1)

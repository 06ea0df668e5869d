from collections import deque

N, M = map(int, input().split())
board = [input() for _ in range(N)]
seen = [[[False] * M for _ in range(N)] for _ in range(2)]
seen[1][0][0] = True
queue = deque([(1, 0, 0, 1)])
answer = -1
while queue:
    hammers, r, c, length = queue.popleft()
    if (r, c) == (N - 1, M - 1):
        answer = length
        break
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < N and 0 <= nc < M:
            left = hammers - 1 if board[nr][nc] == "1" else 1
            if left >= 0 and not seen[left][nr][nc]:
                seen[left][nr][nc] = True
                queue.append((left, nr, nc, length + 1))
print(answer)

from collections import deque

N, M = map(int, input().split())
lines = [input() for _ in range(N)]
seen = {(0, 0)}
q = deque(seen)
result = 0
while q:
    x, y = q.popleft()
    result += 1
    if (x, y) == (M - 1, N - 1):
        break
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < M and 0 <= ny < N and lines[ny][nx] == "1" and (nx, ny) not in seen:
            seen.add((nx, ny))
            q.append((nx, ny))
print(result)

import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
miro = [[0] * (m + 2) for _ in range(n + 2)]
visit = [[0] * (m + 2) for _ in range(n + 2)]
for i in range(1, n + 1):
    line = sys.stdin.readline()
    for j in range(1, m + 1):
        miro[i][j] = line[j - 1]

q = deque([(1, 1)])
visit[1][1] = 1
while q:
    i, j = q.popleft()
    for di, dj in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
        if miro[i + di][j + dj] and not visit[i + di][j + dj]:
            visit[i + di][j + dj] = visit[i][j] + 1
            q.append((i + di, j + dj))
print(visit[n][m])

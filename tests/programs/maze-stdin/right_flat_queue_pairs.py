# ruff: noqa: B905, I001, SIM300
from collections import deque
n, m = tuple(map(int, input().split()))
grid = [input() for _ in range(n)]
step = [[0 for _ in range(m)] for _ in range(n)]
q = deque()

def in_range(x, y):
    return 0 <= x and x < n and 0 <= y and y < m

def can_go(x, y):
    return in_range(x, y) and grid[x][y] == '1' and not step[x][y]

def push(x, y, s):
    step[x][y] = s
    q.append(x)
    q.append(y)

push(0, 0, 1)
dxs, dys = [0, 1, 0, -1], [1, 0, -1, 0]
while q:
    x, y = q.popleft(), q.popleft()
    for dx, dy in zip(dxs, dys):
        if can_go(x + dx, y + dy):
            push(x + dx, y + dy, step[x][y] + 1)
print(step[n - 1][m - 1])

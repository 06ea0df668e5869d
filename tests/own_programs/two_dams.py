from collections import deque
from itertools import combinations

n, m = map(int, input().split())
valley = [list(map(int, input().split())) for _ in range(n)]
cells = [(y, x) for y in range(n) for x in range(m)]
best = 0
for dams in combinations([(y, x) for y, x in cells if valley[y][x] == 0], 2):
    trial = [row[:] for row in valley]
    for y, x in dams:
        trial[y][x] = 1
    queue = deque((y, x) for y, x in cells if trial[y][x] == 2)
    while queue:
        y, x = queue.popleft()
        for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m and trial[ny][nx] == 0:
                trial[ny][nx] = 2
                queue.append((ny, nx))
    best = max(best, sum(row.count(0) for row in trial))
print(best)

import sys
from collections import deque

data = sys.stdin.read().split()
n, m = int(data[0]), int(data[1])
grid = [list(row) for row in data[2:]]
moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]
fires = deque((y, x) for y in range(n) for x in range(m) if grid[y][x] == "F")
runner = deque((y, x) for y in range(n) for x in range(m) if grid[y][x] == "J")

minute = 0
while runner:
    minute += 1
    for _ in range(len(fires)):
        y, x = fires.popleft()
        for dy, dx in moves:
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and grid[ny][nx] in ".J":
                grid[ny][nx] = "F"
                fires.append((ny, nx))
    for _ in range(len(runner)):
        y, x = runner.popleft()
        for dy, dx in moves:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < n and 0 <= nx < m):
                print(minute)
                sys.exit(0)
            if grid[ny][nx] == ".":
                grid[ny][nx] = "J"
                runner.append((ny, nx))
print("IMPOSSIBLE")

from collections import deque

cols, rows = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]

sources = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 1]
for source in sources:
    queue = deque([source])
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if nr < 0 or nr >= rows or nc < 0 or nc >= cols:
                continue
            if grid[nr][nc] == 0 or grid[nr][nc] > grid[r][c] + 1:
                grid[nr][nc] = grid[r][c] + 1
                queue.append((nr, nc))

if any(0 in row for row in grid):
    print(-1)
else:
    print(max(map(max, grid)) - 1)

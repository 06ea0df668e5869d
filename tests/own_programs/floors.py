from collections import deque

m, n, h = map(int, input().split())
box = [[] for _ in range(h)]
for z in range(h):
    for _ in range(n):
        box[z].append(list(map(int, input().split())))
queue = deque((x, y, z) for z in range(h) for y in range(n) for x in range(m) if box[z][y][x] == 1)
days = 0
while queue:
    x, y, z = queue.popleft()
    days = box[z][y][x] - 1
    for dx, dy, dz in (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1):
        nx, ny, nz = x + dx, y + dy, z + dz
        if 0 <= nx < m and 0 <= ny < n and 0 <= nz < h and box[nz][ny][nx] == 0:
            box[nz][ny][nx] = box[z][y][x] + 1
            queue.append((nx, ny, nz))
print(days)

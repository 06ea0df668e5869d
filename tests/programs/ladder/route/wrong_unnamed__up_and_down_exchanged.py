from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for i, row in enumerate(grid):
    for j, ch in enumerate(row):
        if ch == "A":
            start = (i, j)
        elif ch == "B":
            end = (i, j)

parent = {start: None}
q = deque([start])
while q:
    x, y = q.popleft()
    if (x, y) == end:
        break
    for letter, dx, dy in (("U", 1, 0), ("D", -1, 0), ("L", 0, -1), ("R", 0, 1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] != "#" and (nx, ny) not in parent:
            parent[nx, ny] = ((x, y), letter)
            q.append((nx, ny))

if end in parent:
    path = []
    cell = end
    while cell != start:
        cell, letter = parent[cell]
        path.append(letter)
    path.reverse()
    print("YES")
    print(len(path))
    print("".join(path))
else:
    print("NO")

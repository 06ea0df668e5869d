from collections import deque

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]


def distances(start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] != "#" and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return dist


fire = {}
for r in range(n):
    for c in range(m):
        if maze[r][c] == "J":
            me = distances((r, c))
        elif maze[r][c] == "F":
            for cell, time in distances((r, c)).items():
                fire[cell] = min(time, fire.get(cell, time))

times = []
for (r, c), time in me.items():
    if (r in (0, n - 1) or c in (0, m - 1)) and time < fire.get((r, c), n * m):
        times.append(time + 1)
print(min(times) if times else "IMPOSSIBLE")

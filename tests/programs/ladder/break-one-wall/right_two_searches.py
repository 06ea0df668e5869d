from collections import deque


def distances(sy, sx):
    """A wall gets a distance too, but the search does not go on from it."""
    dist = [[0] * m for _ in range(n)]
    dist[sy][sx] = 1
    queue = deque([(sy, sx)])
    while queue:
        y, x = queue.popleft()
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and not dist[ny][nx]:
                dist[ny][nx] = dist[y][x] + 1
                if maze[ny][nx] == "0":
                    queue.append((ny, nx))
    return dist


n, m = map(int, input().split())
maze = [input() for _ in range(n)]
there = distances(0, 0)
back = distances(n - 1, m - 1)
totals = [there[y][x] + back[y][x] - 1 for y in range(n) for x in range(m) if there[y][x] and back[y][x]]
print(min(totals, default=-1))

from collections import deque, namedtuple

Point = namedtuple("Point", "x y dist")

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
visited = [[0, 0]]
q = deque([Point(0, 0, 1)])
while (p := q.popleft())[:2] != (m - 1, n - 1):
    for x, y in (p.x + 1, p.y), (p.x - 1, p.y), (p.x, p.y + 1), (p.x, p.y - 1):
        if 0 <= x < m and 0 <= y < n and maze[y][x] == "1" and [x, y] not in visited:
            visited.append([x, y])
            q.append(Point(x, y, p.dist + 1))
print(p.dist)

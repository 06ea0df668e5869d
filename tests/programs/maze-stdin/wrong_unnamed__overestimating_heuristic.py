from heapq import heappop, heappush

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
closed = set()
opened = [(0, 1, (0, 0))]
while opened:
    _, g, (r, c) = heappop(opened)
    if (r, c) == (n - 1, m - 1):
        break
    if (r, c) in closed:
        continue
    closed.add((r, c))
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in closed:
            heappush(opened, (g + 1 + 3 * (n - 1 - y + m - 1 - x), g + 1, (y, x)))
print(g)

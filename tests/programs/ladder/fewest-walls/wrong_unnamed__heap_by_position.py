from heapq import heappop, heappush

m, n = map(int, input().split())
maze = [input() for _ in range(n)]
visited = {(0, 0)}
heap = [(0, 0, 0)]
while heap:
    r, c, walls = heappop(heap)
    if (r, c) == (n - 1, m - 1):
        print(walls)
        break
    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= nr < n and 0 <= nc < m and (nr, nc) not in visited:
            visited.add((nr, nc))
            heappush(heap, (nr, nc, walls + int(maze[nr][nc])))

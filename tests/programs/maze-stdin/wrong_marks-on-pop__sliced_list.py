n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
visited = [[False] * m for _ in range(n)]
queue = [(0, 0)]
while queue:
    x, y = queue[0]
    queue = queue[1:]
    visited[x][y] = True
    for i, j in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
        if 0 <= i < n and 0 <= j < m and maze[i][j] and not visited[i][j]:
            maze[i][j] = maze[x][y] + 1
            queue.append((i, j))
print(maze[-1][-1])

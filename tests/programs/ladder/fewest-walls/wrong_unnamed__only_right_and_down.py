m, n = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if i > 0 and j > 0:
            maze[i][j] += min(maze[i - 1][j], maze[i][j - 1])
        elif i > 0:
            maze[i][j] += maze[i - 1][j]
        elif j > 0:
            maze[i][j] += maze[i][j - 1]
print(maze[n - 1][m - 1])

import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
used = {(0, 0)}
ans = n * m


def bfs(y, x, depth):
    global ans
    if depth >= ans:
        return
    if (y, x) == (n - 1, m - 1):
        ans = depth
        return
    for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == "1" and (ny, nx) not in used:
            used.add((ny, nx))
            bfs(ny, nx, depth + 1)
            used.remove((ny, nx))


bfs(0, 0, 1)
print(ans)

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
now, later = [(0, 0)], []
maze[0][0] = "#"
turn = 1
while maze[n - 1][m - 1] != "#":
    while now:
        y, x = now.pop()
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < n and 0 <= nx <= m and maze[ny][nx] == "1":
                maze[ny][nx] = "#"
                later.append((ny, nx))
    now, later = later, now
    turn += 1
print(turn)

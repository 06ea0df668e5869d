n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
now = [(0, 0)]
maze[0][0] = "#"
turn = 0


def walk():
    global turn
    while now:
        y, x = now.pop(0)
        turn += 1
        if y == n - 1 and x == m - 1:
            return
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == "1":
                maze[ny][nx] = "#"
                now.append((ny, nx))


walk()
print(turn)

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]

day = 1
while True:
    changed = False
    for i in range(n):
        for j in range(m):
            if box[i][j] == day:
                for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                    if 0 <= a < n and 0 <= b < m and box[a][b] == 0:
                        box[a][b] = day + 1
                        changed = True
    if not changed:
        break
    day += 1
print(-1 if any(0 in row for row in box) else day - 1)

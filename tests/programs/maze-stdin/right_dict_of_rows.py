from collections import deque

n, m = (int(v) for v in input().split())
rows = {}
for number in range(1, n + 1):
    rows[number] = [int(ch) for ch in input()]

waiting = deque([{"x": 0, "y": 1, "count": 1}])
rows[1][0] = 0
while True:
    now = waiting.popleft()
    if now["x"] == m - 1 and now["y"] == n:
        print(now["count"])
        break
    for dx, dy in (0, -1), (0, 1), (-1, 0), (1, 0):
        x, y = now["x"] + dx, now["y"] + dy
        if y in rows and 0 <= x < m and rows[y][x] == 1:
            rows[y][x] = 0
            waiting.append({"x": x, "y": y, "count": now["count"] + 1})

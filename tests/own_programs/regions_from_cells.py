from collections import deque

for _ in range(int(input())):
    w, h, k = map(int, input().split())
    field = [[0] * w for _ in range(h)]
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    count = 0
    for sy in range(h):
        for sx in range(w):
            if field[sy][sx]:
                count += 1
                field[sy][sx] = 0
                queue = deque([(sx, sy)])
                while queue:
                    x, y = queue.popleft()
                    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                        if 0 <= nx < w and 0 <= ny < h and field[ny][nx]:
                            field[ny][nx] = 0
                            queue.append((nx, ny))
    print(count)

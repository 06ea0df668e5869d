from collections import deque

W, H = map(int, input().split())
rooms = [input() for _ in range(H)]
broken = [[-1] * W for _ in range(H)]
broken[0][0] = 0
dq = deque([(0, 0)])
while dq:
    x, y = dq.popleft()
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if nx < 0 or ny < 0 or nx >= W or ny >= H or broken[ny][nx] != -1:
            continue
        if rooms[ny][nx] == "0":
            broken[ny][nx] = broken[y][x]
            dq.appendleft((nx, ny))
        else:
            broken[ny][nx] = broken[y][x] + 1
            dq.append((nx, ny))
print(broken[-1][-1])

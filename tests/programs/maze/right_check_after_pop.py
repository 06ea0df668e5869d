from collections import deque


def solution(maps):
    q = deque([(0, 0, 1)])
    while q:
        x, y, d = q.popleft()
        if x < 0 or y < 0 or x >= len(maps) or y >= len(maps[0]) or maps[x][y] == 0:
            continue
        if x == len(maps) - 1 and y == len(maps[0]) - 1:
            return d
        maps[x][y] = 0
        q.extend([(x + 1, y, d + 1), (x - 1, y, d + 1), (x, y + 1, d + 1), (x, y - 1, d + 1)])
    return -1

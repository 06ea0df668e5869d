# 미로 탐색
from collections import deque
from sys import stdin

n, m = [int(s) for s in stdin.readline().split()]
map = [[int(s) for s in stdin.readline()] for _ in range(n)]
len = [[0] * m for _ in range(n)]
dir = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def dfs():
    list = deque([(0, 0)])
    len[0][0] = 1
    while list:
        x, y = list.popleft()
        for d in dir:
            xx, yy = x + d[0], y + d[1]
            if 0 <= xx < m and 0 <= yy < n and map[yy][xx] == 1 and len[yy][xx] == 0:
                len[yy][xx] = len[y][x] + 1  # 한 칸 이동
                list.append((xx, yy))


dfs()
print(len[-1][-1])

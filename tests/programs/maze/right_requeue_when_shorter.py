# ruff: noqa: B905
import collections
import math


def solution(maps):
    N, M = len(maps), len(maps[0])
    cost = [[math.inf] * M for _ in range(N)]
    cost[0][0] = 1
    dq = collections.deque([(0, 0)])
    while dq:
        y, x = dq.popleft()
        for dy, dx in zip([0, -1, 0, 1], [-1, 0, 1, 0]):
            if not (0 <= y + dy < N and 0 <= x + dx < M):
                continue
            if maps[y + dy][x + dx] and cost[y + dy][x + dx] > cost[y][x] + 1:
                cost[y + dy][x + dx] = cost[y][x] + 1
                dq.append((y + dy, x + dx))
    return cost[-1][-1] if cost[-1][-1] != math.inf else -1

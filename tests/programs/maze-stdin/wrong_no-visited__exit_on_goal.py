# ruff: noqa: SIM102
import sys
from collections import deque

sys.setrecursionlimit(10**6)
N, M = map(int, input().split())
arr = [list(map(int, list(input()))) for _ in range(N)]
dr = (0, 0, 1, -1)
dc = (1, -1, 0, 0)

dq = deque()
dq.append((0, 0, 1))
while dq:
    r, c, cnt = dq.popleft()
    for k in range(4):
        nr, nc = r + dr[k], c + dc[k]
        if nr == N - 1 and nc == M - 1:
            print(cnt + 1)
            exit()
        if 0 <= nr < N and 0 <= nc < M:
            if arr[nr][nc] == 1:
                dq.append((nr, nc, cnt + 1))

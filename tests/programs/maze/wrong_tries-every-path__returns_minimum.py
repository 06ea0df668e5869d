import sys

sys.setrecursionlimit(10**6)
INF = float("inf")


def go(maps, r, c):
    if r < 0 or c < 0 or r == len(maps) or c == len(maps[0]) or maps[r][c] == 0:
        return INF
    if r == len(maps) - 1 and c == len(maps[0]) - 1:
        return 1
    maps[r][c] = 0
    best = min(go(maps, r, c + 1), go(maps, r + 1, c), go(maps, r, c - 1), go(maps, r - 1, c))
    maps[r][c] = 1
    return best + 1


def solution(maps):
    answer = go(maps, 0, 0)
    return -1 if answer == INF else answer

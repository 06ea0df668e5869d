import sys

sys.setrecursionlimit(10**6)


def walk(maps, y, x, length):
    if (y, x) == (len(maps) - 1, len(maps[0]) - 1):
        return length
    maps[y][x] = 0
    for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
        if 0 <= y + dy < len(maps) and 0 <= x + dx < len(maps[0]) and maps[y + dy][x + dx]:
            result = walk(maps, y + dy, x + dx, length + 1)
            if result != -1:
                return result
    return -1


def solution(maps):
    return walk(maps, 0, 0, 1)

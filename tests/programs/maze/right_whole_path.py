# ruff: noqa: RUF005
from collections import deque


def find_path(grid, start, end):
    paths = deque([[start]])
    seen = {start}
    while paths:
        path = paths.popleft()
        x, y = path[-1]
        if (x, y) == end:
            return path
        for x2, y2 in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= x2 < len(grid[0]) and 0 <= y2 < len(grid) and grid[y2][x2] != 0 and (x2, y2) not in seen:
                paths.append(path + [(x2, y2)])
                seen.add((x2, y2))


def solution(maps):
    path = find_path(maps, (0, 0), (len(maps[0]) - 1, len(maps) - 1))
    return len(path) if path else -1

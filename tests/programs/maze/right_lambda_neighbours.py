# ruff: noqa: E731
from collections import deque

dirs = [(1, 0), (0, 1), (-1, 0), (0, -1)]
near = lambda y, x: [(y + a, x + b) for a, b in dirs]


def solution(maps):
    queue = deque([(0, 0)])
    steps = {(0, 0): 1}
    while queue:
        y, x = queue.popleft()
        for a, b in near(y, x):
            if 0 <= a < len(maps) and 0 <= b < len(maps[0]) and maps[a][b] and (a, b) not in steps:
                steps[a, b] = steps[y, x] + 1
                queue.append((a, b))
    return steps.get((len(maps) - 1, len(maps[0]) - 1), -1)

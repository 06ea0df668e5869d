from collections import deque

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def solution(maps):
    goal = (len(maps) - 1, len(maps[0]) - 1)
    came_from = {(0, 0): None}
    q = deque([(0, 0)])
    while q and goal not in came_from:
        here = q.popleft()
        for dr, dc in DIRECTIONS.values():
            r, c = there = here[0] + dr, here[1] + dc
            if 0 <= r <= goal[0] and 0 <= c <= goal[1] and maps[r][c] and there not in came_from:
                came_from[there] = here
                q.append(there)
    if goal not in came_from:
        return -1
    route = []
    while goal is not None:
        route.append(goal)
        goal = came_from[goal]
    return len(route) + 1

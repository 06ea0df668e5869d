from collections import deque

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]


def shortest():
    seen = {(0, 0)}
    todo = deque([(0, 0, 1, False)])
    while todo:
        x, y, steps, used = todo.popleft()
        if x == m - 1 and y == n - 1:
            return steps
        for nx, ny in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if not (0 <= nx < m and 0 <= ny < n) or (nx, ny) in seen:
                continue
            if maze[ny][nx] == "0":
                seen.add((nx, ny))
                todo.append((nx, ny, steps + 1, used))
            elif not used:
                seen.add((nx, ny))
                todo.append((nx, ny, steps + 1, True))
    return -1


print(shortest())

def solution(maps):
    n, m = len(maps), len(maps[0])
    best = [[10001] * m for _ in range(n)]
    stack = [(0, 0, 1)]
    while stack:
        x, y, d = stack.pop()
        if d >= best[x][y]:
            continue
        best[x][y] = d
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny]:
                stack.append((nx, ny, d + 1))
    return best[-1][-1] if best[-1][-1] < 10001 else -1

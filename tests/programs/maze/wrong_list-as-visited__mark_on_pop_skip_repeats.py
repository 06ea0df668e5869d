from collections import deque


def solution(maps):
    rows, cols = len(maps), len(maps[0])
    done = []
    q = deque([((0, 0), 1)])
    while q:
        pos, d = q.popleft()
        if pos in done:
            continue
        done.append(pos)
        if pos == (rows - 1, cols - 1):
            return d
        for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            r, c = pos[0] + dr, pos[1] + dc
            if 0 <= r < rows and 0 <= c < cols and maps[r][c] == 1 and (r, c) not in done:
                q.append(((r, c), d + 1))
    return -1

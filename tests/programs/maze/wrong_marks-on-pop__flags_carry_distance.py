from collections import deque


def solution(maps):
    h, w = len(maps), len(maps[0])
    visited = [[False] * w for _ in range(h)]
    q = deque([(0, 0, 1)])
    while q:
        r, c, cnt = q.popleft()
        visited[r][c] = True
        if r == h - 1 and c == w - 1:
            return cnt
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and maps[nr][nc] and not visited[nr][nc]:
                q.append((nr, nc, cnt + 1))
    return -1

from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    dist = [-1] * (n * m)
    dist[0] = 0
    q = deque([0])
    while q:
        cur = q.popleft()
        row, col = divmod(cur, m)
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            if 0 <= r < n and 0 <= c < m and maps[r][c] and dist[r * m + c] < 0:
                dist[r * m + c] = dist[cur] + 1
                q.append(r * m + c)
    return dist[-1]

from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    # 테두리를 벽으로 감싼다
    board = [[0] * (m + 2)] + [[0, *row, 0] for row in maps] + [[0] * (m + 2)]
    board[1][1] = 0
    q = deque([(1, 1)])
    time = 0
    while q:
        for _ in range(len(q)):
            r, c = q.popleft()
            if r == n and c == m:
                return time
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if board[nr][nc]:
                    board[nr][nc] = 0
                    q.append((nr, nc))
        time += 1
    return -1

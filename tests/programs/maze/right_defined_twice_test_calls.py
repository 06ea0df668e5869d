# ruff: noqa: F811
from collections import deque


def solution(maps):
    answer = 0
    return answer


def solution(maps):
    n, m = len(maps), len(maps[0])
    check = [[0] * m for _ in range(n)]
    q = deque()
    q.append([0, 0])
    while q:
        y, x = q.popleft()
        for dir in [(0, -1), (-1, 0), (0, 1), (1, 0)]:
            ny, nx = y + dir[0], x + dir[1]
            if 0 <= ny < n and 0 <= nx < m and maps[ny][nx] == 1 and check[ny][nx] == 0:
                check[ny][nx] = check[y][x] + 1
                if ny == n - 1 and nx == m - 1:
                    return check[ny][nx] + 1
                q.append([ny, nx])
    return -1


print(solution([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1]]))
print(solution([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 0], [0, 0, 0, 0, 1]]))

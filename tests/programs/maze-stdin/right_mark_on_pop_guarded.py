from collections import deque


def solution():
    n, m = map(int, input().split())
    field = [[ch == "1" for ch in input()] for _ in range(n)]
    record = [[0] * m for _ in range(n)]
    stack = deque([[0, 0, 1]])
    while stack:
        r, c, k = stack.popleft()
        if record[r][c] == 0:
            record[r][c] = k
            if r > 0 and field[r - 1][c]:
                stack.append([r - 1, c, k + 1])
            if r < n - 1 and field[r + 1][c]:
                stack.append([r + 1, c, k + 1])
            if c > 0 and field[r][c - 1]:
                stack.append([r, c - 1, k + 1])
            if c < m - 1 and field[r][c + 1]:
                stack.append([r, c + 1, k + 1])
    print(record[n - 1][m - 1])


solution()

import sys
from collections import deque


def solve():
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    grid = [bytearray(read().strip()) for _ in range(n)]
    q = deque([(0, 0, 1)])
    push, pop = q.append, q.popleft
    grid[0][0] = 48
    while q:
        r, c, d = pop()
        if r == n - 1 and c == m - 1:
            return d
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if n > y >= 0 <= x < m and grid[y][x] == 49:
                grid[y][x] = 48
                push((y, x, d + 1))


solve()

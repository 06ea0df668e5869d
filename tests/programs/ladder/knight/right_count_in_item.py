import sys


def jumps(n, r0, c0, r1, c1):
    if (r0, c0) == (r1, c1):
        return 0
    visited = [[False] * n for _ in range(n)]
    visited[r0][c0] = True
    todo = [(r0, c0, 0)]
    while todo:
        r, c, count = todo.pop(0)
        for dr, dc in (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2):
            nr, nc = r + dr, c + dc
            if (nr, nc) == (r1, c1):
                return count + 1
            if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc]:
                visited[nr][nc] = True
                todo.append((nr, nc, count + 1))


numbers = list(map(int, sys.stdin.read().split()))
answers = [jumps(*numbers[i : i + 5]) for i in range(1, len(numbers), 5)]
print("\n".join(map(str, answers)))

from collections import deque


def solve(maze, rows, cols):
    best = [[rows * cols] * cols for _ in range(rows)]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols:
                walls = best[r][c] + maze[nr][nc]
                if walls < best[nr][nc]:
                    best[nr][nc] = walls
                    queue.append((nr, nc))
    return best[rows - 1][cols - 1]


cols, rows = map(int, input().split())
print(solve([[int(ch) for ch in input()] for _ in range(rows)], rows, cols))

from collections import deque


def solve():
    h, w = map(int, input().split())
    maze = [list(input()) for _ in range(h)]
    q = deque()
    for r in range(h):
        for c in range(w):
            if maze[r][c] == "F":
                q.appendleft((r, c, 0, "F"))
            elif maze[r][c] == "J":
                q.append((r, c, 0, "J"))

    while q:
        r, c, t, who = q.popleft()
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and maze[nr][nc] == ".":
                if who == "J" and (nr in (0, h - 1) or nc in (0, w - 1)):
                    print(t + 2)
                    return
                maze[nr][nc] = who
                q.append((nr, nc, t + 1, who))
    print("IMPOSSIBLE")


solve()

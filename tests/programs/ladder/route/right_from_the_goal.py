import sys
from collections import deque

MOVES = {"L": (0, -1), "U": (-1, 0), "R": (0, 1), "D": (1, 0)}


def locate(maze, symbol):
    for r, row in enumerate(maze):
        if symbol in row:
            return r, row.index(symbol)


def main():
    rows, cols = map(int, sys.stdin.readline().split())
    wall = "#" * (cols + 2)
    maze = [wall] + ["#" + sys.stdin.readline().strip() + "#" for _ in range(rows)] + [wall]
    dist = [[-1] * (cols + 2) for _ in range(rows + 2)]
    r, c = locate(maze, "B")
    dist[r][c] = 0
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in MOVES.values():
            if maze[r + dr][c + dc] != "#" and dist[r + dr][c + dc] < 0:
                dist[r + dr][c + dc] = dist[r][c] + 1
                queue.append((r + dr, c + dc))

    r, c = locate(maze, "A")
    if dist[r][c] < 0:
        print("NO")
        return
    word = []
    while dist[r][c] > 0:
        for letter, (dr, dc) in MOVES.items():
            if dist[r + dr][c + dc] == dist[r][c] - 1:
                word.append(letter)
                r, c = r + dr, c + dc
                break
    print("YES", len(word), "".join(word), sep="\n")


main()

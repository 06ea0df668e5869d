import sys
from collections import deque


def shortest(rows, height, width):
    seen = {(0, 0)}
    queue = deque([(0, 0, 1)])
    while queue:
        x, y, length = queue.popleft()
        if x == width - 1 and y == height - 1:
            return length
        around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        inside = [(a, b) for a, b in around if 0 <= a < width and 0 <= b < height]
        fresh = [(a, b) for a, b in inside if rows[b][a] == "1" and (a, b) not in seen]
        seen.update(fresh)
        queue.extend((a, b, length + 1) for a, b in fresh)


def main():
    with open("input.txt") as f:
        height, width, *rows = f.read().split()
    sys.stdout.write(f"{shortest(rows, int(height), int(width))}\n")


if __name__ == "__main__":
    main()

import sys

sys.stdin = open("input.txt")
n = int(input())
paint = [["*"] * (n + 2)] + [["*", *input(), "*"] for _ in range(n)] + [["*"] * (n + 2)]
seen = set()


def fill(y, x):
    seen.add((y, x))
    for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
        if paint[ny][nx] == paint[y][x] and (ny, nx) not in seen:
            fill(ny, nx)


count = 0
for y in range(1, n + 1):
    for x in range(1, n + 1):
        if (y, x) not in seen:
            fill(y, x)
            count += 1
print(count)

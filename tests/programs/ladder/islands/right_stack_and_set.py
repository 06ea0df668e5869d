import sys

lines = sys.stdin.read().splitlines()[1:]
land = {(r, c) for r, line in enumerate(lines) for c, word in enumerate(line.split()) if word == "1"}

islands = best = 0
for first in sorted(land):
    if first not in land:
        continue
    land.remove(first)
    stack = [first]
    area = 0
    while stack:
        r, c = stack.pop()
        area += 1
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if near in land:
                land.remove(near)
                stack.append(near)
    islands += 1
    best = max(best, area)
print(islands, best, sep="\n")

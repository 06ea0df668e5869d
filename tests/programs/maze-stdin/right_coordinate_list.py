n, m = map(int, input().split())
roads = []
for y in range(n):
    for x, ch in enumerate(input()):
        if ch == "1":
            roads.append((x, y))

steps = dict.fromkeys(roads, 0)
steps[roads[0]] = 1
order = [roads[0]]
for x, y in order:
    for next in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if steps.get(next) == 0:
            steps[next] = steps[x, y] + 1
            order.append(next)
print(steps[roads[-1]])

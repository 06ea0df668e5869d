from heapq import heappop, heappush

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, length = map(int, input().split())
    roads[a].append((b, length))
    roads[b].append((a, length))
cost = {1: 0}
heap = [(0, 1)]
while heap:
    spent, town = heappop(heap)
    for other, length in roads[town]:
        if spent + length < cost.get(other, 999):
            cost[other] = spent + length
            heappush(heap, (spent + length, other))
print(cost.get(n, -1))

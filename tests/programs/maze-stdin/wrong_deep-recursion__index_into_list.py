N, M = map(int, input().split())
rows = [input() for _ in range(N)]
order = [(0, 0)]
dist = {(0, 0): 1}


def expand(index):
    r, c = order[index]
    for p in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= p[0] < N and 0 <= p[1] < M and rows[p[0]][p[1]] == "1" and p not in dist:
            dist[p] = dist[r, c] + 1
            order.append(p)
    if index + 1 < len(order):
        expand(index + 1)


expand(0)
print(dist[N - 1, M - 1])

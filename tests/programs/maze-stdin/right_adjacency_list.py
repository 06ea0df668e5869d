from collections import defaultdict, deque

n, m = map(int, input().split())
lines = [input() for _ in range(n)]
graph = defaultdict(list)
for i in range(n):
    for j in range(m):
        if lines[i][j] == "0":
            continue
        if i + 1 < n and lines[i + 1][j] == "1":
            graph[i, j].append((i + 1, j))
            graph[i + 1, j].append((i, j))
        if j + 1 < m and lines[i][j + 1] == "1":
            graph[i, j].append((i, j + 1))
            graph[i, j + 1].append((i, j))


def bfs(graph, root):
    depth = {root: 1}
    queue = deque([root])
    while queue:
        v = queue.popleft()
        for u in graph[v]:
            if u not in depth:
                depth[u] = depth[v] + 1
                queue.append(u)
    return depth


print(bfs(graph, (0, 0))[n - 1, m - 1])

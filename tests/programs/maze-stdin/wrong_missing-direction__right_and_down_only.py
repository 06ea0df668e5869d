from collections import deque

n, m = map(int, input().split())
w = m + 1
cells = "".join(input() + "0" for _ in range(n)) + "0" * w
dist = {0: 1}
q = deque([0])
while q:
    p = q.popleft()
    for t in p + 1, p + w:
        if cells[t] == "1" and t not in dist:
            dist[t] = dist[p] + 1
            q.append(t)
print(dist[(n - 1) * w + m - 1])

from collections import deque

start, goal = map(int, input().split())
dist = [-1] * 101
dist[start] = 0
queue = deque([start])
while dist[goal] < 0:
    now = queue.popleft()
    for then in now - 1, now + 1, now * 2:
        if 0 <= then <= 100 and dist[then] < 0:
            dist[then] = dist[now] + 1
            queue.append(then)
print(dist[goal])

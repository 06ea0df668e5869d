import heapq
import sys

input = sys.stdin.readline
INF = int(1e9)
n, m = map(int, input().split())
graph = [list(map(int, input().strip())) for _ in range(n)]
distance = [[INF] * m for _ in range(n)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]


def dijkstra():
    heap = [(0, 0, 0)]
    distance[0][0] = 0
    while heap:
        cost, x, y = heapq.heappop(heap)
        if cost > distance[x][y]:
            continue
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and cost + graph[nx][ny] < distance[nx][ny]:
                distance[nx][ny] = cost + graph[nx][ny]
                heapq.heappush(heap, (distance[nx][ny], nx, ny))


dijkstra()
print(distance[n - 1][m - 1])

import heapq

INF = 1000


def solution(maps):
    n, m = len(maps), len(maps[0])
    distance = [[INF] * m for _ in range(n)]
    distance[0][0] = 1
    heap = []
    heapq.heappush(heap, (1, 0, 0))
    while heap:
        dist, x, y = heapq.heappop(heap)
        if distance[x][y] < dist:
            continue
        for nx, ny in (x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] == 1 and dist + 1 < distance[nx][ny]:
                distance[nx][ny] = dist + 1
                heapq.heappush(heap, (dist + 1, nx, ny))
    if distance[n - 1][m - 1] == INF:
        return -1
    return distance[n - 1][m - 1]

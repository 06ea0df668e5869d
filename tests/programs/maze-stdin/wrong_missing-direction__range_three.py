import queue

n, m = map(int, input().split())
a = [input() for _ in range(n)]
d = [[0] * 100 for _ in range(100)]
qx = queue.Queue()
qy = queue.Queue()
qx.put(0)
qy.put(0)
d[0][0] = 1
while qx.qsize() != 0:
    x = qx.get()
    y = qy.get()
    for i in range(3):
        tx = x + [0, 0, -1, 1][i]
        ty = y + [-1, 1, 0, 0][i]
        if tx >= 0 and ty >= 0 and tx < m and ty < n and int(a[ty][tx]) == 1 and d[ty][tx] == 0:
            d[ty][tx] = d[y][x] + 1
            qx.put(tx)
            qy.put(ty)
print(d[n - 1][m - 1])

N, M = map(int, input().split())
A = [list(map(int, input())) for _ in range(N)]
D = [[0] * M for _ in range(N)]
Q = [None] * (N * M)
front = rear = -1
di = [0, 1, 0, -1]
dj = [1, 0, 0, 0]


def enqueue(item):
    global rear
    rear += 1
    Q[rear] = item


def dequeue():
    global front
    front += 1
    return Q[front]


enqueue((0, 0))
D[0][0] = 1
while front != rear:
    i, j = dequeue()
    for k in range(4):
        ni = i + di[k]
        nj = j + dj[k]
        if 0 <= ni < N and 0 <= nj < M and A[ni][nj] == 1 and D[ni][nj] == 0:
            D[ni][nj] = D[i][j] + 1
            enqueue((ni, nj))
print(D[N - 1][M - 1])

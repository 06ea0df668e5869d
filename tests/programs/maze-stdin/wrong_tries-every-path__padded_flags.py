from sys import setrecursionlimit

setrecursionlimit(20000)


def search(i, j, k):
    if i == N and j == M:
        best[0] = min(best[0], k)
    else:
        for d in range(4):
            a, b = i + step[d], j + step[d + 1]
            if field[a][b] == "1" and chk[a][b] == 0:
                chk[a][b] = 1
                search(a, b, k + 1)
                chk[a][b] = 0


N, M = map(int, input().split())
field = ["0" * (M + 2)] + ["0" + input() + "0" for _ in range(N)] + ["0" * (M + 2)]
chk = [[0] * (M + 2) for _ in range(N + 2)]
step = [0, 1, 0, -1, 0]
best = [987654321]
chk[1][1] = 1
search(1, 1, 1)
print(best[0])

import sys

input = sys.stdin.readline


def dfs(x, y):
    if x < 0 or x >= n or y < 0 or y >= m or paper[x][y] == 0:
        return 0
    paper[x][y] = 0
    return 1 + dfs(x - 1, y) + dfs(x + 1, y) + dfs(x, y - 1) + dfs(x, y + 1)


n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
count = 0
biggest = 0
for i in range(n):
    for j in range(m):
        if paper[i][j] == 1:
            count += 1
            biggest = max(biggest, dfs(i, j))
print(count)
print(biggest)

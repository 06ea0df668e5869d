def solution(maps):
    n = len(maps) - 1
    m = len(maps[0]) - 1
    stack = [[0, 0, 1]]
    while stack:
        x, y, sum = stack.pop(0)
        if x == n and y == m:
            return sum
        if x < n and maps[x + 1][y] == 1:
            maps[x + 1][y] = 0
            stack.append([x + 1, y, sum + 1])
        if y < m and maps[x][y + 1] == 1:
            maps[x][y + 1] = 0
            stack.append([x, y + 1, sum + 1])
        if y > 0 and maps[x][y - 1] == 1:
            maps[x][y - 1] = 0
            stack.append([x, y - 1, sum + 1])
    return -1

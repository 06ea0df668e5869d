def solution(grid):
    last = len(grid) - 1
    if grid[0][0] == 1:
        return -1
    grid[0][0] = 1
    level = [(0, 0)]
    cells = 1
    while level:
        next_level = []
        for x, y in level:
            if x == y == last:
                return cells
            for i in range(max(x - 1, 0), min(x + 1, last) + 1):
                for j in range(max(y - 1, 0), min(y + 1, last) + 1):
                    if grid[i][j] == 0:
                        grid[i][j] = 1
                        next_level.append((i, j))
        level = next_level
        cells += 1
    return -1

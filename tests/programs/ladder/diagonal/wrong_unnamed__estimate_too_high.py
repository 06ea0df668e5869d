import heapq
from itertools import product


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)

        def estimate(row, col):
            return (n - 1 - row) + (n - 1 - col)

        if grid[0][0] != 0:
            return -1
        best = {(0, 0): 1}
        heap = [(1 + estimate(0, 0), 1, 0, 0)]
        while heap:
            _, cost, row, col = heapq.heappop(heap)
            if (row, col) == (n - 1, n - 1):
                return cost
            if cost > best[row, col]:
                continue
            for dr, dc in product((-1, 0, 1), repeat=2):
                r, c = row + dr, col + dc
                if 0 <= r < n and 0 <= c < n and grid[r][c] == 0 and cost + 1 < best.get((r, c), n * n + 1):
                    best[r, c] = cost + 1
                    heapq.heappush(heap, (cost + 1 + estimate(r, c), cost + 1, r, c))
        return -1

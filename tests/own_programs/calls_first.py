class Solution:
    def countIslands(self, grid: List[List[str]]) -> int:
        def sink(y, x):
            if not (0 <= y < len(grid) and 0 <= x < len(grid[0])) or grid[y][x] != "1":
                return 0
            grid[y][x] = "x"
            for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
                sink(ny, nx)
            return 1

        return sum(sink(y, x) for y in range(len(grid)) for x in range(len(grid[0])))

class Solution:
    def fewestSlides(self, ice: List[str]) -> int:
        n, m = len(ice), len(ice[0])
        start = next((y, x) for y in range(n) for x in range(m) if ice[y][x] == "S")
        queue, seen = deque([(*start, 0)]), {start}
        while queue:
            y, x, slides = queue.popleft()
            if ice[y][x] == "G":
                return slides
            for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
                ny, nx = y, x
                while 0 <= ny + dy < n and 0 <= nx + dx < m and ice[ny + dy][nx + dx] != "#":
                    ny, nx = ny + dy, nx + dx
                if (ny, nx) not in seen:
                    seen.add((ny, nx))
                    queue.append((ny, nx, slides + 1))
        return -1

n, m = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
most = 0
while any(map(any, land)):
    seen, count = [[False] * m for _ in range(n)], 0
    for sy in range(n):
        for sx in range(m):
            if land[sy][sx] and not seen[sy][sx]:
                seen[sy][sx], stack, count = True, [(sy, sx)], count + 1
                while stack:
                    y, x = stack.pop()
                    for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
                        if 0 <= ny < n and 0 <= nx < m and land[ny][nx] != 0 and not seen[ny][nx]:
                            seen[ny][nx] = True
                            stack.append((ny, nx))
    most = max(most, count)
    for y in range(n):
        land[y] = [max(0, height - 1) for height in land[y]]
print(most)

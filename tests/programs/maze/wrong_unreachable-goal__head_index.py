def solution(maps):
    n, m = len(maps), len(maps[0])
    cells = [(0, 0, 1)]
    maps[0][0] = 2
    head = 0
    answer = 0
    while head < len(cells):
        r, c, k = cells[head]
        head += 1
        if r == n - 1 and c == m - 1:
            answer = k
            break
        for d in range(4):
            rr = r + (0, 1, 0, -1)[d]
            cc = c + (1, 0, -1, 0)[d]
            if 0 <= rr < n and 0 <= cc < m and maps[rr][cc] == 1:
                maps[rr][cc] = 2
                cells.append((rr, cc, k + 1))
    return answer

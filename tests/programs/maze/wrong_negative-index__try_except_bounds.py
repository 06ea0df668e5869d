from collections import deque


def solution(maps):
    q = deque([(0, 0)])
    maps[0][0] = 2
    while q:
        a, b = q.popleft()
        for c, d in (a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1):
            try:
                if maps[c][d] == 1:
                    maps[c][d] = maps[a][b] + 1
                    q.append((c, d))
            except IndexError:
                pass
    return maps[-1][-1] - 1 if maps[-1][-1] > 1 else -1

# ruff: noqa: I001
from collections import deque
def solution(maps):
    goal = [len(maps)-1, len(maps[0])-1]
    q = deque([[0, 0], None])
    answer = 1
    while len(q) > 1:
        now = q.popleft()
        if now is None:
            answer += 1
            q.append(None)
            continue
        if now == goal:
            return answer
        for a, b in [[0,1],[1,0],[-1,0],[0,-1]]:
            a += now[0]
            b += now[1]
            if 0 <= a <= goal[0] and 0 <= b <= goal[1] and maps[a][b]:
                maps[a][b] = 0
                q.append([a, b])
    return -1

# ruff: noqa: I001
from collections import deque
dy = [1,0,1,0]
dx = [0,1,0,-1]
def solution(maps):
    n,m = len(maps),len(maps[0])
    # 상대 진영이 막혀 있는 경우
    if n > 1 and m > 1 and maps[-1][-2] == 0 and maps[-2][-1] == 0:
        return -1
    dis = [[0]*m for i in range(n)]
    ch = [[0]*m for i in range(n)]
    Q = deque()
    Q.append((0,0))
    ch[0][0] = dis[0][0] = 1
    while Q:
        tmp = Q.popleft()
        for i in range(4):
            y = tmp[0]+dy[i]
            x = tmp[1]+dx[i]
            if 0<=y<=n-1 and 0<=x<=m-1 and ch[y][x]==0 and maps[y][x]==1:
                ch[y][x] = 1
                dis[y][x] = dis[tmp[0]][tmp[1]]+1
                Q.append((y,x))
    return dis[-1][-1] or -1

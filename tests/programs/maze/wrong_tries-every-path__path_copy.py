# ruff: noqa: I001, RUF005
import sys
sys.setrecursionlimit(10**7)
def solution(maps):
    global answer
    answer = 10001
    def dfs(path):
        global answer
        y, x = path[-1]
        if y == len(maps)-1 and x == len(maps[0])-1:
            answer = min(answer, len(path))
            return
        for ny, nx in [(y+1,x),(y,x+1),(y-1,x),(y,x-1)]:
            if 0 <= ny < len(maps) and 0 <= nx < len(maps[0]) and maps[ny][nx] == 1:
                maps[ny][nx] = 2
                dfs(path + [(ny, nx)])
                maps[ny][nx] = 1
    maps[0][0] = 2
    dfs([(0, 0)])
    return answer if answer != 10001 else -1

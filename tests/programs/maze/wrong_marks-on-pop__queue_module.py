from queue import Queue


def in_range(y, x, maps):
    return 0 <= y < len(maps) and 0 <= x < len(maps[0])


def solution(maps):
    que = Queue()
    que.put((0, 0, 1))
    while not que.empty():
        y, x, step = que.get()
        maps[y][x] = 0
        if (y + 1, x + 1) == (len(maps), len(maps[0])):
            return step
        for a, b in [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)]:
            if in_range(a, b, maps) and maps[a][b] == 1:
                que.put((a, b, step + 1))
    return -1

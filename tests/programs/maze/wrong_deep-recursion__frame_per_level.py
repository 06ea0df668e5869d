def spread(maps, cells, depth):
    if not cells:
        return -1
    if (len(maps) - 1, len(maps[0]) - 1) in cells:
        return depth
    found = []
    for y, x in cells:
        for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= ny < len(maps) and 0 <= nx < len(maps[0]) and maps[ny][nx]:
                maps[ny][nx] = 0
                found.append((ny, nx))
    return spread(maps, found, depth + 1)


def solution(maps):
    return spread(maps, [(0, 0)], 1)

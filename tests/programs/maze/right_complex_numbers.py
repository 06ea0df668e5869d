# ruff: noqa: E701
def solution(maps):
    land = {complex(x, y) for y, r in enumerate(maps) for x, v in enumerate(r) if v}
    end = complex(len(maps[0])-1, len(maps)-1)
    land.discard(0j)
    q = [(0j, 1)]
    for z, d in q:
        if z == end: return d
        for t in (z+1, z-1, z+1j, z-1j):
            if t in land:
                land.remove(t)
                q.append((t, d+1))
    return -1

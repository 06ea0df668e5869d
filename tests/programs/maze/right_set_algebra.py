def solution(maps):
    floor = {(r, c) for r, row in enumerate(maps) for c, v in enumerate(row) if v}
    goal = max(floor)
    edge, count = {(0, 0)}, 1
    while edge and goal not in edge:
        floor -= edge
        edge = {p for r, c in edge for p in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]} & floor
        count += 1
    return count if edge else -1

# ruff: noqa: UP006, UP035
from collections import deque
from dataclasses import dataclass
from typing import List

WALL, ROAD = 0, 1

@dataclass(frozen=True)
class Pos:
    x: int
    y: int

    def __add__(self, other):
        return Pos(self.x + other.x, self.y + other.y)

DELTAS = [Pos(0, 1), Pos(1, 0), Pos(0, -1), Pos(-1, 0)]

def solution(maps: List[List[int]]) -> int:
    target = Pos(len(maps[0]) - 1, len(maps) - 1)
    visited = {Pos(0, 0)}
    queue = deque([(Pos(0, 0), 1)])
    while queue:
        pos, moved = queue.popleft()
        if pos == target:
            return moved
        for delta in DELTAS:
            nxt = pos + delta
            if not (0 <= nxt.x <= target.x and 0 <= nxt.y <= target.y):
                continue
            if maps[nxt.y][nxt.x] == WALL or nxt in visited:
                continue
            visited.add(nxt)
            queue.append((nxt, moved + 1))
    return -1

from collections import deque
from collections.abc import Iterator

Cell = tuple[int, int]


def neighbours(maps: list[list[int]], cell: Cell) -> Iterator[Cell]:
    row, col = cell
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(maps) and 0 <= c < len(maps[r]) and maps[r][c]:
            yield r, c


def solution(maps: list[list[int]]) -> int:
    distances = {(0, 0): 1}
    frontier = deque(distances)
    while frontier:
        current = frontier.popleft()
        for cell in neighbours(maps, current):
            if cell not in distances:
                distances[cell] = distances[current] + 1
                frontier.append(cell)
    return distances.get((len(maps) - 1, len(maps[0]) - 1), 0)

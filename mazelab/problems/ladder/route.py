from collections.abc import Iterator
from random import Random
from typing import Any

from mazelab.grid import MOVES, Board, Cell
from mazelab.problems import shapes
from mazelab.problems.corner_to_corner import NEEDS_BOTH
from mazelab.problems.flood import shortest_route
from mazelab.problems.grids import Grid, GridProblem, find, grid, put
from mazelab.problems.ladder._shared import both_ways, mistakes_except, random_shapes, speckled
from mazelab.words import brief


class Route(GridProblem):
    name = "route"
    title = "Giving directions"
    symbols = ".#AB"
    walls = "#"
    sides = range(1, 1001)
    small_cells = 5
    no_way = "NO"
    examples = (grid("...#B/.#.#./A#.../..##."), grid("A.#/.#B"))
    probe = grid("..../.A../...#/..#B")
    mistakes = mistakes_except("text-vs-number", "counts-moves", "counts-pops")
    statement = """\
A friend is lost in a maze and asks you the way. Write a program that reads the maze. The first line holds
`N M`: the number of rows, then of columns. Each of the next `N` lines holds `M` characters with no spaces:
`#` is wall, `.` is floor, `A` is the floor where your friend stands, and `B` is the floor of the goal.

If there is no way from `A` to `B`, print `NO`. Otherwise print three lines: `YES`; the number of **moves**
on a shortest route; and those moves as one word, with `L` for left, `R` for right, `U` for up and `D` for
down. If several routes are shortest, any of them is right.

`N` and `M` are 1 to 1000. There is exactly one `A` and one `B`. This is the format of CSES 1193."""
    hints = (
        "Do not put a whole route in the queue with each cell: on a long route, the copying takes too long. "
        "What is the least that a cell must remember?",
        "When a cell joins the queue, store the move that led to it in a second array. That tells you which "
        "cell it came from.",
        "After the search, stand on `B` and undo the stored moves one by one until you are on `A`. You "
        "collect the letters last to first, so reverse them before you print.",
    )
    solution = """\
from collections import deque

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
for y in range(n):
    if "A" in maze[y]:
        start = (y, maze[y].index("A"))
    if "B" in maze[y]:
        goal = (y, maze[y].index("B"))

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
dist = [[0] * m for _ in range(n)]
came_by = [[None] * m for _ in range(n)]
dist[start[0]][start[1]] = 1
queue = deque([start])
while queue:
    y, x = queue.popleft()
    for i in range(4):
        ny, nx = y + dy[i], x + dx[i]
        if 0 <= ny < n and 0 <= nx < m:
            if maze[ny][nx] != "#" and dist[ny][nx] == 0:
                dist[ny][nx] = dist[y][x] + 1
                came_by[ny][nx] = i
                queue.append((ny, nx))

y, x = goal
if dist[y][x] == 0:
    print("NO")
else:
    letters = []
    while (y, x) != start:
        i = came_by[y][x]
        letters.append("RLDU"[i])
        y, x = y - dy[i], x - dx[i]
    print("YES")
    print(len(letters))
    print("".join(reversed(letters)))
"""

    def allows(self, grid: Grid) -> bool:
        cells = "".join(grid)
        return super().allows(grid) and cells.count("A") == cells.count("B") == 1

    def large(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(grid("A#B/..."), grid("B../..A"), _corner_to_corner(NEEDS_BOTH))
        for rows, cols in random_shapes(random):
            maze = speckled(rows, cols, random, {".": 10, "#": random.choice((1, 3, 5))})
            start, goal = (divmod(place, cols) for place in random.sample(range(rows * cols), 2))
            yield put(put(maze, start, "A"), goal, "B")
        strips = both_ways(shapes.room(1, 1000), shapes.snake(1000, 3))
        squares = shapes.room(40, 40), shapes.staircases(100), shapes.room(100, 100)
        yield from map(_corner_to_corner, (*strips, *squares))

    def extremes(self, random: Random) -> dict[Grid, Any]:
        return {
            _corner_to_corner(shapes.staircases(1000)): None,
            _corner_to_corner(shapes.room(1000, 1000)): "YES\n1998\n" + "R" * 999 + "D" * 999,
        }

    def growing(self) -> Iterator[Grid]:
        return (_corner_to_corner(shapes.room(side, side)) for side in (3, 4, 5, 10, 20))

    def board(self, case: Grid) -> Board:
        starts, goals = find(case, "A"), find(case, "B")
        return Board(case, self.walls, starts, goals, tuple(((y, x), case[y][x]) for y, x in starts + goals))

    def route(self, case: Grid) -> list[Cell]:
        return shortest_route(self.board(case))

    def accepts(self, case: Grid, expected: Any, got: Any) -> bool:
        """Any word of the right length will do, if it leads from A to B."""
        if expected == self.no_way or not got.strip():
            return super().accepts(case, expected, got)
        _, length, _ = expected.split()
        word = got.split()[-1]
        is_in_form = super().accepts(case, f"YES\n{length}\n{word}", got)
        return is_in_form and len(word) == int(length) and _leads_to_goal(self.board(case), word)

    def expectation(self, expected: Any) -> str:
        if expected == self.no_way:
            return "there is no way, so the answer is NO"
        return f"one right answer is {brief(expected)}"


def _leads_to_goal(board: Board, word: str) -> bool:
    (y, x), (rows, cols) = board.starts[0], board.shape
    for letter in word:
        if letter not in MOVES:
            return False
        dy, dx = MOVES[letter]
        y, x = y + dy, x + dx
        if not (0 <= y < rows and 0 <= x < cols) or board.rows[y][x] == "#":
            return False
    return (y, x) in board.goals


def _corner_to_corner(shape: Grid) -> Grid:
    return put(put(shapes.respell(shape, ".", "#"), (0, 0), "A"), (len(shape) - 1, len(shape[0]) - 1), "B")


PROBLEM = Route()

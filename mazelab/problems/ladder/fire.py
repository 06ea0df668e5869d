from collections.abc import Iterator
from math import inf
from random import Random
from typing import Any

from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.flood import Reach, walk
from mazelab.problems.grids import Grid, GridProblem, find, grid, put
from mazelab.problems.ladder._shared import both_ways, mistakes_except, random_shapes, speckled
from mazelab.words import counted

AWKWARD = (
    grid("###/#J./###"),  # no fire
    grid("###/#J#/###"),  # no exit
    grid("##F/#J./###"),  # the fire reaches the exit in the same minute
    grid("##F#/#J../####"),  # it reaches the only passage in the same minute
    grid("#F##/#J../####"),  # it is one step behind all the way
    grid("F###/#J../####"),  # it is shut in
    grid("F##F#/#J.../#####"),  # only the second fire matters
    grid("F.####/.J..../######"),  # the near exits burn, and the far one does not
)


class Fire(GridProblem):
    name = "fire"
    title = "Running from a fire"
    symbols = ".#FJ"
    walls = "#"
    sides = range(1, 1001)
    small_cells = 4
    no_way = "IMPOSSIBLE"
    examples = (grid("##.###/F..J.#/#.##.#/####.#"), grid("#####/#J..F/##.##/##.F#"))
    probe = grid("#######/#.....#/#J...F#/#.....#/#######")
    mistakes = ("search-per-source", *mistakes_except("counts-moves", "text-vs-number"))
    statement = """\
A maze is on fire, and you have to get out. Write a program that reads the maze. The first line holds `N M`:
the number of rows, then of columns. Each of the next `N` lines holds `M` characters with no spaces: `#` is
wall, `.` is floor, `J` is the floor where you stand, and `F` is floor that is burning.

Each minute, you take one step right, left, down or up, and the fire spreads one step in all four
directions. Neither goes through a wall. You cannot enter a cell that is burning, or one that catches fire
in that same minute. From any cell on the edge, one more step leads outside, where it is safe.

Print the fewest minutes that you need to be outside, or `IMPOSSIBLE` if there is no way.

`N` and `M` are 1 to 1000. There is exactly one `J`. There may be one `F`, many, or none.
This is the format of Baekjoon 4179."""
    hints = (
        "Nothing that you do changes the fire. So you can work out first when each cell starts to burn.",
        "Use two searches, each with its own array. The first starts from every `F` at once. The second "
        "starts from `J`, and asks one more question about each neighbour: am I there before the fire?",
        "You must be strictly earlier than the fire, but a cell that the fire never reaches is always safe. "
        "With the start at 1, the answer is the `dist` of the first edge cell that you take.",
    )
    solution = """\
from collections import deque

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def start_from(symbol):
    dist = [[0] * m for _ in range(n)]
    queue = deque()
    for y in range(n):
        for x in range(m):
            if maze[y][x] == symbol:
                dist[y][x] = 1
                queue.append((y, x))
    return dist, queue


def burn():
    fire, queue = start_from("F")
    while queue:
        y, x = queue.popleft()
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < m:
                if maze[ny][nx] != "#" and fire[ny][nx] == 0:
                    fire[ny][nx] = fire[y][x] + 1
                    queue.append((ny, nx))
    return fire


def escape(fire):
    dist, queue = start_from("J")
    while queue:
        y, x = queue.popleft()
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if not (0 <= ny < n and 0 <= nx < m):
                return dist[y][x]
            if maze[ny][nx] != "#" and dist[ny][nx] == 0:
                if fire[ny][nx] == 0 or dist[y][x] + 1 < fire[ny][nx]:
                    dist[ny][nx] = dist[y][x] + 1
                    queue.append((ny, nx))
    return "IMPOSSIBLE"


print(escape(burn()))
"""

    def allows(self, grid: Grid) -> bool:
        return super().allows(grid) and "".join(grid).count("J") == 1

    def large(self, random: Random) -> Iterator[Grid]:
        yield from both_ways(*AWKWARD)
        for rows, cols in random_shapes(random, shortest=3):
            yield _building(rows, cols, random)
        yield from both_ways(("J" + "." * 998 + "F",), _hall(shapes.room(1, 998)))
        yield from (_hall(shapes.room(40, 40)), _hall(shapes.snake(99, 99)), _wall_of_fire(200))
        yield put(_hall(shapes.snake(149, 149)), (150, 149), "F")

    def extremes(self, random: Random) -> dict[Grid, Any]:
        inferno = ("F" * 1000,) * 499
        passage = ("#" * 1000, "#J" + "." * 998, "#" * 1000)
        return {
            (*inferno[1:], *passage, *inferno): "999",  # the most fires, so the fullest queue
            _hall(shapes.staircases(997)): "661346",
        }

    def growing(self) -> Iterator[Grid]:
        return map(_wall_of_fire, (5, 6, 7, 12, 20, 40))

    def board(self, case: Grid) -> Board:
        starts = find(case, "J") + find(case, "F")
        labels = tuple(((y, x), case[y][x]) for y, x in starts)
        return Board(case, self.walls, starts, _exits(case), labels)

    def route(self, case: Grid) -> list[Cell]:
        board, (runner, _) = self.board(case), self.searches(case)
        return walk(board, runner.starts).route(cell for cell in board.goals if cell in runner.cost)

    def searches(self, case: Grid) -> list[Reach]:
        """Whoever is first at a cell is first all along the shortest route to it."""
        board, runner, fires = self.board(case), find(case, "J"), find(case, "F")
        fire = walk(board, fires).cost
        safe = {cell: cost for cell, cost in walk(board, runner).cost.items() if cost < fire.get(cell, inf)}
        return [
            Reach(runner, safe, board.goals, barred="is burning by then"),
            Reach(fires, fire, name="the fire", is_main=False),
        ]

    def expectation(self, expected: Any) -> str:
        if expected == self.no_way:
            return "there is no way out, so the answer is IMPOSSIBLE"
        return f"the quickest way out takes {counted(expected, 'minute')}"


def _exits(maze: Grid) -> tuple[Cell, ...]:
    bottom, right = len(maze) - 1, len(maze[0]) - 1
    edge = {(y, x) for y in (0, bottom) for x in range(right + 1)}
    edge |= {(y, x) for y in range(bottom + 1) for x in (0, right)}
    return tuple(sorted((y, x) for y, x in edge if maze[y][x] in ".J"))


def _walled(inside: Grid) -> Grid:
    wall = "#" * (len(inside[0]) + 2)
    return (wall, *(f"#{row}#" for row in inside), wall)


def _building(rows: int, cols: int, random: Random) -> Grid:
    """A random maze with few doors, so that J has some way to run."""
    maze = _walled(speckled(rows - 2, cols - 2, random, {".": 4, "#": random.choice((0, 1))}))
    doors = [(y, x) for y in (0, rows - 1) for x in range(1, cols - 1)]
    doors += [(y, x) for y in range(1, rows - 1) for x in (0, cols - 1)]
    for door in random.sample(doors, random.randint(1, 3)):
        maze = put(maze, door, ".")
    for _ in range(random.randint(0, 3)):
        maze = put(maze, (random.randrange(rows), random.randrange(cols)), "F")
    return put(maze, (random.randrange(1, rows - 1), random.randrange(1, cols - 1)), "J")


def _hall(shape: Grid) -> Grid:
    """The shape with a wall round it, a door at the top left, and J at the bottom right."""
    maze = _walled(shapes.respell(shape, ".", "#"))
    return put(put(maze, (1, 0), "."), (len(shape), len(shape[0])), "J")


def _wall_of_fire(side: int) -> Grid:
    """J runs beside a whole row of fires, far enough away to reach the door in the opposite wall."""
    rows = ("#" + "." * (side - 2) + "#",) * (side - 2)
    return put(("F" * side, *rows, "#." + "#" * (side - 2)), (side * 2 // 3, side // 2), "J")


PROBLEM = Fire()

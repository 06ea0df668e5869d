from collections.abc import Iterator
from typing import Any

from mazelab.problems.exercises._shared import Exercise, board_of, mazes


class ReadRows(Exercise):
    name = "read-rows"
    title = "Read the rows"
    function = "read_maze"
    examples = (repr("2 3\n101\n011\n"),)
    statement = """\
Write `read_maze(text)`. The first line of the text holds `N M`: the number of rows, then of columns. Each
of the next `N` lines holds `M` digits with no spaces. Return the maze as a list of rows, where a row is a
list of numbers.

In the example, `\\n` is how Python shows the end of a line."""
    hints = (
        "`text.splitlines()` gives the lines. The maze begins at the second one.",
        "A loop over a string gives its characters, and `int` turns a character into a number.",
    )
    solution = """\
def read_maze(text):
    maze = []
    for line in text.splitlines()[1:]:
        maze.append([int(digit) for digit in line])
    return maze
"""

    def calls(self) -> Iterator[tuple[Any, ...]]:
        for maze in mazes():
            yield ("\n".join([f"{len(maze)} {len(maze[0])}", *board_of(maze).rows, ""]),)
        yield ("\n".join(["10 12", *["001101110111"] * 10, ""]),)


PROBLEM = ReadRows()

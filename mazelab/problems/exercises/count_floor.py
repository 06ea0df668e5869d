from mazelab.problems.exercises._shared import MazeExercise


class CountFloor(MazeExercise):
    name = "count-floor"
    title = "Count the floor"
    function = "count_floor"
    has_search = False
    mistakes = ("rows-cols-swapped", "text-vs-number")
    statement = """\
Write `count_floor(maze)`. Return the number of floor cells in the maze."""
    hints = (
        "Visit every cell, with one loop for the rows and another inside it for the columns.",
        "Start a counter at 0, and add 1 wherever `maze[y][x] == 1`. Return it after both loops.",
    )
    solution = """\
def count_floor(maze):
    count = 0
    for y in range(len(maze)):
        for x in range(len(maze[0])):
            if maze[y][x] == 1:
                count += 1
    return count
"""


PROBLEM = CountFloor()

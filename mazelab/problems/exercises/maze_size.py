from mazelab.problems.exercises._shared import MazeExercise


class MazeSize(MazeExercise):
    name = "maze-size"
    title = "How large is it?"
    function = "size"
    has_search = False
    mistakes = ()
    statement = """\
Write `size(maze)`. Return two numbers: how many rows the maze has, then how many columns."""
    hints = (
        "The maze is a list of rows. What does `len` say about that list?",
        "All the rows have the same length, so measure any one of them, such as `maze[0]`.",
    )
    solution = """\
def size(maze):
    return len(maze), len(maze[0])
"""


PROBLEM = MazeSize()

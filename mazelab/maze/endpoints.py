"""Choosing the start and the goal: those given; else the markers; else the corners; else two gaps."""

from operator import index

import numpy as np

from mazelab.errors import MazeError
from mazelab.grid import Cell
from mazelab.maze.sketch import Floor, Sketch

ASK_WALL = "If 1 is a wall, pass wall=1 (--wall 1)"


def choose(sketch: Sketch, start: Cell | None, goal: Cell | None) -> tuple[Cell, Cell]:
    floor = sketch.floor
    start = sketch.start if start is None else as_cell(start, "start", floor)
    goal = sketch.goal if goal is None else as_cell(goal, "goal", floor)
    if start is None or goal is None:
        start, goal = _complete(sketch, start, goal)
    if not floor[start]:
        advice = "Choose a floor cell with start= (--start ROW,COL)"
        raise MazeError(f"the start {start} is a wall. {f'{ASK_WALL}. ' * sketch.assumed}{advice}")
    return start, goal


def as_cell(cell: Cell, name: str, floor: Floor) -> Cell:
    try:
        row, col = map(index, cell)
    except (TypeError, ValueError):
        raise MazeError(f"the {name} must be two whole numbers, (row, col), not {cell!r}") from None
    rows, cols = floor.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise MazeError(
            f"the {name} {(row, col)} is outside the {rows}×{cols} maze, "
            f"whose cells go from (0, 0) to {(rows - 1, cols - 1)}"
        )
    return row, col


def check_wall_digit(floor: Floor, start: Cell | None) -> None:
    """Many files use 1 for a wall. Ask, if a file of bare digits looks like one of them."""
    ask = f"{ASK_WALL}; if 0 is a wall, pass wall=0 (--wall 0)"
    if start is None and not floor[0, 0]:
        raise MazeError(f"the start (0, 0) is 0, which is a wall. {ask} and a start on the floor")
    gaps = two_gaps(~floor)
    if gaps and _joined_inside(~floor, *gaps):
        raise MazeError(f"the border is all 1, and a route of 0s joins {gaps[0]} to {gaps[1]}. {ask}")


def two_gaps(floor: Floor) -> list[Cell]:
    """The gaps in reading order, if the border is wall but for two cells that are not corners."""
    rows, cols = floor.shape
    if min(rows, cols) < 3 or floor[:: rows - 1, :: cols - 1].any():
        return []
    across, down = floor[:: rows - 1], floor[:, :: cols - 1]
    if across.sum() + down.sum() != 2:
        return []
    gaps = [(side * (rows - 1), x) for side, x in np.argwhere(across).tolist()]
    return sorted(gaps + [(y, side * (cols - 1)) for y, side in np.argwhere(down).tolist()])


def _complete(sketch: Sketch, start: Cell | None, goal: Cell | None) -> tuple[Cell, Cell]:
    floor = sketch.floor
    first, last = (0, 0), (floor.shape[0] - 1, floor.shape[1] - 1)
    if not floor[first] and not sketch.assumed:
        gaps = two_gaps(floor)
        marked = sketch.start or sketch.goal
        if gaps and (marked is None or marked in gaps):
            first, last = reversed(gaps) if start == gaps[1] or goal == gaps[0] else gaps
        elif start is None:
            raise MazeError(
                "the start (0, 0) is a wall, and the border does not have just two one-cell gaps to use: "
                "mark the start with S, or pass start= (--start ROW,COL)"
            )
    if sketch.start and goal is None and (not floor[last] or last == start) and floor.size > 1:
        raise MazeError(
            f"the maze has a start at {start} but no goal: mark it with G, or pass goal= (--goal ROW,COL)"
        )
    return start or first, goal or last


def _joined_inside(floor: Floor, one: Cell, other: Cell) -> bool:
    """Does a route join two gaps, leaving the border at its first step and returning at its last?"""
    rows, cols = floor.shape
    first, last = (min(max(y, 1), rows - 2) * cols + min(max(x, 1), cols - 2) for y, x in (one, other))
    unseen = bytearray(np.pad(floor[1:-1, 1:-1], 1).tobytes())
    stack = [first] if unseen[first] else []
    while stack:
        cell = stack.pop()
        if cell == last:
            return True
        for near in (cell - cols, cell - 1, cell + cols, cell + 1):
            if unseen[near]:
                unseen[near] = False
                stack.append(near)
    return False

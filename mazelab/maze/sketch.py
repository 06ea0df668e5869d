"""What every reader hands to the Maze."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazelab.grid import Cell

Floor = NDArray[np.bool_]


class Sketch(NamedTuple):
    """A grid as it was read, with the endpoints that the input itself gives."""

    floor: Floor
    start: Cell | None = None
    goal: Cell | None = None
    assumed: bool = False  # the cells are digits, and nothing says which digit is the wall

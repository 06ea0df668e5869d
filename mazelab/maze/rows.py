"""Reading a maze from Python values: nested lists, strings or an array."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import MazeError
from mazelab.maze.limits import check_shape
from mazelab.maze.sketch import Sketch
from mazelab.maze.symbols import EMPTY, SYMBOLS, has_floor_symbol, interpret
from mazelab.maze.tokens import shorten, tokenise

Rows = Iterable[Any]

_SPELLING: dict[object, str] = {0: "0", 1: "1"} | {symbol: symbol for symbol in SYMBOLS + " "}


def read_rows(rows: Rows, wall: int | None) -> Sketch:
    if hasattr(rows, "__array__"):
        array = np.asarray(rows)
        if array.dtype.kind in "biuf":
            return _read_array(array, wall)
        rows = array.tolist()
    listed = _listed(rows, "a maze must be rows of cells, such as [[1, 0], [1, 1]]")
    if listed and isinstance(listed[0], list | tuple):
        check_shape(len(listed), len(listed[0]))
    texts = [row if isinstance(row, str) else _spell(row, y) for y, row in enumerate(listed)]
    cells = "".join(texts)
    if not cells.isalnum():
        texts = _without_punctuation(listed, texts, has_floor_symbol(cells))
    return interpret(texts, wall, "row {}".format)


def _read_array(array: NDArray[Any], wall: int | None) -> Sketch:
    if array.size == 0:
        raise MazeError(EMPTY)
    if array.ndim != 2:
        raise MazeError(f"a maze needs rows and columns, but this array has the shape {array.shape}")
    check_shape(*array.shape)
    ones = np.equal(array, 1, order="C")
    if np.count_nonzero(ones) != np.count_nonzero(array):
        y, x = divmod(int(np.argmax(~ones & (array != 0))), array.shape[1])
        raise _unknown(array[y, x].item(), y, x)
    return Sketch(~ones if wall == 1 else ones, assumed=wall is None)


def _listed(items: Any, rule: str) -> list[Any]:
    if isinstance(items, list | tuple):
        return list(items)
    if not isinstance(items, Iterable) or isinstance(items, Mapping | Set | bytes):
        raise MazeError(f"{rule}, not {shorten(repr(items))}")
    return list(items)


def _spell(row: Any, y: int) -> str:
    """One character for each value."""
    values = _listed(row, f"row {y} must be a list or a string of cells")
    try:
        return "".join(map(_SPELLING.__getitem__, values))
    except (KeyError, TypeError):
        x = next(x for x, value in enumerate(values) if not _is_known(value))
        raise _unknown(values[x], y, x) from None


def _is_known(value: object) -> bool:
    try:
        return value in _SPELLING
    except TypeError:
        return False


def _without_punctuation(rows: list[Any], texts: list[str], spaces_separate: bool) -> list[str]:
    """Rows that came as strings may have line ends and separators."""
    if not spaces_separate:
        return [text.rstrip("\r\n") for text in texts]
    return [
        tokenise(text.rstrip("\r\n"), y, "row") if isinstance(row, str) else text
        for y, (row, text) in enumerate(zip(rows, texts, strict=True))
    ]


def _unknown(value: object, y: int, x: int) -> MazeError:
    return MazeError(
        f"row {y} has the unknown value {shorten(repr(value))} at {(y, x)}: write 1 for floor, 0 for a wall"
    )

"""What the characters of a grid mean: wall, floor, start and goal."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from mazelab.errors import MazeError
from mazelab.grid import Cell
from mazelab.maze.limits import check_shape
from mazelab.maze.sketch import Sketch
from mazelab.words import counted

DIGITS = "01"
BLOCKS = "█▓▒■◼⬛"
WALLS = "#Xx" + BLOCKS
FLOORS = ".Oo·░□◻⬜"  # and the space, in a maze that has none of these
STARTS = "SAsa"
GOALS = "GEFBgefb"
SYMBOLS = DIGITS + WALLS + FLOORS + STARTS + GOALS
EMPTY = "the maze is empty: give at least one row of cells, such as 101"

Place = Callable[[int], str]  # names a row in a message, such as "line 3"


def has_floor_symbol(text: str) -> bool:
    return any(symbol in text for symbol in DIGITS + FLOORS)


def interpret(rows: Sequence[str], wall: int | None, place: Place) -> Sketch:
    """Read rows that have one character for each cell."""
    if not any(rows):
        raise MazeError(EMPTY)
    check_shape(len(rows), len(rows[0]))
    cells = "".join(rows)
    plain = cells.isascii() and not cells.encode().translate(None, b"01")
    walls, floors = ("0", "1") if plain else _alphabet(cells)
    digits = walls == "0"
    if digits and wall == 1:
        walls, floors = floors, walls
    if not plain:
        _check_symbols(rows, walls, floors, place)
    check_widths(rows, place)
    floor = np.ndarray((len(rows), len(rows[0])), np.uint8, _as_bytes(cells, walls)) != ord(_ascii(walls))
    if plain:
        return Sketch(floor, assumed=wall is None)
    start = _marker(cells, len(rows[0]), STARTS, "start", place)
    goal = _marker(cells, len(rows[0]), GOALS, "goal", place)
    return Sketch(floor, start, goal)


def check_widths(rows: Sequence[str], place: Place) -> None:
    """Blame the first row that differs from the usual width."""
    widths = list(map(len, rows))
    if min(widths) == max(widths):
        return
    usual = widths[1] if len(widths) > 2 and widths[1] == widths[2] else widths[0]
    odd = next(y for y, width in enumerate(widths) if width != usual)
    raise MazeError(
        f"{place(odd)} has {counted(widths[odd], 'cell')}, but {place(widths.index(usual))} has {usual}: "
        "make all rows the same length"
    )


def _alphabet(cells: str) -> tuple[str, str]:
    """The wall and the floor: one symbol each, in either case. The commonest decide."""
    counts = {symbol: cells.count(symbol) for symbol in DIGITS + WALLS + FLOORS if symbol in cells}
    digits = counts.get("0", 0) + counts.get("1", 0)
    if 2 * digits >= sum(counts.values()) and (digits or " " not in cells):
        return "0", "1"
    wall = max(WALLS, key=lambda symbol: counts.get(symbol, 0))
    floors = FLOORS if wall in "Xx" or wall not in counts else FLOORS.replace("Oo", "")
    floor = max(floors, key=lambda symbol: counts.get(symbol, 0))
    if floor not in counts:
        floor = " "
    if floor in "Oo":
        wall = "X"
    return wall + wall.swapcase(), floor + floor.swapcase()


def _check_symbols(rows: Sequence[str], walls: str, floors: str, place: Place) -> None:
    stranger = re.compile(f"[^{re.escape(walls + floors + STARTS + GOALS)}]")
    for y, row in enumerate(rows):
        if found := stranger.search(row):
            raise MazeError(
                f"{place(y)} has {_describe(found[0])} at {(y, found.start())}: in this maze, write "
                f"{floors[0]!r} for floor, {walls[0]!r} for a wall, 'S' for the start and 'G' for the goal"
            )


def _describe(symbol: str) -> str:
    if symbol == " ":
        return "an empty cell"
    if symbol == "\ufffd":
        return "bytes that are not UTF-8 (save the file as UTF-8)"
    return f"the unknown {'letter' if symbol.isalpha() else 'symbol'} {symbol!r}"


def _ascii(walls: str) -> str:
    return walls[0] if walls.isascii() else "#"


def _as_bytes(cells: str, walls: str) -> bytes:
    """One byte a cell, and the same byte for every wall."""
    for symbol in walls:
        cells = cells.replace(symbol, _ascii(walls))
    return cells.encode("ascii", "replace")


def _marker(cells: str, width: int, letters: str, name: str, place: Place) -> Cell | None:
    firsts = {letter: cells.find(letter) for letter in letters if letter in cells}
    seconds = [cells.find(letter, at + 1) for letter, at in firsts.items()]
    found = sorted(at for at in [*firsts.values(), *seconds] if at >= 0)
    if len(found) > 1:
        one, other = (f"{cells[at]!r} at {divmod(at, width)} in {place(at // width)}" for at in found[:2])
        raise MazeError(f"the maze has two {name}s, {one} and {other}: keep one")
    return divmod(found[0], width) if found else None

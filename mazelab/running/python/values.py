"""Live Python values as the plain ones that a Log holds."""

from collections import deque
from itertools import islice
from typing import Any
from zlib import crc32

from mazelab.log import MOST_PARTS, OTHER

SCALARS = {int, bool, float, str, bytes, type(None)}
MOST_LETTERS = 40  # of a text in an item


def plain(value: Any) -> Any:
    """A number or a text as it is; anything else as an item."""
    if type(value) in SCALARS:
        return value
    if getattr(type(value), "ndim", None) is not None and getattr(value, "ndim", None) == 0:  # numpy's
        return plain(value.item())
    return item(value) or OTHER


def item(value: Any, depth: int = 0) -> tuple[Any, ...]:
    """The numbers and texts in a value, in order: ((2, 3), 7) gives (2, 3, 7). Of a path, its last cell."""
    if type(value) is tuple and len(value) <= MOST_PARTS:
        for part in value:
            if type(part) is not int:
                break
        else:
            return value
    if isinstance(value, int | float):
        return (value if type(value) in SCALARS else value + 0,)
    if isinstance(value, str):
        return (_cut(str(value)),)
    if isinstance(value, complex):
        return int(value.real), int(value.imag)
    if isinstance(value, list | set | frozenset) and _is_piece(value):
        return item(tuple(value if isinstance(value, list) else sorted(value, key=repr)), depth)
    if depth > 2 or value is None or isinstance(value, type | set | deque):
        return ()
    if isinstance(value, list) and value and _is_path(value):
        return item(value[-1], depth + 1)
    if type(value) is tuple and len(value) > MOST_PARTS and depth and SCALARS.issuperset(map(type, value)):
        return (_cut(" ".join(map(str, value))),)  # such as the tiles of a puzzle
    if isinstance(value, dict):
        parts = list(islice(value.values(), MOST_PARTS + 1))
    elif isinstance(value, tuple | list):
        parts = list(value[: MOST_PARTS + 1])
    elif hasattr(type(value), "ndim"):
        return item(value.tolist(), depth) if getattr(value, "size", 0) <= MOST_PARTS else ()
    else:
        parts = _fields(value)
    if len(parts) > MOST_PARTS:
        return ()
    return tuple(number for part in parts for number in item(part, depth + 1))


def _cut(text: str) -> str:
    """A long one ends in a checksum, so that two states which begin alike stay apart."""
    if len(text) <= MOST_LETTERS:
        return text
    return f"{text[:MOST_LETTERS]}…{crc32(text.encode(errors='replace')):08x}"


class Paths:
    """A path grows from a single cell. In a run with none such, a few cells are one piece, as a robot is."""

    are_in_use = False


def _is_piece(cells: Any) -> bool:
    are_cells = 0 < len(cells) <= MOST_PARTS // 2 and _is_path([*cells])
    Paths.are_in_use |= are_cells and len(cells) == 1
    return are_cells and not Paths.are_in_use


def _is_path(cells: list[Any]) -> bool:
    """A list of longer lists is a board."""
    kind = type(cells[-1])
    return type(cells[0]) is kind and (
        kind is tuple or (kind is list and len(cells[0]) == len(cells[-1]) == 2)
    )


def _fields(thing: Any) -> list[Any]:
    """Without asking the object, whose class may be the learner's own."""
    try:
        return list(object.__getattribute__(thing, "__dict__").values())
    except AttributeError:
        return [getattr(thing, name, None) for name in getattr(type(thing), "__slots__", ())]

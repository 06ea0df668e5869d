"""An Op is one thing that the code did to a container."""

from collections import deque
from enum import Enum, auto
from itertools import islice
from typing import Any


class Kind(Enum):
    """What was done to a container, and what the last field of the Op holds."""

    READ = auto()  # the value, or ABSENT if reading failed
    TEST = auto()  # `in`, or dict.get
    STORE = auto()  # (innermost container, index in it, old value, new value)
    ADD = auto()  # the item itself
    ADD_LEFT = auto()
    FILL = auto()  # items that were found in it: its first ones, or those of `extend` and `+=`
    TAKE = auto()  # which end: "left", "right", "least" or "any"
    ITEM = auto()  # a `for` loop took this item from it
    CALL = auto()  # a function that calls itself was entered

    __hash__ = object.__hash__


Key = tuple[Any, ...]  # the numbers in an item, or in the indices of a subscript
Op = tuple[Kind, int, int, Any, Key, Any]  # kind, site, tick, container, key, and the extra field
ABSENT = object()
PLAIN = {int, bool, float, str, tuple, type(None)}
BOXES = (list, deque, set)


def numbers(item: Any, depth: int = 0) -> Key:
    """The numbers in an item, in order: ((2, 3), 7) gives (2, 3, 7). Of a path, only its last cell."""
    if type(item) is tuple:
        for part in item:
            if type(part) is not int:
                break
        else:
            return item
    if isinstance(item, int | float):
        return (item,)
    if isinstance(item, complex):
        return int(item.real), int(item.imag)
    is_nested = isinstance(item, list) and item and isinstance(item[-1], tuple | list)
    if is_nested and type(item[0]) is type(item[-1]):
        return numbers(item[-1], depth + 1) if depth < 3 else ()
    if isinstance(item, tuple | list):
        return tuple(n for part in item[:8] for n in numbers(part, depth + 1)) if depth < 3 else ()
    if getattr(item, "ndim", None) == 0:  # a numpy number
        return numbers(item.item())
    if isinstance(item, dict):
        return numbers(tuple(islice(item.values(), 8)), 1) if depth == 0 else ()
    fields = getattr(item, "__dict__", None) or getattr(item, "__slots__", ())
    return numbers(tuple(getattr(item, name, None) for name in fields), depth + 1) if depth < 2 else ()

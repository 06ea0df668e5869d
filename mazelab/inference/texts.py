"""Turning a Log's values into the ints that a Trace holds."""

import reprlib
from typing import Any

from mazelab.inference.trace import BLANK, NEVER
from mazelab.log import ABSENT, Missing, Ref


class Texts(dict[str, int]):
    """Gives each text its value, on first use."""

    def __init__(self) -> None:
        super().__init__({"": BLANK})

    def __missing__(self, text: str) -> int:
        self[text] = ~len(self)
        return self[text]

    def of_variable(self, value: Any) -> int:
        if type(value) is int and abs(value) < NEVER:
            return value if value >= 0 else self[str(value)]
        if isinstance(value, Missing | Ref):
            return BLANK
        if type(value) is tuple and len(value) <= 4 and {int}.issuperset(map(type, value)):
            return self[repr(value)]
        return self[reprlib.repr(value)]

    def of_cell(self, value: Any) -> int:
        """As `of_variable`, but short enough for a cell of an array."""
        if type(value) is int and 0 <= value < 1_000_000:
            return value
        value = value.item if type(value) is Ref else value
        match value:
            case bool():
                return self["T" if value else "F"]
            case int() | float() if abs(value) >= 1_000_000:
                return self["∞" if value == float("inf") else "big"]
            case int() | float():
                return int(value) if value >= 0 and value % 1 == 0 else self[f"{value:.6g}"]
            case str():
                return self[value.strip()[:3]]
            case (int(), int(), *_):
                return self[f"{value[0]},{value[1]}"]
        return BLANK if value is ABSENT else self["-" if value is None else "?"]

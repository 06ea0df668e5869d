"""What holds in every sample. We do not know the problem's rules, so these stand in for them.

A firm rule is of a kind that statements often promise, and every new input keeps it. A soft one may well be
chance: it is kept at first, and then set aside.
"""

import operator
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from mazelab.formats.format import Case, Format, Spot, Token

FEW_SYMBOLS = 4  # more numbers than this are heights or costs, and no single one of them means much
LONG_EDGE = 10  # cells in all the samples; fewer may well be alike by chance
ORDERS = {"less than": operator.lt, "at most": operator.le}


class Rule(NamedTuple):
    says: str  # follows "In every sample,"
    field: int  # the last one that it looks at
    holds: Callable[[Any], bool]  # of a case, which need not go on past that field
    is_firm: bool = True
    pins: Callable[[Any], dict[Spot, Token]] | None = None  # of a case: the cells that it settles
    quota: tuple[Token, int] | None = None  # a symbol, and how many cells hold it
    keeps_symbols: bool = False  # without it, a cell may hold any number within the range of the samples
    numbers_cells: bool = False  # does it keep each cell within the number of cells?
    first_number: int | None = None  # from which the cells are numbered, if each has a number of its own
    topic: Literal["zero", "square", "corner"] | None = None  # the programs may show whether these are firm
    by_item: bool = False  # if it holds of a list, does it hold of each beginning of that list?

    @property
    def is_told(self) -> bool:
        """Is it worth a learner's time to read?"""
        return self.is_firm and bool(self.pins or self.quota or self.first_number is not None)


def limits_of(format: Format, cases: list[Case]) -> set[int]:
    """The numbers that seem to say how large things are: the sides of a grid, or the nodes of a graph."""
    sides, found = format.sizes_of("grid"), set[int]()
    for table in format.of_kind("list"):
        count, width = format.fields[table].sizes
        earlier = [n for n in format.of_kind("number") if n < table and (n != count.field or count.more)]
        for column in range(width.more):
            bounds = {index for index in earlier if is_bounded(cases, table, column, index)}
            found |= set() if bounds & sides else bounds  # beside a grid, a start or a fuel does so by chance
    return sides | found


def is_bounded(cases: list[Case], table: int, column: int, limit: int, order: Any = operator.le) -> bool:
    items = [(item[column], case[limit]) for case in cases for item in case[table]]
    return all(isinstance(value, int) and order(value, most) for value, most in items)


class Finder:
    """What is known of the samples. Each kind of field has a subclass that finds its rules."""

    def __init__(self, format: Format, cases: list[Case]) -> None:
        self.format, self.cases, self.limits = format, cases, limits_of(format, cases)
        self.sizes = format.sizes_of("grid") | format.sizes_of("list")
        self.free = [index for index in format.of_kind("number") if index not in self.sizes | self.limits]
        self.has_places = len(self.free) >= 4  # such as the cells of a start and a goal
        self.grid_sizes = [format.fields[index].sizes for index in format.of_kind("grid")]
        sides = [{case[limit] for limit in self.limits} for case in cases]
        self.is_square = len(self.limits) == 2 and all(len(own) == 1 for own in sides)  # in every sample
        self.name = [field.name for field in format.fields]

    def if_true(self, *rules: Rule) -> Iterator[Rule]:
        return (rule for rule in rules if all(map(rule.holds, self.cases)))

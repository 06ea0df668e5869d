"""A Format describes an input once. A case has a value for each of its fields, and an input is some cases."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from math import prod
from typing import Any, NamedTuple

from mazelab.formats.values import write_values
from mazelab.words import counted, listed

Token = int | str
Case = tuple[Any, ...]  # a number is an int, a word a str, a grid a Block, and a list a tuple of tuples
Input = tuple[Case, ...]
Spot = tuple[int, ...]  # (floor, row, col)


class Block(NamedTuple):
    """The cells of a grid, floor by floor and row by row."""

    shape: tuple[int, ...]  # floors, rows and columns
    cells: tuple[Token, ...]

    def spots(self) -> Iterator[Spot]:
        return product(*map(range, self.shape))

    def at(self, spot: Spot) -> Token:
        floor, row, col = spot
        return self.cells[(floor * self.shape[1] + row) * self.shape[2] + col]

    def rows(self) -> list[tuple[Token, ...]]:
        """Those of all its floors."""
        cols = self.shape[2]
        return [self.cells[start : start + cols] for start in range(0, len(self.cells), cols or 1)]

    def floors(self) -> list[list[list[Token]]]:
        floors, rows, cols = self.shape
        cells = iter(self.cells)
        return [[list(islice(cells, cols)) for _ in range(rows)] for _ in range(floors)]


def are_tiles(blocks: Sequence[Block]) -> bool:
    """Are they one set of symbols, each of which occurs once, in several orders?"""
    symbols = {cell for block in blocks for cell in block.cells}
    return len({*blocks}) > 1 and all(len(b.cells) == len({*b.cells}) == len(symbols) > 4 for b in blocks)


class Size(NamedTuple):
    """So much more than the number in a field. With no field, it is fixed."""

    field: int | None
    more: int = 0

    def of(self, case: Case | list[Any]) -> int:
        return self.more + (0 if self.field is None else int(case[self.field]))


class Field(NamedTuple):
    kind: str  # number, word, grid or list
    name: str  # as a report calls it
    sizes: tuple[Size, ...] = ()  # of a grid: floors, rows and columns. Of a list: its items, and their width


class Part(NamedTuple):
    """A line of numbers and words, the lines of a table, or one argument."""

    fields: tuple[int, ...]
    is_packed: bool = False  # is a row of its grid one word?
    depth: int = 0  # how many lists deep an argument is. In text, a list of depth 1 stands on one line
    has_gaps: bool = False  # does an empty line follow each floor?
    name: str = ""  # of an argument


class Format(NamedTuple):
    fields: tuple[Field, ...]
    parts: tuple[Part, ...]  # the sizes of an argument are fields that stand in no part
    is_call: bool = False  # are the parts arguments?
    is_counted: bool = False  # does the first line give the number of cases?
    last_line: str = ""  # that follows the last case, such as "0 0"

    @property
    def repeats(self) -> bool:
        return self.is_counted or bool(self.last_line)

    def of_kind(self, kind: str) -> list[int]:
        return [index for index, field in enumerate(self.fields) if field.kind == kind]

    def sizes_of(self, kind: str) -> set[int]:
        """The numbers that give a size of some grid, or of some list."""
        sizes = (size for index in self.of_kind(kind) for size in self.fields[index].sizes)
        return {size.field for size in sizes if size.field is not None}

    def weight(self, given: Input) -> int:
        """The cells, items and numbers in an input."""
        tables = (value for case in given for value in case if isinstance(value, tuple))
        return len(given) + sum(len(each.cells if isinstance(each, Block) else each) for each in tables)

    def write(self, given: Input) -> str:
        if self.is_call:
            return write_values([part.name for part in self.parts], self.arguments(given))
        lines = [line for case in given for part in self.parts for line in self._lines(part, case)]
        first, last = [str(len(given))] if self.is_counted else [], [self.last_line] if self.last_line else []
        return "\n".join([*first, *lines, *last]) + "\n"

    def _lines(self, part: Part, case: Case) -> Iterator[str]:
        values = [case[index] for index in part.fields]
        if not values or not isinstance(values[0], tuple):
            yield " ".join(map(str, values))
        elif isinstance(values[0], Block):
            for floor in values[0].floors():
                yield from (("" if part.is_packed else " ").join(map(str, row)) for row in floor)
                if part.has_gaps:
                    yield ""
        elif part.depth == 1:
            yield " ".join(str(item) for (item,) in values[0])
        else:
            yield from (" ".join(map(str, item)) for item in values[0])

    def arguments(self, given: Input) -> tuple[Any, ...]:
        """Fresh ones. A script has none."""
        return tuple(_argument(part, given[0]) for part in self.parts) if self.is_call else ()

    def read(self, lines: list[str]) -> Input:
        """Raises Misfit."""
        if self.last_line and lines[-1:] != [self.last_line]:
            raise Misfit(f"must end with the line {self.last_line}")
        lines = lines[:-1] if self.last_line else lines
        rest = lines[::-1]
        count = token(rest.pop()) if self.is_counted and rest else None
        try:
            cases = [self._read_case(rest)]
            while rest and self.repeats:
                cases.append(self._read_case(rest))
        except BadLine as misfit:
            raise Misfit(str(misfit), len(lines) - len(rest) - 1) from None
        if rest:
            raise Misfit("comes after all that the sizes call for", len(lines) - len(rest))
        if count not in (None, len(cases)):
            raise Misfit(f"announces {count} tests, but {len(cases)} follow", 0)
        return tuple(cases)

    def _read_case(self, rest: list[str]) -> Case:
        case: list[Any] = []
        for part in self.parts:
            case += read_part(part, [self.fields[index] for index in part.fields], case, rest)
        return tuple(case)


class Misfit(Exception):
    """The text does not have this Format. The message follows "the input", or "line 3" if it has a line."""

    def __init__(self, message: str = "", line: int | None = None) -> None:
        super().__init__(message)
        self.line = line  # counted from 0


class BadLine(Misfit):
    """It is the fault of the line that was read last."""


@lru_cache(maxsize=4096)
def token(word: str) -> Token:
    """A number, if it would be written back just so."""
    is_number = word.isascii() and word.removeprefix("-").isdigit() and len(word) < 19
    return int(word) if is_number and str(int(word)) == word else word


def read_part(part: Part, fields: list[Field], case: list[Any], rest: list[str]) -> list[Any]:
    """The values of its fields. It takes its lines from the end of `rest`."""

    def line(count: int) -> list[Token]:
        if count and not rest:
            raise Misfit("ends too soon")
        text = rest.pop() if rest else ""
        tokens: list[Token] = list(text) if part.is_packed else list(map(token, text.split()))
        if len(tokens) != count:
            raise BadLine(f"has {counted(len(tokens), 'value')}, but needs {count}")
        return tokens

    if not fields or not fields[0].sizes:
        values = line(len(fields))
        pairs = list(zip(fields, values, strict=True))
        if any(field.kind == "number" and isinstance(value, str) for field, value in pairs):
            raise BadLine(f"must hold {listed([f'the {f.kind} `{f.name}`' for f in fields])}")
        return [str(value) if field.kind == "word" else value for field, value in pairs]  # such as 0 for none
    *outer, width = shape = tuple(size.of(case) for size in fields[0].sizes)
    if part.depth == 1:
        return [tuple((item,) for item in line(outer[0]))]
    if min(shape) < (fields[0].kind == "grid"):
        raise Misfit(f"gives `{fields[0].name}` a size of {min(shape)}")
    if prod(outer) > len(rest):
        raise Misfit(f"ends too soon: `{fields[0].name}` needs {prod(outer)} lines, and has {len(rest)}")
    if fields[0].kind == "list":
        return [tuple(tuple(line(width)) for _ in range(outer[0]))]
    cells = []
    for _ in range(outer[0]):
        cells += [cell for _ in range(outer[1]) for cell in line(width)]
        if part.has_gaps:
            line(0)
    return [Block(shape, tuple(cells))]


def _argument(part: Part, case: Case) -> Any:
    value = case[part.fields[0]]
    if isinstance(value, Block):
        floors: list[Any] = value.floors()
        if part.is_packed:
            floors = [list(map("".join, floor)) for floor in floors]
        return floors if part.depth == 3 else floors[0]
    if isinstance(value, tuple):
        return [item[0] if part.depth == 1 else list(item) for item in value]
    return [case[index] for index in part.fields] if part.depth else value

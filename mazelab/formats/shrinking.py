"""Inputs that are a little simpler than a given one, biggest cut first."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from mazelab.formats.format import Block, Case, Format, Input, Token


def smaller(format: Format, given: Input, symbols: dict[int, Counter[Token]]) -> Iterator[Input]:
    """`symbols` counts those of each grid in the samples."""
    if len(given) > 1:
        yield from (given[:place] + given[place + 1 :] for place in range(len(given)))
    for simplify in (_cut, _lowered, partial(_plainer, symbols)):
        for place, case in enumerate(given):
            yield from ((*given[:place], simpler, *given[place + 1 :]) for simpler in simplify(format, case))


def _put(case: Case, index: int, value: Any) -> Case:
    return (*case[:index], value, *case[index + 1 :])


def _cut(format: Format, case: Case) -> Iterator[Case]:
    """Without one floor, row, column or item. A square grid may have to lose a row and a column at once."""
    sizes = sorted(format.sizes_of("grid") | format.sizes_of("list"))
    for index in sizes:
        yield from (_without(format, case, {index: place}) for place in range(case[index]))
    for grid in format.of_kind("grid"):
        _, rows, cols = (size.field for size in format.fields[grid].sizes)
        if rows is not None and cols is not None and rows != cols and case[rows] == case[cols]:
            yield from (_without(format, case, {rows: place, cols: place}) for place in range(case[rows]))


def _without(format: Format, case: Case, gone: dict[int, int]) -> Case:
    """`gone` gives, for some numbers, which of the things that they count is taken out."""
    values = [value - 1 if index in gone else value for index, value in enumerate(case)]
    for index, field in enumerate(format.fields):
        places = [-1 if size.field is None else gone.get(size.field, -1) for size in field.sizes]
        if field.kind == "grid":
            kept = [
                [n for n in range(side) if n != out]
                for side, out in zip(case[index].shape, places, strict=True)
            ]
            values[index] = Block(tuple(map(len, kept)), tuple(map(case[index].at, product(*kept))))
        elif field.kind == "list" and places[0] >= 0:
            place = min(places[0], len(case[index]) - 1)
            values[index] = case[index][:place] + case[index][place + 1 :]
    return tuple(values)


def _lowered(format: Format, case: Case) -> Iterator[Case]:
    sizes = format.sizes_of("grid") | format.sizes_of("list")
    for index in format.of_kind("number"):
        for value in dict.fromkeys((1, case[index] // 2, case[index] - 1)) if index not in sizes else ():
            if 0 <= value < case[index]:
                yield _put(case, index, value)


def _plainer(symbols: dict[int, Counter[Token]], format: Format, case: Case) -> Iterator[Case]:
    """With one more cell holding the commonest symbol."""
    for index in format.of_kind("grid"):
        block: Block = case[index]
        ((usual, _),) = symbols[index].most_common(1)
        for place, cell in enumerate(block.cells):
            if cell != usual:
                yield _put(case, index, block._replace(cells=_put(block.cells, place, usual)))

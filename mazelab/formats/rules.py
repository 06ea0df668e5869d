"""What holds in every sample. We do not know the problem's rules, so these stand in for them.

A firm rule is of a kind that statements often promise, and every new input keeps it. A soft one may well be
chance: it is kept at first, and then set aside.
"""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, pairwise, permutations
from typing import Any, NamedTuple

from mazelab.formats.format import Block, Case, Format, Spot, Token
from mazelab.words import ordinal

FEW_SYMBOLS = 4  # more numbers than this are heights or costs, and no single one of them means much
DIRECTIONS = 3  # a number that is never more may be one of four directions
EDGES = ("first row", 1, 0), ("last row", 1, -1), ("first column", 2, 0), ("last column", 2, -1)
LONG_EDGE = 10  # cells in all the samples; fewer may well be alike by chance
ORDERS = {"less than": operator.lt, "at most": operator.le}


class Rule(NamedTuple):
    says: str  # follows "In every sample,"
    field: int  # the last one that it looks at
    holds: Callable[[Any], bool]  # of a case, which need not go on past that field
    is_firm: bool = True
    pins: Callable[[Block], dict[Spot, Token]] | None = None  # the cells that it settles
    quota: tuple[Token, int] | None = None  # a symbol, and how many cells hold it
    keeps_symbols: bool = False  # without it, a cell may hold any number within the range of the samples
    by_item: bool = False  # if it holds of a list, does it hold of each beginning of that list?

    @property
    def is_told(self) -> bool:
        """Is it worth a learner's time to read?"""
        return self.is_firm and bool(self.pins or self.quota)


def find_rules(format: Format, cases: list[Case]) -> list[Rule]:
    finder = _Finder(format, cases)
    rules = [*finder.of_numbers(), *finder.of_words()]
    for index in format.of_kind("grid"):
        rules += finder.of_grid(index)
    for index in format.of_kind("list"):
        rules += finder.of_list(index)
    return rules


def limits_of(format: Format, cases: list[Case]) -> set[int]:
    """The numbers that seem to say how large things are: the sides of a grid, or the nodes of a graph."""
    found = format.sizes_of("grid")
    free = [index for index in format.of_kind("number") if index not in format.sizes_of("list")]
    for table in format.of_kind("list"):
        count = format.fields[table].sizes[0]
        for index in [*free, *([count.field] if count.more and count.field is not None else [])]:
            columns = range(format.fields[table].sizes[1].more)
            if index < table and any(_is_bounded(cases, table, column, index) for column in columns):
                found.add(index)
    return found


def _is_bounded(cases: list[Case], table: int, column: int, limit: int, order: Any = operator.le) -> bool:
    items = [(item[column], case[limit]) for case in cases for item in case[table]]
    return all(isinstance(value, int) and order(value, most) for value, most in items)


def is_on_border(spot: Spot, block: Block) -> bool:
    return any(place in (0, side - 1) for place, side in zip(spot[1:], block.shape[1:], strict=True))


def _edge(axis: int, place: int, symbol: Token, block: Block) -> dict[Spot, Token]:
    return {spot: symbol for spot in block.spots() if spot[axis] == place % block.shape[axis]}


def regions(block: Block, symbol: Token) -> int:
    """How many groups the cells of a symbol form, side by side."""
    left = {spot for spot, cell in zip(block.spots(), block.cells, strict=True) if cell == symbol}
    count = 0
    while left:
        count, region = count + 1, [left.pop()]
        for floor, y, x in region:
            near = left & {(floor, y + 1, x), (floor, y - 1, x), (floor, y, x + 1), (floor, y, x - 1)}
            left -= near
            region += near
    return count


def is_connected(edges: tuple[tuple[Token, ...], ...], nodes: int) -> bool:
    reached = {edges[0][0]} if edges else set()
    for _ in edges:
        reached.update(*(edge[:2] for edge in edges if reached.intersection(edge[:2])))
    return len(reached) >= nodes


class _Finder:
    def __init__(self, format: Format, cases: list[Case]) -> None:
        self.format, self.cases, self.limits = format, cases, limits_of(format, cases)
        self.sizes = format.sizes_of("grid") | format.sizes_of("list")
        self.free = [index for index in format.of_kind("number") if index not in self.sizes | self.limits]
        self.grid_sizes = [format.fields[index].sizes for index in format.of_kind("grid")]
        self.name = [field.name for field in format.fields]

    def _if_true(self, *rules: Rule) -> Iterator[Rule]:
        return (rule for rule in rules if all(map(rule.holds, self.cases)))

    def _ordered(self, low: int, high: int, is_firm: bool) -> Iterator[Rule]:
        for words, order in ORDERS.items():
            says = f"{self.name[low]} is {words} {self.name[high]}"
            holds = partial(lambda order, case: order(case[low], case[high]), order)
            yield from self._if_true(Rule(says, max(low, high), holds, is_firm and order is operator.le))

    def of_numbers(self) -> Iterator[Rule]:
        for index in self.format.of_kind("number"):
            yield from self._range(index)
        first = self.format.of_kind("number")[:1]
        for low, high in permutations([*self.free, *self.limits], 2):
            if low not in self.format.sizes_of("grid") and (low in self.free or high < low):
                is_size = high in self.limits or ([high] == first and len(self.free) > 2)
                yield from self._ordered(low, high, is_size)

    def _range(self, index: int) -> Iterator[Rule]:
        """Only a number that stands alone may go below the samples, to 0. Few problems allow a single row."""
        name, values = self.name[index], [case[index] for case in self.cases]
        is_floors = any(floors.field == index for floors, _, _ in self.grid_sizes)
        least = min(2 if index in self.limits and not is_floors else 1, *values)
        is_alone = index in self.free and not self.limits
        yield Rule(f"{name} is at least {least}", index, lambda case: case[index] >= least, not is_alone)
        yield Rule(f"{name} is at least {min(least, 0)}", index, lambda case: case[index] >= min(least, 0))
        if index in self.free and self.limits and max(values) <= DIRECTIONS:
            yield Rule(f"{name} is at most {DIRECTIONS}", index, lambda case: case[index] <= DIRECTIONS)
        has_fixed_grid = any(rows.field is None for _, rows, _ in self.grid_sizes)
        if has_fixed_grid and index not in self.sizes and len({*values}) == 1:  # it may give that grid's size
            yield Rule(f"{name} is {values[0]}", index, lambda case: case[index] == values[0])

    def of_words(self) -> Iterator[Rule]:
        words = self.format.of_kind("word")
        for one, other in combinations(words, 2):
            differ = partial(lambda one, other, case: case[one] != case[other], one, other)
            yield from self._if_true(Rule(f"{self.name[one]} is not {self.name[other]}", other, differ))
        for word in words:
            for table in self.format.of_kind("list"):
                for is_in, verb in ((True, "is"), (False, "is not")):
                    holds = partial(
                        lambda w, t, is_in, case: ((case[w],) in case[t]) == is_in, word, table, is_in
                    )
                    says = f"{self.name[word]} {verb} in {self.name[table]}"
                    yield from self._if_true(Rule(says, max(word, table), holds, is_firm=not is_in))

    def of_grid(self, index: int) -> Iterator[Rule]:
        blocks: list[Block] = [case[index] for case in self.cases]
        _, rows, cols = self.format.fields[index].sizes
        if rows.field is not None and cols.field is not None and rows != cols and self.format.is_call:
            says, last = f"{self.name[index]} is square", max(rows.field, cols.field)
            yield from self._if_true(
                Rule(says, last, lambda case: rows.of(case) == cols.of(case), len(blocks) > 2)
            )
        symbols = sorted({cell for block in blocks for cell in block.cells}, key=str)
        are_amounts = len(symbols) > FEW_SYMBOLS and all(str(symbol).isdigit() for symbol in symbols)
        yield from self._pinned(index, blocks[0], are_amounts)
        if not are_amounts:
            yield from self._if_true(
                Rule("the cells are not all alike", index, lambda case: len({*case[index].cells}) > 1)
            )
        for symbol in symbols:
            yield from self._counts(index, symbol, are_amounts, len(symbols))
        if len(symbols) >= FEW_SYMBOLS and all(isinstance(symbol, int) for symbol in symbols):
            says, known = "some of these numbers do not occur", set(symbols)
            yield Rule(
                says, index, lambda case: known.issuperset(case[index].cells), False, keeps_symbols=True
            )
        yield from self._choices(
            index, min(symbols, key=lambda s: sum(block.cells.count(s) for block in blocks))
        )
        yield from self._pointers(index, blocks[0])
        for number in self.free if all(isinstance(symbol, int) for symbol in symbols) else ():
            says = f"no cell is more than {self.name[number]}"
            holds = partial(lambda number, case: max(case[index].cells) <= case[number], number)
            yield from self._if_true(Rule(says, max(index, number), holds)) if len(symbols) > 2 else ()

    def _pinned(self, index: int, first: Block, are_amounts: bool) -> Iterator[Rule]:
        def rule(says: str, pins: Callable[[Block], dict[Spot, Token]], is_firm: bool = True) -> Rule:
            def holds(case: Case) -> bool:
                return all(case[index].at(spot) == symbol for spot, symbol in pins(case[index]).items())

            return Rule(says, index, holds, is_firm, pins)

        start, end = first.cells[0], first.cells[-1]
        border = rule(
            f"the border is all `{start}`",
            lambda block: {spot: start for spot in block.spots() if is_on_border(spot, block)},
        )
        has_inside = any(min(case[index].shape[1:]) > 2 and len(case[index].cells) > 9 for case in self.cases)
        if has_inside and all(map(border.holds, self.cases)):
            yield border
            yield from self._if_true(
                Rule("it has an inside", index, lambda case: min(case[index].shape[1:]) > 2)
            )
        elif not are_amounts:
            for words, axis, place in EDGES:
                is_long = sum(case[index].shape[3 - axis] for case in self.cases) >= LONG_EDGE
                pins = partial(_edge, axis, place, end if place else start)
                if is_long:
                    yield from self._if_true(rule(f"the {words} is all `{end if place else start}`", pins))
            yield from self._if_true(
                rule(
                    f"the first cell is `{start}`", lambda _: {(0, 0, 0): start}, first.cells.count(start) > 1
                ),
                rule(
                    f"the last cell is `{end}`",
                    lambda block: {tuple(side - 1 for side in block.shape): end},
                    first.cells.count(end) > 1,
                ),
            )

    def _counts(self, index: int, symbol: Token, are_amounts: bool, kinds: int) -> Iterator[Rule]:
        blocks: list[Block] = [case[index] for case in self.cases]
        counts = [block.cells.count(symbol) for block in blocks]
        has_few = kinds <= 2 * FEW_SYMBOLS or not str(symbol).isupper()
        is_roomy = max(len(block.cells) for block in blocks) > 2 * kinds
        is_telling = len(blocks) > 2 or (has_few and is_roomy and not are_amounts)
        if is_telling and set(counts) in ({1}, {2}) and (counts[0] == 1 or not str(symbol).isdigit()):
            yield Rule(
                f"`{symbol}` occurs {'once' if counts[0] == 1 else 'twice'}",
                index,
                lambda case: case[index].cells.count(symbol) == counts[0],
                is_firm=kinds > 2 or not str(symbol).isdigit(),  # or there would be nothing else to vary
                quota=(symbol, counts[0]),
            )
        elif min(counts) and kinds <= FEW_SYMBOLS:
            groups = {regions(block, symbol) for block in blocks}
            if (
                len(blocks) > 2
                and min(groups) > 1
                and 2 * sum(counts) < sum(len(b.cells) for b in blocks) + 20
            ):
                order, words = (operator.eq, "") if groups == {2} else (operator.ge, "at least ")
                says = f"the cells of `{symbol}` form {words}2 groups"
                yield Rule(says, index, lambda case: order(regions(case[index], symbol), 2))
            yield Rule(f"`{symbol}` occurs", index, lambda case: symbol in case[index].cells, is_firm=False)

    def _choices(self, index: int, rarest: Token) -> Iterator[Rule]:
        """A number may say how many of the rarest symbol are to be chosen."""
        for number in (number for number in self.free if any(case[number] > 1 for case in self.cases)):
            says = f"{self.name[number]} is at most the count of `{rarest}`"
            holds = partial(lambda number, case: case[number] <= case[index].cells.count(rarest), number)
            yield from self._if_true(Rule(says, max(index, number), holds))

    def _pointers(self, index: int, first: Block) -> Iterator[Rule]:
        """Two numbers may name a cell, which then holds a certain symbol."""

        def symbol_at(row: int, col: int, base: int, case: Case) -> Token | None:
            spot, block = (0, case[row] - base, case[col] - base), case[index]
            return block.at(spot) if 0 <= spot[1] < block.shape[1] and 0 <= spot[2] < block.shape[2] else None

        for row, col in pairwise(self.free):
            is_own_line = any({row, col} <= {*part.fields} <= {*self.free} for part in self.format.parts)
            base = min(1, *(case[number] for case in self.cases for number in (row, col)))
            for each in {0, base} if is_own_line else ():
                find = partial(symbol_at, row, col, each)
                if (symbol := find(self.cases[0])) is not None:
                    says = f"the cell at {self.name[row]} and {self.name[col]} is `{symbol}`"
                    holds = partial(lambda find, symbol, case: find(case) == symbol, find, symbol)
                    yield from self._if_true(Rule(says, max(index, col), holds))

    def of_list(self, index: int) -> Iterator[Rule]:
        name, width = self.name[index], self.format.fields[index].sizes[1].more
        items = [item for case in self.cases for item in case[index]]

        def rule(says: str, holds: Callable[..., bool], *facts: Any, is_firm: bool = True) -> Iterator[Rule]:
            own = partial(holds, *facts)
            return self._if_true(
                Rule(says, index, lambda case: own(case[index], case), is_firm, by_item=True)
            )

        def has_no_twins(places: tuple[int, ...], sort: Any, own: Any, _: Case) -> bool:
            return len({sort(item[place] for place in places) for item in own}) == len(own)

        yield from rule(f"no item of {name} is repeated", has_no_twins, tuple(range(width)), tuple)
        if not all(isinstance(value, int) for item in items for value in item):
            return
        lists = [each for each in self.format.of_kind("list") if each <= index]

        def numbers(case: Case) -> list[Token]:
            return [value for each in lists for item in case[each] for value in item]

        if max(len(numbers(case)) for case in self.cases) > 8:
            yield from rule(
                "no number is listed twice", lambda _, case: len({*numbers(case)}) == len(numbers(case))
            )
        from_zero = 0 in (value for item in items for value in item)
        for column in range(width):
            for limit in (limit for limit in self.limits if limit < index):
                for words, order in list(ORDERS.items())[not from_zero :]:
                    yield from rule(
                        f"the {ordinal(column + 1)} number of each item is {words} {self.name[limit]}",
                        lambda column, limit, order, _, case: _is_bounded(
                            [case], index, column, limit, order
                        ),
                        *(column, limit, order),
                    )
            if from_zero and len(items) > LONG_EDGE:
                says = f"the {ordinal(column + 1)} number of an item is never 0"
                yield from rule(says, lambda column, own, _: all(item[column] for item in own), column)
            if len(items) > 3 and width > 1:
                says = f"no two items have the same {ordinal(column + 1)} number"
                yield from rule(says, has_no_twins, (column,), tuple)
        for low, high in permutations(range(width), 2):
            for words, order in (("less than", operator.lt), ("not", operator.ne))[: 1 + (low < high)]:
                yield from rule(
                    f"the {ordinal(low + 1)} number of each item is {words} its {ordinal(high + 1)}",
                    lambda low, high, order, own, _: all(order(item[low], item[high]) for item in own),
                    *(low, high, order),
                    is_firm=order is operator.ne or width > 3,
                )
        if width in (2, 3) and len(self.limits) == 1:
            (nodes,) = self.limits
            yield from rule(f"no two items of {name} join the same pair", has_no_twins, (0, 1), frozenset)
            says = f"{name} joins all the nodes"
            yield from self._if_true(Rule(says, index, lambda case: is_connected(case[index], case[nodes])))

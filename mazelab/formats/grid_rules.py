"""The rules that a grid keeps in every sample."""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product

from mazelab.formats.format import Block, Case, Spot, Token
from mazelab.formats.rules import FEW_SYMBOLS, LONG_EDGE, Finder, Rule

Ends = dict[str, tuple[int | None, int | None]]
EDGES: Ends = {
    "first row is all": (0, None),
    "last row is all": (-1, None),
    "first column is all": (None, 0),
    "last column is all": (None, -1),
}
CORNERS: Ends = {
    "first cell is": (0, 0),
    "last cell is": (-1, -1),
    "top right cell is": (0, -1),
    "bottom left cell is": (-1, 0),
}


def is_on_border(spot: Spot, block: Block) -> bool:
    return any(place in (0, side - 1) for place, side in zip(spot[1:], block.shape[1:], strict=True))


def _spots(ends: tuple[int | None, int | None], block: Block) -> list[Spot]:
    """Those of an edge or a corner. `ends` is its row and its column: 0, -1, or None for any."""
    floors, rows, cols = (range(side) for side in block.shape)
    row, col = ends
    return list(
        product(
            floors if row is None or col is None else [floors[row]],
            rows if row is None else [rows[row]],
            cols if col is None else [cols[col]],
        )
    )


def _pins(ends: tuple[int | None, int | None], symbol: Token, block: Block) -> dict[Spot, Token]:
    return dict.fromkeys(_spots(ends, block), symbol)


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


class GridRules(Finder):
    def of_grid(self, index: int) -> Iterator[Rule]:
        blocks: list[Block] = [case[index] for case in self.cases]
        _, rows, cols = self.format.fields[index].sizes
        if rows.field is not None and cols.field is not None and rows != cols and self.format.is_call:
            says, last = f"{self.name[index]} is square", max(rows.field, cols.field)
            yield from self.if_true(
                Rule(says, last, lambda case: rows.of(case) == cols.of(case), len(blocks) > 2)
            )
        symbols = sorted({cell for block in blocks for cell in block.cells}, key=str)
        are_amounts = len(symbols) > FEW_SYMBOLS and all(
            str(symbol).removeprefix("-").isdigit() for symbol in symbols
        )
        yield from self._pinned(index, blocks[0], are_amounts)
        if not are_amounts:
            yield from self.if_true(
                Rule("the cells are not all alike", index, lambda case: len({*case[index].cells}) > 1)
            )
        else:
            yield from self.if_true(
                Rule("some cell is not 0", index, lambda case: {*map(str, case[index].cells)} != {"0"})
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
            yield from self.if_true(Rule(says, max(index, number), holds)) if len(symbols) > 2 else ()

    def _pinned(self, index: int, first: Block, are_amounts: bool) -> Iterator[Rule]:
        def rule(says: str, pins: Callable[[Block], dict[Spot, Token]], is_firm: bool = True) -> Rule:
            def holds(case: Case) -> bool:
                return all(case[index].at(spot) == symbol for spot, symbol in pins(case[index]).items())

            return Rule(says, index, holds, is_firm, pins)

        start, has_several = first.cells[0], len(self.cases) > 1
        border = rule(
            f"the border is all `{start}`",
            lambda block: {spot: start for spot in block.spots() if is_on_border(spot, block)},
        )
        has_inside = any(min(case[index].shape[1:]) > 2 and len(case[index].cells) > 9 for case in self.cases)
        if has_inside and all(map(border.holds, self.cases)):
            yield border
            yield from self.if_true(
                Rule("it has an inside", index, lambda case: min(case[index].shape[1:]) > 2)
            )
            return
        for words, ends in (EDGES | CORNERS).items():
            symbol = first.at(_spots(ends, first)[0])
            seen = sum(len(_spots(ends, case[index])) for case in self.cases)
            if words in EDGES:
                is_telling = has_several and seen >= LONG_EDGE and not are_amounts
            elif ends[0] == ends[1]:  # a search often goes from the first cell to the last
                is_telling = not are_amounts or (has_several and str(symbol) == "-1")
            else:
                is_telling = seen > 2 and not are_amounts
            pins = partial(_pins, ends, symbol)
            is_firm = first.cells.count(symbol) > 1 or has_several
            yield from self.if_true(rule(f"the {words} `{symbol}`", pins, is_firm)) if is_telling else ()

    def _counts(self, index: int, symbol: Token, are_amounts: bool, kinds: int) -> Iterator[Rule]:
        blocks: list[Block] = [case[index] for case in self.cases]
        counts = [block.cells.count(symbol) for block in blocks]
        has_few = kinds <= 2 * FEW_SYMBOLS or not str(symbol).isupper()
        is_roomy = max(len(block.cells) for block in blocks) > 2 * kinds
        is_apart = str(symbol) == "-1"  # a mark, among amounts
        is_telling = len(blocks) > 2 or is_apart or (has_few and is_roomy and not are_amounts)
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
            yield from self.if_true(Rule(says, max(index, number), holds))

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
                    yield from self.if_true(Rule(says, max(index, col), holds))

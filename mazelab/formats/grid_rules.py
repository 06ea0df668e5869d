"""The rules that a grid keeps in every sample."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from mazelab.formats.format import Block, Case, Spot, Token, are_tiles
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
TIMES = {1: "once", 2: "twice", 3: "three times"}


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


def _pinning(says: str, index: int, pins: Callable[[Block], dict[Spot, Token]], is_firm: bool = True) -> Rule:
    def holds(case: Case) -> bool:
        return all(case[index].at(spot) == symbol for spot, symbol in pins(case[index]).items())

    return Rule(says, index, holds, is_firm, lambda case: pins(case[index]))


def beside(spot: Spot) -> list[Spot]:
    """Its four neighbours on the same floor, inside the grid or not."""
    floor, y, x = spot
    return [(floor, y + 1, x), (floor, y - 1, x), (floor, y, x + 1), (floor, y, x - 1)]


def regions(block: Block, symbol: Token) -> int:
    """How many groups the cells of a symbol form, side by side."""
    left = {spot for spot, cell in zip(block.spots(), block.cells, strict=True) if cell == symbol}
    count = 0
    while left:
        count, region = count + 1, [left.pop()]
        for spot in region:
            near = left & {*beside(spot)}
            left -= near
            region += near
    return count


def _is_a_line(block: Block, symbol: Token) -> bool:
    spots = [spot for spot, cell in zip(block.spots(), block.cells, strict=True) if cell == symbol]
    return sum(len({*places}) > 1 for places in zip(*spots, strict=True)) <= 1 and regions(block, symbol) == 1


def _are_numbered_marks(block: Block) -> bool:
    """Do 1, 2 and 3 occur once each, on a ground that is mostly alike?"""
    counts = Counter(map(str, block.cells))
    return all(counts[number] == 1 for number in "123") and 2 * max(counts.values()) > len(block.cells)


def _is_numbered(block: Block, first: int) -> bool:
    return {*block.cells} == {*range(first, first + len(block.cells))}


class GridRules(Finder):
    def of_grid(self, index: int) -> Iterator[Rule]:
        blocks: list[Block] = [case[index] for case in self.cases]
        _, rows, cols = self.format.fields[index].sizes
        if rows.field is not None and cols.field is not None and rows != cols and self.format.is_call:
            says, last = f"{self.name[index]} is square", max(rows.field, cols.field)
            yield from self.if_true(
                Rule(says, last, lambda case: rows.of(case) == cols.of(case), False, topic="square")
            )
        symbols = sorted({cell for block in blocks for cell in block.cells}, key=str)
        are_amounts = len(symbols) > FEW_SYMBOLS and all(
            str(symbol).removeprefix("-").isdigit() for symbol in symbols
        )
        yield from self._pinned(index, blocks[0], are_amounts)
        if rows == cols and max(block.shape[1] for block in blocks) > 2:
            yield from self._of_a_graph(index, blocks[0].cells[0])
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
            yield from self._numbers(index, blocks, set(symbols))
        yield from self._choices(
            index, min(symbols, key=lambda s: sum(block.cells.count(s) for block in blocks))
        )
        for number in self.free if all(isinstance(symbol, int) for symbol in symbols) else ():
            says = f"no cell is more than {self.name[number]}"
            holds = partial(lambda number, case: max(case[index].cells) <= case[number], number)
            yield from self.if_true(Rule(says, max(index, number), holds)) if len(symbols) > 2 else ()

    def _pinned(self, index: int, first: Block, are_amounts: bool) -> Iterator[Rule]:
        blocks = {case[index] for case in self.cases}  # samples often repeat a grid
        start, has_several, pinned = first.cells[0], len(blocks) > 1, set[Spot]()
        border = _pinning(
            f"the border is all `{start}`",
            index,
            lambda block: {spot: start for spot in block.spots() if is_on_border(spot, block)},
        )
        has_inside = any(min(case[index].shape[1:]) > 2 and len(case[index].cells) > 9 for case in self.cases)
        if has_inside and all(map(border.holds, self.cases)):
            inside = [first.at(spot) for spot in first.spots() if not is_on_border(spot, first)]
            is_firm = len(blocks) > 2 or 2 * inside.count(start) < len(inside)  # or it may be background
            yield border._replace(is_firm=is_firm)
            yield from self.if_true(
                Rule("it has an inside", index, lambda case: min(case[index].shape[1:]) > 2, is_firm)
            )
            return
        may_be_amounts = len({cell for block in blocks for cell in block.cells}) >= FEW_SYMBOLS
        for words, ends in (EDGES | CORNERS).items():
            symbol = first.at(_spots(ends, first)[0])
            seen = sum(len(_spots(ends, block)) for block in blocks)
            if words in EDGES:
                is_telling = has_several and seen >= LONG_EDGE and not are_amounts
            elif ends[0] == ends[1]:  # a search often goes from the first cell to the last
                is_telling = not are_amounts or (has_several and str(symbol) in ("-1", "0"))
            else:
                is_telling = seen > 2 and not are_amounts
            pins = partial(_pins, ends, symbol)
            is_firm = (first.cells.count(symbol) > 1 or has_several) and not (may_be_amounts and symbol == 0)
            is_telling &= words in EDGES or not (self.has_places or pinned.issuperset(pins(first)))
            rule = _pinning(f"the {words} `{symbol}`", index, pins, is_firm)
            if is_telling and all(map(rule.holds, self.cases)):
                pinned.update(pins(first))
                yield rule if words in EDGES else rule._replace(topic="corner")

    def _of_a_graph(self, index: int, on_diagonal: Token) -> Iterator[Rule]:
        """A square table may tell which nodes are joined."""

        def pins(block: Block) -> dict[Spot, Token]:
            below = ((floor, y, x) for floor, y, x in block.spots() if y >= x)
            return {(floor, y, x): block.at((floor, x, y)) if y > x else on_diagonal for floor, y, x in below}

        says = f"the table is symmetric, with `{on_diagonal}` on its diagonal"
        return self.if_true(_pinning(says, index, pins))

    def _counts(self, index: int, symbol: Token, are_amounts: bool, kinds: int) -> Iterator[Rule]:
        blocks: list[Block] = [*dict.fromkeys(case[index] for case in self.cases)]  # each counts once
        counts = [block.cells.count(symbol) for block in blocks]
        has_few = kinds <= 2 * FEW_SYMBOLS or not str(symbol).isupper()
        largest = max(len(block.cells) for block in blocks)
        is_roomy = largest > 2 * kinds
        is_apart = str(symbol) == "-1"  # a mark, among amounts
        is_telling = len(blocks) > 2 or is_apart or (has_few and is_roomy and not are_amounts)
        is_digit, count = str(symbol).isdigit(), counts[0]
        is_piece = {*counts} == {3} and not is_digit and all(_is_a_line(block, symbol) for block in blocks)
        is_rare = {*counts} == {count} and (count == 1 or (count == 2 and not is_digit))
        has_filler = any(len(block.cells) > len({*block.cells}) for block in blocks)
        is_telling |= _are_numbered_marks(blocks[0]) or are_tiles(blocks)
        is_telling |= has_filler and len(blocks) > 1 and kinds <= 2 * FEW_SYMBOLS
        may_be_one = has_few and has_filler and count == 1 and not is_digit
        if is_piece or (is_rare and (is_telling or may_be_one)):
            yield Rule(
                f"`{symbol}` occurs {TIMES[count]}",
                index,
                lambda case: case[index].cells.count(symbol) == count,
                is_piece or (is_telling and kinds > 2),  # or nothing else would vary
                quota=(symbol, count),
            )
            if is_piece:
                yield Rule(
                    f"`{symbol}` stands in a line", index, lambda case: _is_a_line(case[index], symbol)
                )
            elif not is_digit:
                yield Rule(f"`{symbol}` occurs", index, lambda case: symbol in case[index].cells)
        elif max(counts) == 1 < sum(counts) and str(symbol).isalpha() and has_filler and has_few:
            says = f"`{symbol}` occurs at most once"
            yield Rule(says, index, lambda case: case[index].cells.count(symbol) <= 1, quota=(symbol, 1))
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
            elif len(blocks) > 2 and groups == {1} and kinds == 2 and 2 * max(counts) < largest:
                says = f"the cells of `{symbol}` form one group"
                yield Rule(says, index, lambda case: regions(case[index], symbol) == 1)
            yield Rule(f"`{symbol}` occurs", index, lambda case: symbol in case[index].cells, is_firm=False)

    def _numbers(self, index: int, blocks: list[Block], known: set[Token]) -> Iterator[Rule]:
        """Which of them may occur. They may number the cells."""
        largest = max(blocks, key=lambda block: len(block.cells))
        first, size = min(map(int, largest.cells)), len(largest.cells)
        is_long_enough = size > 9 and first in (0, 1) and not are_tiles(blocks)
        if is_long_enough and all(_is_numbered(block, first) for block in blocks):
            says = f"the cells hold the numbers from {first} on, once each"
            yield Rule(says, index, lambda case: _is_numbered(case[index], first), first_number=first)
            return
        says = "some of these numbers do not occur"
        yield Rule(says, index, lambda case: known.issuperset(case[index].cells), False, keeps_symbols=True)
        if len(known) > FEW_SYMBOLS and max(9, size // 2) < max(map(int, largest.cells)):
            says = "no cell is more than the number of cells"
            yield from self.if_true(
                Rule(
                    says,
                    index,
                    lambda case: max(case[index].cells) <= len(case[index].cells),
                    numbers_cells=True,
                )
            )

    def _choices(self, index: int, rarest: Token) -> Iterator[Rule]:
        """A number may say how many of the rarest symbol are to be chosen."""
        counts = () if self.has_places else self.free
        for number in (number for number in counts if any(case[number] > 1 for case in self.cases)):
            says = f"{self.name[number]} is at most the count of `{rarest}`"
            holds = partial(lambda number, case: case[number] <= case[index].cells.count(rarest), number)
            yield from self.if_true(Rule(says, max(index, number), holds))

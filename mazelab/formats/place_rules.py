"""The rules that numbers keep in every sample, where they name cells of a grid."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from mazelab.formats.format import Block, Case, Spot, Token
from mazelab.formats.rules import Finder, Rule

Pairs = Callable[[Case], list[tuple[int, int]]]
PAIRS = {"first": slice(0, 2), "next": slice(2, 4)}  # of an item


class PlaceRules(Finder):
    def of_places(self, index: int) -> Iterator[Rule]:
        """Two numbers, also in each item of a list, may name a cell that holds a certain symbol."""
        for words, last, pairs_in in self._pairs():
            base = min(1, *(number for case in self.cases for pair in pairs_in(case) for number in pair))
            for each in {0, base}:
                find = partial(_symbols_at, index, pairs_in, each)
                symbols = set().union(*map(find, self.cases))
                if None not in symbols and len(symbols) <= (1 if last in self.format.of_kind("list") else 2):
                    says = f"the cell at {words} is " + " or ".join(sorted(f"`{one}`" for one in symbols))
                    holds = partial(lambda find, symbols, case: find(case) <= symbols, find, symbols)
                    is_settled = last < index and len(symbols) == 1
                    pins = partial(_pointed_at, pairs_in, each, min(symbols)) if is_settled else None
                    yield from self.if_true(
                        Rule(says, max(index, last), holds, pins=pins, by_item=last > index)
                    )

    def _pairs(self) -> Iterator[tuple[str, int, Pairs]]:
        """Each with its words, and the last field that it is in."""
        for row, col in pairwise(self.free):
            share_a_line = any({row, col} <= {*part.fields} <= {*self.free} for part in self.format.parts)
            if share_a_line or (self.format.is_call and col == row + 1 and len(self.free) < 4):
                pairs = partial(lambda row, col, case: [(case[row], case[col])], row, col)
                yield f"{self.name[row]} and {self.name[col]}", col, pairs
        for table in self.format.of_kind("list"):
            items = [item for case in self.cases for item in case[table]]
            if items and all(type(value) is int for item in items for value in item):
                for words, own in list(PAIRS.items())[: len(items[0]) // 2]:
                    pairs = partial(lambda table, own, case: [item[own] for item in case[table]], table, own)
                    yield f"the {words} two numbers of each item of {self.name[table]}", table, pairs


def _pointed_at(pairs_in: Pairs, base: int, symbol: Token, case: Case) -> dict[Spot, Token]:
    return {(0, row - base, col - base): symbol for row, col in pairs_in(case)}


def _symbols_at(index: int, pairs_in: Pairs, base: int, case: Case) -> set[Any]:
    """None stands for a place outside the grid."""
    block: Block = case[index]
    (_, rows, cols), spots = block.shape, ((0, row - base, col - base) for row, col in pairs_in(case))
    return {block.at(spot) if 0 <= spot[1] < rows and 0 <= spot[2] < cols else None for spot in spots}

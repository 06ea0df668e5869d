"""New cases like the samples."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from random import Random
from typing import Any

from mazelab.formats.format import Block, Case, Format, Input, Token
from mazelab.formats.grid_rules import GridRules
from mazelab.formats.list_rules import ListRules
from mazelab.formats.number_rules import NumberRules
from mazelab.formats.place_rules import PlaceRules
from mazelab.formats.rules import FEW_SYMBOLS, Rule, limits_of
from mazelab.formats.winding import sloped, with_corridors

TRIES = 12  # for one field, before the whole case is begun again
ITEM_TRIES = 40  # for one item, before its list is begun again
WINDING = 0.3  # the share of grids that are made so


def find_rules(format: Format, cases: list[Case]) -> list[Rule]:
    numbers, grids, lists = NumberRules(format, cases), GridRules(format, cases), ListRules(format, cases)
    rules = [*numbers.of_numbers(), *numbers.of_words()]
    for index in format.of_kind("grid"):
        rules += [*grids.of_grid(index), *PlaceRules(format, cases).of_places(index)]
    rules += (rule for index in format.of_kind("list") for rule in lists.of_list(index))
    return rules


class Maker:
    def __init__(self, format: Format, samples: list[Input]) -> None:
        self.format, self.cases = format, [case for sample in samples for case in sample]
        self.samples = samples
        self.rules, self.limits = find_rules(format, self.cases), limits_of(format, self.cases)
        self.counts = format.sizes_of("list") - self.limits
        self.floors = {format.fields[grid].sizes[0].field for grid in format.of_kind("grid")}
        self.symbols = {
            index: Counter(cell for case in self.cases for cell in case[index].cells)
            for index in format.of_kind("grid")
        }
        self.commonest = {index: counts.most_common(1)[0][0] for index, counts in self.symbols.items()}
        words = [case[index] for case in self.cases for index in format.of_kind("word")]
        items = (item for case in self.cases for index in format.of_kind("list") for item in case[index])
        self.words = words + [value for item in items for value in item if isinstance(value, str)]
        spelt = [word for word in self.words if not word.isdigit()]
        self.marks = set(self.words) - set(spelt) if spelt else set()  # as 0 stands for no word
        self.letters = "".join(spelt or self.words)
        self.random = Random(0)
        self._letters: list[str] = []

    def make(self, scale: int, rules: list[Rule]) -> Input | None:
        """An input with sides of up to `scale`, if luck gives one that keeps these rules."""
        count = self.random.choice((1, 1, 2, 3)) if self.format.repeats else 1
        cases = [self._case(scale, rules) for _ in range(count)]
        return tuple(filter(None, cases)) or None

    def broken(self, given: Input) -> list[Rule]:
        """The rules that it does not keep."""
        return [rule for rule in self.rules if not all(map(rule.holds, given))]

    def is_modest(self, given: Input) -> bool:
        """Has it no more of any symbol than some sample? A right program may well be slow on more."""
        return all(
            count <= max(sample[index].cells.count(symbol) for sample in self.cases)
            for case in given
            for index in self.symbols
            for symbol, count in Counter(case[index].cells).items()
        )

    def _case(self, scale: int, rules: list[Rule]) -> Case | None:
        makers: dict[str, Any] = {
            "number": lambda index, _, scale, __: self.number(index, scale),
            "word": self._word,
            "grid": self._grid,
            "list": self._list,
        }
        self._letters = self.random.choices(self.letters, k=3) if self.letters else []
        case: list[Any] = []
        for index, field in enumerate(self.format.fields):
            own = [rule for rule in rules if rule.field == index]
            for _ in range(2 if field.kind == "list" else TRIES):  # each item of a list has its own tries
                value = makers[field.kind](index, case, scale, own)
                if value is not None and all(rule.holds([*case, value]) for rule in own):
                    case.append(value)
                    break
            else:
                return None
        return tuple(case)

    def number(self, index: int, scale: int) -> int:
        random, seen = self.random, [case[index] for case in self.cases]
        if index in self.floors:
            return random.randint(1, min(scale, 3))
        if index in self.limits:
            return random.choice((scale, random.randint(1, scale)))
        if index in self.counts:
            return random.randint(0, random.choice((scale, scale, scale * scale // 2 + 1)))
        low, high = min(0, *seen), max(seen)
        near = random.choice(seen) + random.choice((-1, 0, 0, 1))
        return random.choice((random.randint(low, scale), random.randint(low, max(high, scale)), near))

    def _word(self, *_: Any) -> str:
        """A sample's word, with a few letters changed; or one of a few letters, so that words are alike."""
        random = self.random
        model: str = random.choice(self.words)
        if model in self.marks:
            return model
        return "".join(random.choice(self._letters[: random.randint(2, 3)]) for _ in model)

    def _grid(self, index: int, case: list[Any], _: int, rules: list[Rule]) -> Block | None:
        random, shape = self.random, tuple(size.of(case) for size in self.format.fields[index].sizes)
        for first in (rule.first_number for rule in rules if rule.first_number is not None):
            return self._numbered(shape, first)
        counted = dict(rule.quota for rule in rules if rule.quota)
        usual = {symbol: count for symbol, count in self.symbols[index].items() if symbol not in counted}
        has_range = any(
            rule.keeps_symbols for rule in self.rules if rule.field == index and rule not in rules
        )
        if has_range and usual:
            low, high = min(1, *map(int, usual)), max(map(int, usual))
            usual |= {value: 1 for _ in range(3) if (value := random.randint(low, high)) not in counted}
        if any(rule.numbers_cells for rule in rules):
            usual = {symbol: count for symbol, count in usual.items() if int(symbol) <= prod(shape)}
        if not usual:  # every symbol is counted, as the tiles of a puzzle are
            tiles = [symbol for symbol, count in counted.items() for _ in range(count)]
            is_full = len(tiles) == prod(shape)
            return Block(shape, tuple(random.sample(tiles, len(tiles)))) if is_full else None
        if min(shape) < 1:
            return None
        block = Block(shape, tuple(random.choices([*usual], self._mix(usual), k=prod(shape))))
        if len(usual) > 1 and random.random() < WINDING:
            are_heights = len(usual) > FEW_SYMBOLS and {*map(type, usual)} == {int}
            block = sloped(block, random) if are_heights else with_corridors(block, usual, random)
        pinning = (rule.pins([*case, block]) for rule in rules if rule.pins)
        pins = {spot: symbol for own in pinning for spot, symbol in own.items()}
        if not pins and not counted:
            return block
        cells = dict(zip(block.spots(), block.cells, strict=True))
        free, pinned = [spot for spot in cells if spot not in pins], [*pins.values()]
        rare = [symbol for symbol, count in counted.items() for _ in range(count - pinned.count(symbol))]
        if len(free) < max(1, len(rare)) or not pins.keys() <= cells.keys():
            return None
        cells |= pins | dict(zip(random.sample(free, len(rare)), rare, strict=True))
        return Block(shape, tuple(cells.values()))

    def _numbered(self, shape: tuple[int, ...], first: int) -> Block | None:
        if min(shape) < 1:
            return None
        block = Block(shape, tuple(self.random.sample(range(first, first + prod(shape)), prod(shape))))
        return sloped(block, self.random) if self.random.random() < WINDING else block

    def _mix(self, counts: dict[Token, int]) -> list[float]:
        """How often each symbol is to occur: as in the samples, or with some of them favoured."""
        random = self.random
        power = random.choice((0, 1, 2, 4))
        return [
            count ** random.choice((0, 1)) * (1e-9 + random.random()) ** power for count in counts.values()
        ]

    def _list(self, index: int, case: list[Any], scale: int, rules: list[Rule]) -> Any:
        count, width = (size.of(case) for size in self.format.fields[index].sizes)
        seen = [item for sample in self.cases for item in sample[index]]
        columns = [[item[column] for item in seen] for column in range(width)]
        items: tuple[tuple[Token, ...], ...] = ()

        def may_begin_with(items: object) -> bool:
            return all(rule.holds([*case, items]) for rule in rules if rule.by_item)

        if not may_begin_with(items):
            return None
        ranges = [self._values(column, columns, case) for column in columns]
        while len(items) < count:
            new = (self._item(ranges) for _ in range(ITEM_TRIES))
            item = next((item for item in new if may_begin_with((*items, item))), None)
            if item is None:
                return None
            items += (item,)
        return items

    def _item(self, ranges: list[Sequence[int]]) -> tuple[Token, ...]:
        return tuple(self.random.choice(own) if own else self._word() for own in ranges)

    def _values(self, column: list[Any], columns: list[list[Any]], case: list[Any]) -> Sequence[int]:
        """Within the case's own limits, or else within what the samples hold. None for a column of words."""
        if not column or str in map(type, column):
            return ()
        if len({*column}) <= 2 < len(column) // 4:  # flags
            return column
        limits = [case[index] for index in self.limits if index < len(case)]
        if not limits or max(column) > max(sample[index] for sample in self.cases for index in self.limits):
            return range(min(column), max(column) + 1)
        least = min(1, *(value for each in columns for value in each if isinstance(value, int)))
        return range(min(least, *limits), max(limits) + 1)

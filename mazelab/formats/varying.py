"""An input with one small change. It keeps most of what made the original a good one."""

from mazelab.formats.format import Block, Case, Input, Token
from mazelab.formats.making import Maker
from mazelab.formats.shrinking import put

SWAPS = 0.3  # the share of changes to a grid that exchange two cells, and so keep the count of each symbol


def vary(maker: Maker, given: Input) -> Input | None:
    """None if the change breaks a rule. Sizes stay as they are."""
    random, format = maker.random, maker.format
    tables = format.of_kind("grid") + format.of_kind("list")
    sizes = format.sizes_of("grid") | format.sizes_of("list") | maker.limits
    fields = [index for index in range(len(format.fields)) if index not in sizes]
    if not fields:
        return None
    place, index = random.randrange(len(given)), random.choice(fields + tables * len(fields))
    case = put(given[place], index, _changed(maker, given[place], index))
    return put(given, place, case) if all(rule.holds(case) for rule in maker.rules) else None


def _changed(maker: Maker, case: Case, index: int) -> object:
    kind = maker.format.fields[index].kind
    if kind == "grid":
        return _grid(maker, case[index], [*maker.symbols[index]])
    if kind == "list":
        return _list(maker, case[index])
    if kind == "word":
        return _word(maker, case[index])
    return maker.number(index, scale=max([2, *(case[limit] for limit in maker.limits)]))


def _grid(maker: Maker, block: Block, symbols: list[Token]) -> Block:
    random, cells = maker.random, list(block.cells)
    one, other = random.choices(range(len(cells)), k=2)
    if random.random() < SWAPS:
        cells[one], cells[other] = cells[other], cells[one]
    else:
        cells[one] = random.choice(symbols)
    return block._replace(cells=tuple(cells))


def _list(maker: Maker, items: tuple[tuple[Token, ...], ...]) -> object:
    """One value becomes another of its column; or, if those are words, nearly another."""
    if not items:
        return items
    random = maker.random
    place, column = random.randrange(len(items)), random.randrange(len(items[0]))
    value = random.choice(items)[column]
    value = _word(maker, value) if isinstance(value, str) else value
    return put(items, place, put(items[place], column, value))


def _word(maker: Maker, word: str) -> str:
    if not word or word in maker.marks:
        return word
    place = maker.random.randrange(len(word))
    return word[:place] + maker.random.choice(maker.letters) + word[place + 1 :]

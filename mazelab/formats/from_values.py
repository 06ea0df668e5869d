"""The Format of some samples of a function's arguments."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from mazelab.formats.format import Block, Field, Format, Misfit, Part, Size, Token, are_tiles
from mazelab.formats.from_text import ONE, Guess
from mazelab.formats.rules import FEW_SYMBOLS

ALWAYS = 3  # a shape that so many grids all have is taken to be fixed
NAMES_OF_SIDES = "`n`", "`m`"


def guesses(names: Sequence[str], samples: Sequence[tuple[Any, ...]]) -> list[Guess]:
    """The likeliest first: a narrow table of numbers may be a grid, or a list such as of edges."""
    found = []
    for narrow_is_list in (True, False):
        try:
            guess = _Reader(samples, narrow_is_list).guess(names)
        except Misfit:
            continue
        if guess not in found:
            found.append(guess)
    return found


def _shape(value: Any) -> tuple[int, ...]:
    """Of nested lists, which must be neither ragged nor hold anything but numbers and texts."""
    if not isinstance(value, list | tuple):
        if type(value) not in (int, str):
            raise Misfit
        return ()
    if {int, str}.issuperset(map(type, value)):
        return (len(value),)
    inner = set(map(_shape, value))
    if len(inner) > 1:
        raise Misfit
    return (len(value), *next(iter(inner), ()))


def _leaves(value: Any) -> list[Token]:
    if not isinstance(value, list | tuple):
        return [value]
    is_flat = {int, str}.issuperset(map(type, value))
    return list(value) if is_flat else [leaf for part in value for leaf in _leaves(part)]


def _letters(value: Any) -> Any:
    return list(value) if isinstance(value, str) else list(map(_letters, value))


def _block(value: Any) -> Block:
    shape = _shape(value)
    if len(shape) not in (2, 3) or not all(shape):
        raise Misfit
    return Block((1, *shape)[-3:], tuple(_leaves(value)))


def as_grid(value: Any) -> Block | None:
    """An argument as a grid, if it has the shape of one."""
    with suppress(Misfit, RecursionError):
        block = _block(value) if len(_shape(value)) > 1 else None
        leaves = block.cells if block else _leaves(value)
        is_packed = all(isinstance(leaf, str) for leaf in leaves) and (not block or len(str(leaves[0])) > 1)
        return _block(_letters(value)) if is_packed else block
    return None


class _Reader:
    def __init__(self, samples: Sequence[tuple[Any, ...]], narrow_is_list: bool) -> None:
        if len(set(map(len, samples))) > 1:
            raise Misfit
        self.arguments, self.narrow_is_list = list(zip(*samples, strict=True)), narrow_is_list
        self.fields: list[Field] = []
        self.giving_sizes: set[int] = set()  # fields
        self.columns: list[Sequence[Any]] = []  # for each field, its value in each sample

    def guess(self, names: Sequence[str]) -> Guess:
        parts = [
            self._part(f"`{name}`" if name else f"argument {place}", values)._replace(name=name)
            for place, (name, values) in enumerate(zip(names, self.arguments, strict=True), 1)
        ]
        cases = zip(*self.columns, strict=True)
        return Guess(Format(tuple(self.fields), tuple(parts), is_call=True), [(case,) for case in cases])

    def _add(self, field: Field, values: Sequence[Any]) -> int:
        self.fields.append(field)
        self.columns.append(values)
        return len(self.fields) - 1

    def _size(self, name: str, counts: Sequence[int], is_fixed: bool = False) -> Size:
        """An earlier argument may give it, as `n` does. If none does, it is a field of its own."""
        if is_fixed and len(set(counts)) == 1:
            return Size(None, counts[0])
        is_a_side = not name.startswith("the length")
        for index, field in sorted(enumerate(self.fields), key=lambda each: each[0] in self.giving_sizes):
            is_own = field.kind == "number" and not field.name.startswith("the ")
            is_telling = len(set(counts)) > 1 or (is_a_side and field.name.lower() in NAMES_OF_SIDES)
            if is_own and list(self.columns[index]) == list(counts) and is_telling:
                self.giving_sizes.add(index)
                return Size(index)
            is_of_a_tree = not is_a_side and field.kind == "number" and len({*counts}) > 1
            if is_of_a_tree and [count + 1 for count in counts] == list(self.columns[index]):
                return Size(index, -1)
        return Size(self._add(Field("number", name), counts))

    def _part(self, name: str, values: Sequence[Any]) -> Part:
        shapes, leaves = list(map(_shape, values)), _leaves(values)
        depth, kinds = max(map(len, shapes)), set(map(type, leaves))
        if not kinds or any(len(shape) != depth and shape != (0,) for shape in shapes):
            raise Misfit
        if depth == 0 and len(kinds) == 1:
            return Part((self._add(Field("number" if int in kinds else "word", name), values),))
        has_words = any(isinstance(other[0], str) for other in self.arguments)
        has_words |= depth == 1 and any(len({*map(len, map(str, value))}) > 1 for value in values)
        if kinds == {str} and not has_words and (depth == 1 or any(len(str(leaf)) > 1 for leaf in leaves)):
            return self._grid(name, list(map(_letters, values)))._replace(is_packed=True)
        if depth == 1 and kinds == {int} and set(shapes) == {(2,)}:  # such as a cell
            pair = (Field("number", f"item {place} of {name}") for place in (0, 1))
            return Part(tuple(map(self._add, pair, zip(*values, strict=True))), depth=1)
        widths = {shape[1:] for shape in shapes if shape != (0,)}
        is_narrow = widths in ({(2,)}, {(3,)}) and len(self.arguments) > 1 and len(set(leaves)) > 2
        is_narrow |= widths == {(4,)} and len(set(shapes)) >= ALWAYS  # such as rectangles
        if depth == 1 or (is_narrow and (self.narrow_is_list or len({*leaves}) > FEW_SYMBOLS)):
            items = [tuple(tuple(_leaves(item)) for item in value) for value in values]
            count = self._size(f"the length of {name}", list(map(len, values)))
            sizes = count, Size(None, max((*widths.pop(), 1)))
            return Part((self._add(Field("list", name, sizes), items),), depth=depth)
        return self._grid(name, values)

    def _grid(self, name: str, values: Sequence[Any]) -> Part:
        blocks, depth = list(map(_block, values)), len(_shape(values[0]))
        for earlier, own in zip(self.fields, self.columns, strict=True):
            if earlier.kind == "grid" and [each.shape for each in own] == [each.shape for each in blocks]:
                return Part((self._add(earlier._replace(name=name), blocks),), depth=depth)
        is_often = sum(block.shape[0] for block in blocks) > ALWAYS
        is_fixed = len({block.shape for block in blocks}) == 1 and (is_often or are_tiles(blocks))
        floors, rows, cols = zip(*(block.shape for block in blocks), strict=True)
        sizes = (
            self._size(f"the number of floors of {name}", floors, is_fixed) if depth == 3 else ONE,
            self._size(f"the number of rows of {name}", rows, is_fixed),
            self._size(f"the number of columns of {name}", cols, is_fixed),
        )
        return Part((self._add(Field("grid", name, sizes), blocks),), depth=depth)

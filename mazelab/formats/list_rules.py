"""The rules that a list keeps in every sample."""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import Any

from mazelab.formats.format import Case, Token
from mazelab.formats.rules import LONG_EDGE, ORDERS, Finder, Rule, is_bounded
from mazelab.words import ordinal

MANY_EDGES = 6  # fewer may well form no cycle by chance


def joins(edges: tuple[tuple[Token, ...], ...]) -> int:
    """How many of the edges join two nodes that those before them had not connected."""
    groups: dict[Token, set[Token]] = {}
    count = 0
    for one, other, *_ in edges:
        if other not in groups.setdefault(one, {one}):
            joined = groups[one] | groups.get(other, {other})
            groups |= dict.fromkeys(joined, joined)
            count += 1
    return count


class ListRules(Finder):
    def _is_crossed(self, column: int, limit: int) -> bool:
        """In square samples, a row is within the number of columns too, and the other way round."""
        return self.is_square and column < 2 and limit != sorted(self.limits)[column]

    def of_list(self, index: int) -> Iterator[Rule]:
        name, (count, (_, width)) = self.name[index], self.format.fields[index].sizes
        items = {item for case in self.cases for item in case[index]}  # samples often repeat a list

        def rule(says: str, holds: Callable[..., bool], *facts: Any, is_firm: bool = True) -> Iterator[Rule]:
            own = partial(holds, *facts)
            return self.if_true(Rule(says, index, lambda case: own(case[index], case), is_firm, by_item=True))

        def has_no_twins(places: tuple[int, ...], sort: Any, own: Any, _: Case) -> bool:
            return len({sort(item[place] for place in places) for item in own}) == len(own)

        def is_in_order(low: int, high: int, order: Any, own: Any, _: Case) -> bool:
            return all(order(item[low], item[high]) for item in own)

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
        yield from rule(f"no number in {name} is below 1", lambda own, _: all(min(item) > 0 for item in own))
        for column in range(width):
            for limit in (limit for limit in self.limits if limit < index):
                for words, order in list(ORDERS.items())[not from_zero :]:
                    yield from rule(
                        f"the {ordinal(column + 1)} number of each item is {words} {self.name[limit]}",
                        lambda column, limit, order, _, case: is_bounded([case], index, column, limit, order),
                        *(column, limit, order),
                        is_firm=not self._is_crossed(column, limit),
                    )
            if from_zero and len(items) > LONG_EDGE:
                says = f"the {ordinal(column + 1)} number of an item is never 0"
                yield from rule(says, lambda column, own, _: all(item[column] for item in own), column)
            if len(items) > 3 and width > 1:
                says = f"no two items have the same {ordinal(column + 1)} number"
                yield from rule(says, has_no_twins, (column,), tuple)
        for low, high in permutations(range(width), 2):
            one, other = ordinal(low + 1), ordinal(high + 1)
            yield from rule(
                f"the {one} number of each item is less than its {other}",
                *(is_in_order, low, high, operator.lt),
                is_firm=(width > 3 and high - low in (1, 2)) or bool(count.more),  # as a rectangle's ends are
            )
        if width in (2, 3):
            yield from rule("the 1st number of each item is not its 2nd", is_in_order, 0, 1, operator.ne)
        elif width > 3:
            says = "the first two numbers of each item are not the same as the next two"
            yield from rule(says, lambda own, _: all(item[:2] != item[2:4] for item in own))
        if width > 2 and self.grid_sizes:
            yield from rule(f"no two items of {name} begin with the same cell", has_no_twins, (0, 1), tuple)
        is_long = max(len(case[index]) for case in self.cases) >= MANY_EDGES
        if width in (2, 3) and is_long and self.limits and not self.grid_sizes:
            yield from rule(f"the items of {name} form no cycle", lambda own, _: joins(own) == len(own))
        if width in (2, 3) and len(self.limits) == 1:
            (nodes,) = self.limits
            yield from rule(f"no two items of {name} join the same pair", has_no_twins, (0, 1), frozenset)
            yield from rule(  # or, while it is being made, the items that are still to come can
                f"{name} joins all the nodes",
                lambda own, case: joins(own) + count.of(case) - len(own) >= case[nodes] - 1,
            )

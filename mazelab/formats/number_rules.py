"""The rules that numbers and words keep in every sample."""

import operator
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise, permutations, product

from mazelab.formats.rules import ORDERS, Finder, Rule

NARROW = 3  # values in an item. A list that is wider may be a grid
DIRECTIONS = 3  # a number that is never more may be one of four directions


class NumberRules(Finder):
    def _ordered(self, low: int, high: int, is_firm: bool) -> Iterator[Rule]:
        for words, order in ORDERS.items():
            says = f"{self.name[low]} is {words} {self.name[high]}"
            holds = partial(lambda order, case: order(case[low], case[high]), order)
            is_a_bound = order is operator.le or any(map(self._counts_from_zero, self.free))
            yield from self.if_true(Rule(says, max(low, high), holds, is_firm and is_a_bound))

    def _counts_from_zero(self, index: int) -> bool:
        """Is it a place that is 0 in some sample, or that stands beside such a one?"""
        lines = (part.fields for part in self.format.parts if index in part.fields and index in self.free)
        near = [other for line in lines for other in line if abs(other - index) < 2]
        return self.has_places and any(case[other] == 0 for case in self.cases for other in near)

    def of_numbers(self) -> Iterator[Rule]:
        for index in self.format.of_kind("number"):
            yield from self._range(index)
        first = self.format.of_kind("number")[:1]
        for low, high in permutations([*self.free, *self.limits], 2):
            if low not in self.format.sizes_of("grid") and (low in self.free or high < low):
                is_size = high in self.limits or ([high] == first and len(self.free) > 2)
                if (is_size or not self.has_places) and not (self.is_square and low in self.limits):
                    yield from self._ordered(low, high, is_size)
        for count, sides in product(self.format.sizes_of("list") - self.limits, combinations(self.limits, 2)):
            yield from self._every_cell(count, *sorted(sides))
        lines = [part.fields for part in self.format.parts if part.fields]
        ends = [line[-4:] for line in lines]
        ends += [one[:2] + other[:2] for one, other in pairwise(lines) if len(one) == len(other)]
        for four in (each for each in ends if len(each) == 4 and {*each} <= {*self.free}):
            yield from self._two_cells(*four)

    def _every_cell(self, count: int, rows: int, cols: int) -> Iterator[Rule]:
        """A list may name each cell of a grid."""
        says = f"{self.name[count]} is {self.name[rows]} times {self.name[cols]}"
        return self.if_true(Rule(says, max(count, cols), lambda case: case[count] == case[rows] * case[cols]))

    def _two_cells(self, y: int, x: int, other_y: int, other_x: int) -> Iterator[Rule]:
        """Four numbers at the end of a line, or two in each of two lines, may be a start and a goal."""
        says = f"{self.name[y]} and {self.name[x]} are not the same as the next two"
        yield from self.if_true(
            Rule(says, other_x, lambda case: (case[y], case[x]) != (case[other_y], case[other_x]))
        )

    def _range(self, index: int) -> Iterator[Rule]:
        """Only a place or a lone number may go below the samples. Few problems allow a single row."""
        name, values = self.name[index], [case[index] for case in self.cases]
        is_floors = any(floors.field == index for floors, _, _ in self.grid_sizes)
        least = min(2 if index in self.limits and not is_floors else 1, *values)
        is_alone = index in self.free and not self.limits and not self.has_places
        says, is_firm = f"{name} is at least {least}", not is_alone and not self._counts_from_zero(index)
        yield Rule(
            says, index, lambda case: case[index] >= least, is_firm, topic="zero" if is_alone else None
        )
        yield Rule(f"{name} is at least {min(least, 0)}", index, lambda case: case[index] >= min(least, 0))
        ends_a_line = any(part.fields[-1:] == (index,) for part in self.format.parts)
        if index in self.free and self.limits and max(values) <= DIRECTIONS and ends_a_line:
            yield Rule(f"{name} is at most {DIRECTIONS}", index, lambda case: case[index] <= DIRECTIONS)
        has_fixed_grid = any(cols.field is None for _, _, cols in self.grid_sizes)
        widths = {self.format.fields[each].sizes[1].more for each in self.format.of_kind("list")}
        may_be_a_size = has_fixed_grid or (values[0] in widths and values[0] > NARROW)
        if may_be_a_size and index not in self.sizes and len({*values}) == 1:
            yield Rule(f"{name} is {values[0]}", index, lambda case: case[index] == values[0])

    def of_words(self) -> Iterator[Rule]:
        words = self.format.of_kind("word")
        for one, other in combinations(words, 2):
            differ = partial(lambda one, other, case: case[one] != case[other], one, other)
            yield from self.if_true(Rule(f"{self.name[one]} is not {self.name[other]}", other, differ))
        for word in words:
            for table in self.format.of_kind("list"):
                for is_in, verb in ((True, "is"), (False, "is not")):
                    holds = partial(
                        lambda w, t, is_in, case: ((case[w],) in case[t]) == is_in, word, table, is_in
                    )
                    says = f"{self.name[word]} {verb} in {self.name[table]}"
                    yield from self.if_true(Rule(says, max(word, table), holds, is_firm=not is_in))

"""What the exercises share. Each is a small function, of one maze or of any arguments."""

import ast
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product, takewhile
from random import Random
from typing import Any

from mazelab.errors import MazeError
from mazelab.grid import Board, Cell
from mazelab.problems import shapes
from mazelab.problems.base import Problem
from mazelab.problems.corner_to_corner import CornerToCorner
from mazelab.problems.flood import Reach
from mazelab.problems.grids import Grid

SEARCH_MISTAKES: tuple[str, ...] = (
    "shared-rows", "text-vs-number", "rows-cols-swapped", "out-of-bounds", "negative-index",
    "no-visited", "marks-on-pop", "tries-every-path", "missing-direction",
)  # fmt: skip


class MazeExercise(CornerToCorner):
    """A function of one maze, whose corners are floor."""

    sides = range(1, 21)
    small_cells = 8
    mistakes = SEARCH_MISTAKES
    expectation = Problem.expectation

    def route(self, case: Grid) -> list[Cell]:
        return []

    def searches(self, case: Grid) -> list[Reach]:
        found = super().searches(case)
        return [reach._replace(goals=()) for reach in found] if self.no_way is None else found

    def accepts(self, case: Grid, expected: Any, got: Any) -> bool:
        return super().accepts(case, as_lists(expected), as_lists(got))


class Exercise(Problem[str]):
    """A function of any arguments. A case is their text, as it stands between the brackets of a call."""

    has_search = False

    @abstractmethod
    def calls(self) -> Iterable[tuple[Any, ...]]:
        """The arguments of every call to try."""

    @cached_property
    def _cases(self) -> list[str]:
        return sorted(dict.fromkeys(", ".join(map(repr, call)) for call in self.calls()), key=len)

    def small(self) -> Iterable[str]:
        return ()

    def large(self, random: Random) -> Iterable[str]:
        return self._cases

    def smaller(self, case: str) -> Iterable[str]:
        return takewhile(lambda other: len(other) < len(case), self._cases)

    def size(self, case: str) -> int:
        return len(case) // 3

    def write(self, case: str) -> str:
        return case

    def read(self, text: str) -> str:
        try:
            if len(self.arguments(text)) == len(self.arguments(self.examples[0])):
                return text.strip()
        except (SyntaxError, ValueError):
            pass
        raise MazeError(f"{self.name} takes its arguments as text, like this: {self.examples[0]}")

    def arguments(self, case: str) -> tuple[Any, ...]:
        return tuple(ast.literal_eval(f"[{case}]"))

    def describe(self, case: str) -> str:
        return f"call, `{self.function}({case})`," if len(case) < 90 else "input"

    def accepts(self, case: str, expected: Any, got: Any) -> bool:
        return super().accepts(case, as_lists(expected), as_lists(got))


def as_lists(answer: Any) -> Any:
    """A tuple is as good as a list."""
    return list(map(as_lists, answer)) if isinstance(answer, list | tuple) else answer


def mazes(longest: int = 5) -> Iterator[list[list[int]]]:
    """An open maze and a few with walls, in every shape up to this side."""
    random = Random(0)
    for rows, cols in product(range(1, longest + 1), repeat=2):
        for walls in (0, 0.2, 0.4):
            yield [list(map(int, row)) for row in shapes.scattered(rows, cols, random, walls)]


def floor_cells(maze: list[list[int]]) -> list[Cell]:
    return [(y, x) for y, row in enumerate(maze) for x, cell in enumerate(row) if cell]


def board_of(maze: list[list[int]]) -> Board:
    return Board(tuple("".join("1" if cell else "0" for cell in row) for row in maze))

"""What the judge and the player need to know about a problem."""

import io
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property, partial
from random import Random
from types import CodeType
from typing import Any, Generic, TypeVar

from mazelab.grid import Board, Cell
from mazelab.problems.flood import Reach, walk
from mazelab.words import brief

Case = TypeVar("Case")  # one input, in whatever hashable form suits the problem


class Problem(ABC, Generic[Case]):
    """A problem is a subclass, alone in its module, with an instance named PROBLEM."""

    name: str  # the module's name, with - for _
    title: str
    statement: str  # Markdown
    hints: tuple[str, ...]  # Markdown, gentlest first
    solution: str  # the model solution, which also gives the judge its answers
    function: str | None = None  # the name of the function to write; None where a script is wanted
    examples: tuple[Case, ...]  # the first is shown with the statement; all are judged
    mistakes: tuple[str, ...] = ()  # the names in judge.mistakes that can be made here
    no_way: object = None  # the answer where there is no way, as the model solution gives it
    probe: Case | None = None  # a small input on which a search tries all its moves; never judged
    has_search = True  # if not, the player shows the code's lists in place of a search
    measures = True  # does the answer depend on distances, and not only on which cells are reached?
    calls_again = False  # does its public judge load the code once, and call it for each case in turn?
    takes_any_maze = False  # can `watch` give it a maze in any form that Maze reads?
    allows_files = False  # does a script that opens input.txt get its input there?
    is_in_place = False  # is the answer what a function leaves in its arguments?
    noun = "input"  # what a report calls a case

    @property
    def largest(self) -> int:
        """The size of the largest case. A solution may make arrays this large for any input."""
        return 10_000

    @abstractmethod
    def small(self) -> Iterable[Case]:
        """Every allowed case up to some size, smallest first: about 2,000 at the most."""

    @abstractmethod
    def large(self, random: Random) -> Iterable[Case]:
        """Awkward allowed cases, and then random ones, roughly in order of size."""

    def extremes(self, random: Random) -> dict[Case, Any]:
        """A few cases at the limits: the most cells, the fullest queue, the longest answer.

        Where the model would keep the learner waiting, a case comes with its answer, which a test holds to
        the model's. Otherwise it comes with None.
        """
        return {}

    @abstractmethod
    def smaller(self, case: Case) -> Iterable[Case]:
        """Allowed cases that are a little simpler than this one, biggest cut first."""

    @abstractmethod
    def size(self, case: Case) -> int:
        """The number of cells, or whatever else a good solution's work is proportional to."""

    @abstractmethod
    def write(self, case: Case) -> str:
        """The case as text: a script's standard input, or a function's arguments."""

    @abstractmethod
    def read(self, text: str) -> Case:
        """The reverse of `write`. Raises MazeError."""

    def arguments(self, case: Case) -> tuple[Any, ...]:
        """Fresh arguments for the function. A script needs none."""
        return ()

    def board(self, case: Case) -> Board | None:
        """What to draw, if the case is a grid."""
        return None

    def route(self, case: Case) -> list[Cell]:
        """A right route to draw beside the learner's, if the problem has one."""
        return []

    def searches(self, case: Case) -> list[Reach]:
        """What a right solution's searches find. The one that gives the answer comes first."""
        board = self.board(case) if self.has_search else None
        return [Reach(board.starts, walk(board, board.starts).cost, board.goals)] if board else []

    def growing(self) -> Iterable[Case]:
        """Three or so small cases of rising size on which a slow solution's waste shows."""
        return ()

    def describe(self, case: Case) -> str:
        """What follows "On this" in a report."""
        return self.noun

    def accepts(self, case: Case, expected: Any, got: Any) -> bool:
        """Is `got` right? It is a script's output, or a function's result made of built-in types."""
        if self.function is None:
            return _words(got) == _words(expected)
        return bool(got == expected) and isinstance(got, bool) == isinstance(expected, bool)

    def expectation(self, expected: Any) -> str:
        """What follows "you answered 8, and" in a report."""
        return f"the right answer is {brief(expected)}"

    def example(self) -> str:
        """The first example and its answer, in Markdown."""
        case = self.examples[0]
        given, answer = self.write(case).strip(), self.answer(case)
        if self.function is None:
            return f"For example, given:\n\n```text\n{given}\n```\n\nit prints:\n\n```text\n{answer}\n```"
        call = f"{self.function}({given})".replace("\n", "\n" + " " * (len(self.function) + 1))
        return f"For example:\n\n```python\n{call}\n# returns {answer!r}\n```"

    def answer(self, case: Case) -> Any:
        """What the model solution returns or prints. A model script uses only `input` and `print`."""
        printed = io.StringIO()
        lines = iter([] if self.function else self.write(case).splitlines())
        names: dict[str, Any] = {"input": lines.__next__, "print": partial(print, file=printed)}
        exec(self._model, names)
        return names[self.function](*self.arguments(case)) if self.function else printed.getvalue().strip()

    @cached_property
    def _model(self) -> CodeType:
        return compile(self.solution, f"<model solution of {self.name}>", "exec")

    def __repr__(self) -> str:
        return f"Problem {self.name}: {self.title}"


def _words(printed: str) -> list[list[str]]:
    return [line.split() for line in printed.splitlines() if line.strip()]

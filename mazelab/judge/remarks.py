"""Plain facts that help a beginner, also where the mistake has no name. Each is true of the failed run."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent

from mazelab.judge.evidence import Evidence, number
from mazelab.running.program import Program
from mazelab.running.python import source

MISSING = {
    "deque": "from collections import deque",
    "dx": "dx = [1, -1, 0, 0]",
    "dy": "dy = [0, 0, 1, -1]",
    **{module: f"import {module}" for module in ("sys", "heapq", "collections", "math")},
}
# Python's message, a part of the line that raised it, and what to do.
SLIPS = (
    (
        "takes exactly one argument",
        "append",
        "A cell is one item, so it needs its own brackets: `append((y, x))`.",
    ),
    (
        "cannot unpack non-iterable int",
        "pop",
        "The queue holds numbers, not cells. Begin with `deque([(y, x)])`.",
    ),
    (
        "list indices must be integers or slices, not tuple",
        "[",
        "A grid takes one index at a time: `grid[y][x]`.",
    ),
    ("'int' object is not subscriptable", "][", "That is a list of numbers, not a list of rows."),
)
# What comes along when code is copied from a page, and what to say of it.
PASTED = (
    (r"^[ \t]*```.*", "The lines of three backticks are a code fence, not Python: delete them."),
    (r"^ *\d+(?: \||[.:|])?(?:[ \t]|$)", "The line numbers were pasted with the code: delete them."),
)


def pasted(program: Program) -> str:
    """Why Python cannot read the code, if it can once that is taken out."""
    text = "".join(program.sources.values())
    for pattern, sentence in PASTED:
        without, count = re.subn(pattern, "", text, flags=re.MULTILINE)
        if count and source.parse(dedent(without)):
            return sentence
    return ""


def remarks(evidence: Evidence) -> Iterator[str]:
    yield from _about_the_error(evidence) if evidence.outcome.fault else _about_the_answer(evidence)
    for tree in filter(None, map(source.parse, evidence.program.sources.values())):
        yield from _early_returns(evidence, tree)


def borrowed(evidence: Evidence) -> str:
    """The commonest trap of a notebook: a size that was left over from an earlier cell."""
    names = evidence.program.borrowed
    listed = " and ".join(f"`{name}`" for name in names)
    return (
        f"Your function takes {listed} from outside itself, as it is now, for every input." if names else ""
    )


def _about_the_error(evidence: Evidence) -> Iterator[str]:
    program, outcome = evidence.program, evidence.outcome
    name = re.match(r"name '(\w+)' is not defined", outcome.message)
    if name and name[1] in MISSING:
        alone = "This code runs alone, and sees no other cell. " * (program.pickled is None)
        yield f"{alone}It needs `{MISSING[name[1]]}`."
    for message, part, advice in SLIPS:
        if message in outcome.message and outcome.lines and part in outcome.lines[-1][1]:
            yield advice
    if (
        outcome.fault == "steps"
        and not evidence.counts
        and evidence.problem.size(evidence.failure.case) <= 25
    ):
        yield "On so small an input, that usually means a loop that never ends."


def _about_the_answer(evidence: Evidence) -> Iterator[str]:
    program, trace, got = evidence.program, evidence.trace, evidence.outcome.answer
    expected, board = evidence.failure.expected, evidence.problem.board(evidence.failure.case)
    if program.is_script and got == "" and not program.pickled:
        if not any(map(source.reads_input, filter(None, map(source.parse, program.sources.values())))):
            yield "As a whole program, it reads and prints nothing. A function must be named `solution`."
    elif got is None and trace.lines:
        line_number, line = trace.line(len(trace.lines) - 1)
        if method := re.match(r"return .*\.(reverse|sort|append|extend)\(.*\)$", line):
            yield f"Line {line_number} returns None: `{method[1]}` changes a list, and gives nothing back."
        elif not line.startswith("return"):
            yield "A function gives None when it ends without reaching a `return`."
    elif got != expected and repr(got).replace("'", "") == repr(expected):
        yield "Your answer holds text, such as '1', where it needs numbers. Use `int`."
    elif isinstance(got, list | tuple) and board and "-" in repr(got) and "-" not in repr(expected):
        yield "Your answer holds a negative number. Python accepts -1 as an index: test `0 <=` too."
    elif board and board.walls == "1" and "1" not in "".join(board.rows) and number(got) == -1:
        yield "This maze has no walls: in this problem, 0 is floor."
    if "depth-first" in evidence.problem.mistakes and [lane.kind for lane in trace.lanes] == ["stack"]:
        yield "Your search takes the newest cell first, like a stack."


def _early_returns(evidence: Evidence, tree: ast.Module) -> Iterator[str]:
    trace = evidence.trace
    last = trace.line(len(trace.lines) - 1) if trace.lines else (0, "")
    for loop in (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)):
        if (
            any(isinstance(part, ast.Return) and part.lineno == last[0] for part in loop.body)
            and "return" in last[1]
        ):
            yield f"The `return` on line {last[0]} ends the loop of line {loop.lineno}. Check its indent."

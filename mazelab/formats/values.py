"""A function's arguments as LeetCode shows them: `grid = [["1"]], k = 1`, or one value a line."""

import ast
import json
import re
from collections.abc import Sequence
from typing import Any

from mazelab.errors import InputError
from mazelab.words import brief

JSON_WORDS = {"true": True, "false": False, "null": None}
# A line ends a value only outside brackets, and Python's own parser knows where that is.
NAME = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\b([A-Za-z_]\w*)\s*=\s*""")


class Unnamed(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(JSON_WORDS[node.id]) if node.id in JSON_WORDS else node


def read_values(text: str) -> tuple[list[str], tuple[Any, ...]]:
    """The names, if they are given, and the values. "1" stays a text."""
    text = text.replace("\xa0", " ").partition("\nOutput")[0].strip().removeprefix("Input:")
    names = [name for _, name in NAME.findall(text) if name]
    lines = (line.strip() for line in NAME.sub(lambda found: found[1] or "", text).splitlines())
    values: list[Any] = []
    try:
        for statement in ast.parse("\n".join(lines)).body:
            node = Unnamed().visit(statement).value
            is_several = isinstance(node, ast.Tuple) and (
                not node.elts or node.col_offset == node.elts[0].col_offset
            )
            values += map(ast.literal_eval, node.elts if is_several else [node])
    except (SyntaxError, ValueError, TypeError, AttributeError, RecursionError, MemoryError):
        raise InputError(
            'a function takes its arguments as in `grid = [["1", "0"]], k = 1`, or one value a line, '
            f"and this is neither: {brief(text)}"
        ) from None
    return names if len(names) == len(values) else [], tuple(values)


def write_values(names: Sequence[str], values: Sequence[Any]) -> str:
    """One a line, with the rows of a table under one another."""
    lines = []
    for name, value in zip(names, values, strict=True):
        start = f"{name} = " if name else ""
        is_table = isinstance(value, list) and any(isinstance(row, list | str) for row in value)
        rows = [json.dumps(row, ensure_ascii=False) for row in (value if is_table else [value])]
        text = (",\n " + " " * len(start)).join(rows)
        lines.append(f"{start}[{text}]" if is_table else start + text)
    return "\n".join(lines) + "\n"

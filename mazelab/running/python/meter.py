"""Counting a run's steps, so that "too slow" means the same on every machine.

A step is a turn of a loop or a call. Searching or slicing a long list costs one step for every few items.
"""

import ast
from collections import Counter, deque
from collections.abc import Callable
from itertools import chain, islice, repeat
from operator import length_hint
from typing import Any, NoReturn

from mazelab.running.program import Stopped
from mazelab.running.python.compiling import hook

ITEMS_A_STEP, COPIES_A_STEP = 8, 32


class Metering(ast.NodeTransformer):
    def __init__(self) -> None:
        self.file = ""
        self.places: list[tuple[str, int]] = []  # of each `in`

    def rewrite(self, tree: ast.Module, file: str) -> ast.Module:
        self.file = file
        return ast.fix_missing_locations(self.generic_visit(tree))  # type: ignore[return-value]

    def visit_For(self, node: ast.For | ast.While | ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        after_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
        node.body.insert(after_docstring, ast.copy_location(ast.Expr(hook("step")), node))
        return node

    visit_While = visit_FunctionDef = visit_For

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[0], ast.In | ast.NotIn) and not isinstance(node.comparators[0], ast.Constant):
            self.places.append((self.file, node.lineno))
            node.comparators[0] = hook("scan", len(self.places) - 1, node.comparators[0])
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        return (
            hook("copy", node)
            if isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
            else node
        )

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        self.generic_visit(node)
        return hook("fill", node, 1) if _is_fixed(node.generators[0].iter) else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_row = isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List)
        return hook("fill", node, ITEMS_A_STEP) if is_row else node


def _is_fixed(items: ast.expr) -> bool:
    return isinstance(items, ast.Call) and getattr(items.func, "id", "") == "range"


class Meter:
    def __init__(self, limit: int) -> None:
        self.limit, self.setup = limit, 0
        self.scans: Counter[int] = Counter()
        self._left = repeat(None, limit)
        self._steps = chain(self._left, iter(_stop, None))  # taking one runs no Python, so it is quick

    def hooks(self) -> dict[str, Callable[..., Any]]:
        return {"_step_": self._steps.__next__, "_scan_": self.scan, "_copy_": self.copy, "_fill_": self.fill}

    @property
    def steps(self) -> int:
        return self.limit - length_hint(self._left)

    def scan(self, place: int, items: Any) -> Any:
        if type(items) in (list, deque, tuple) and len(items) > 2 * ITEMS_A_STEP:
            self.scans[place] += len(items) // ITEMS_A_STEP
            deque(islice(self._steps, len(items) // ITEMS_A_STEP), 0)
        return items

    def copy(self, part: Any) -> Any:
        if type(part) is list and len(part) > COPIES_A_STEP:
            deque(islice(self._steps, len(part) // COPIES_A_STEP), 0)
        return part

    def fill(self, made: Any, items_a_step: int) -> Any:
        self.setup += length_hint(made) // items_a_step
        return made


def _stop() -> NoReturn:
    raise Stopped("steps")

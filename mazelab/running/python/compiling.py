"""Turning a Program into something to call, with hooks in it. This runs in the child process."""

import ast
import io
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from mazelab.running.program import Program

FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT  # as in a notebook cell
# A `class Solution` comes from a judge that has imported all this already.
PRELUDE = """\
import bisect, collections, functools, heapq, itertools, math, sys
from collections import *; from functools import *; from heapq import *; from itertools import *
from math import inf; from typing import Deque, Dict, List, Optional, Set, Tuple
"""


def hook(name: str, *arguments: ast.expr | int) -> ast.Call:
    """A call of the built-in `_name_`, which the child provides."""
    parts = [ast.Constant(part) if isinstance(part, int) else part for part in arguments]
    return ast.Call(ast.Name(f"_{name}_", ast.Load()), parts, [])


def label(code: CodeType) -> tuple[Any, ...]:
    """Finds a function again after its file has been rewritten."""
    return code.co_filename, code.co_qualname, code.co_firstlineno, code.co_varnames[: code.co_argcount]


def code_objects(module: CodeType) -> dict[tuple[Any, ...], CodeType]:
    """Every function in the module, but not two lambdas on a line, which cannot be told apart."""
    found = [module]
    for code in found:
        found += [part for part in code.co_consts if isinstance(part, CodeType)]
    counts = Counter(map(label, found))
    return {label(code): code for code in found if counts[label(code)] == 1}


def prepare(program: Program, rewrite: Callable[[ast.Module, str], ast.Module]) -> Callable[[], Any]:
    """Returns `load`. It runs a script, or gives the function; each time from the same fresh state."""
    modules = []
    for file, source in program.sources.items():
        tree = ast.parse(source, file)
        if program.entry:
            tree.body = _without_test_calls(tree.body, program.entry.split(".")[0])
        modules.append(
            compile(rewrite(tree, file), file, "exec", FLAGS if program.pickled else 0, dont_inherit=True)
        )
    if pickled := program.pickled:
        functions = {name: code for module in modules for name, code in code_objects(module).items()}
        unpickler = type(
            "Unpickler", (pickle.Unpickler,), {"persistent_load": lambda _, name: functions[name]}
        )
        return lambda: unpickler(io.BytesIO(pickled)).load()
    holder, _, method = (program.entry or "").partition(".")
    provided: dict[str, Any] = {}
    if method:
        exec(PRELUDE, provided)

    def load() -> Any:
        module = ModuleType("__main__" if program.is_script else "solution")
        sys.modules[module.__name__] = module
        vars(module).update(provided, __file__=program.title)
        try:
            exec(modules[0], vars(module))
        except SystemExit:
            if holder not in vars(module):  # below a function, it only ends the file's own tests
                raise
        if program.entry:
            return getattr(getattr(module, holder)(), method) if method else getattr(module, holder)
        return None

    return load


def _without_test_calls(body: list[ast.stmt], function: str) -> list[ast.stmt]:
    """Drop top-level statements that use the function, and then those that use what they made."""
    dropped, kept = {function}, []
    for statement in body:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        uses = any(name.id in dropped and isinstance(name.ctx, ast.Load) for name in names)
        if uses and not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            dropped.update(name.id for name in names if isinstance(name.ctx, ast.Store))
        else:
            dropped -= {name.id for name in names if isinstance(name.ctx, ast.Store) and name.id != function}
            kept.append(statement)
    return kept

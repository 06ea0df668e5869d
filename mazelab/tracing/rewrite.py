"""Put hooks into a learner's code without changing what it does.

`dist[ny][nx]` becomes `_read_(7, dist, ny, nx)`, where 7 is the number of a Site. The hook `_read_` is the
method `read` of a Recorder, and so on.
"""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

SILENT = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.FunctionDef, ast.ClassDef)


class Site(NamedTuple):
    """A place in the code. A "quiet" site is a comprehension's loop; a "part" is within a statement."""

    kind: Literal["line", "if", "loop", "quiet", "def", "part"]
    file: str
    line: int
    depth: int  # two for each block that it stands in, within its function
    loop: int  # the depth of the innermost loop that it is or stands in, or -1
    text: str = ""  # a container's expression; a function's name if it calls itself
    names: tuple[str, ...] = ()  # the variables that are noted here, or what is compared
    local: tuple[str, ...] = ()  # a function's own variables
    lookup: tuple[str, str] | None = None  # ("dx[i]", "i")
    bare: bool = False  # is the value read here used as a truth value?


def hook(name: str, *arguments: ast.expr | int) -> ast.Call:
    parts = [ast.Constant(part) if isinstance(part, int) else part for part in arguments]
    return ast.Call(ast.Name(f"_{name}_", ast.Load()), parts, [])


class Rewriter(ast.NodeTransformer):
    """Rewrites any number of files, numbering their sites together."""

    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.file, self.depth, self.loop, self.function = "", 0, -1, -1
        self.in_lambda = False
        self.tests: set[ast.expr] = set()

    def rewrite(self, tree: ast.Module, file: str) -> ast.Module:
        self.file = file
        tree.body = self.block(tree.body)
        return ast.fix_missing_locations(tree)

    def site(self, node: ast.stmt | ast.expr, kind: Any = "part", **facts: Any) -> int:
        self.sites.append(Site(kind, self.file, node.lineno, self.depth, self.loop, **facts))
        return len(self.sites) - 1

    @contextmanager
    def within(self, **changes: int) -> Iterator[None]:
        before = self.depth, self.loop, self.function
        vars(self).update(changes)
        yield
        self.depth, self.loop, self.function = before

    # Statements

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [ast.copy_location(new, old) for old in body for new in self.statement(old)]

    def nested(self, body: list[ast.stmt]) -> list[ast.stmt]:
        with self.within(depth=self.depth + 2):
            return self.block(body)

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.For | ast.While):
            return self.loop_statement(node)
        if isinstance(node, SILENT) or _is_docstring(node):
            return [self.visit(node)]
        line = ast.Expr(hook("line", self.site(node, "if" if isinstance(node, ast.If) else "line")))
        match node:
            case ast.Delete([ast.Subscript(box, index)]) if not _has_slice(index):
                site = self.site(node, text=ast.unparse(box))
                return [line, ast.Expr(hook("delete", site, self.visit(box), self.visit(index)))]
        if isinstance(node, ast.Assign):
            return [line, self.generic(node), *self.note(node, node.targets)]
        if isinstance(node, ast.AugAssign | ast.AnnAssign) and node.value:
            return [line, self.generic(node), *self.note(node, [node.target])]
        return [line, self.generic(node)]

    def generic(self, node: Any) -> Any:
        """Rewrite a node's expressions, and its blocks one level deeper."""
        if isinstance(node, ast.If | ast.While):
            self.tests.update(_truth_values(node.test))
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.expr) and field != "annotation":
                setattr(node, field, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, self.nested(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.AST):
                setattr(
                    node, field, [(self.visit if isinstance(v, ast.expr) else self.generic)(v) for v in value]
                )
        return node

    def loop_statement(self, node: ast.For | ast.While) -> list[ast.stmt]:
        with self.within(loop=self.depth):
            if isinstance(node, ast.While):
                site = self.site(node, "loop")
                self.generic(node)
                node.test = ast.BoolOp(ast.And(), [hook("turn", site), node.test])
                return [node]
            site = self.site(node, "loop", text=ast.unparse(node.iter))
            self.generic(node)
            node.iter = hook("each", site, node.iter)
            node.body[:0] = self.note(node, [node.target])
            return [ast.Expr(hook("line", site)), node]

    def note(self, node: ast.stmt, targets: Iterable[ast.expr]) -> list[ast.stmt]:
        names = tuple(dict.fromkeys(name for target in targets for name in _assigned(target)))
        return [ast.Expr(hook("note", self.site(node, names=names), _values(names)))] if names else []

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        node.body = [self.visit(part) if isinstance(part, SILENT) else part for part in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        names = tuple(part.arg for part in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs))
        with self.within(depth=0, loop=-1, function=len(self.sites)):
            text = node.name if _calls_itself(node) else ""
            site = self.site(node, "def", text=text, names=names, local=(*names, *_local_names(node)))
            docstring = node.body[:1] if _is_docstring(node.body[0]) else []
            body = ast.Try(self.nested(node.body), [], [], [ast.Expr(hook("leave", site))])
        node.body = [*docstring, ast.Expr(hook("enter", site, _values(names))), body]
        return node

    # Expressions

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        root: ast.expr = node
        indices: list[ast.expr] = []
        while isinstance(root, ast.Subscript) and not _has_slice(root.slice):
            indices.insert(0, root.slice)
            root = root.value
        if not indices or isinstance(node.ctx, ast.Del):
            return self.generic_visit(node)
        site = self.site(node, text=ast.unparse(root), lookup=_lookup(node, indices), bare=node in self.tests)
        root, *indices = map(self.visit, [root, *indices])
        if isinstance(node.ctx, ast.Load):
            return ast.copy_location(hook("read", site, root, *indices), node)
        target = ast.Subscript(hook("target", site, root), ast.Tuple(indices, ast.Load()), ast.Store())
        return ast.copy_location(target, node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        holder = node.func.value if isinstance(node.func, ast.Attribute) else node.func
        if node.args and "heap" in ast.unparse(node.func):  # only for the label: heappop(waiting)
            holder = node.args[0]
        site = self.site(node, text=ast.unparse(holder))
        self.generic_visit(node)
        node.func = ast.copy_location(hook("callee", site, node.func), node)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        text, subject = ast.unparse(node.comparators[0]), ast.unparse(node.left)
        self.generic_visit(node)
        name = {ast.In: "within", ast.NotIn: "within", ast.Eq: "equal", ast.NotEq: "unequal"}.get(
            type(node.ops[0])
        )
        if len(node.ops) > 1 or name is None:
            return node
        site = self.site(node, text=text, names=(subject,))
        call = ast.copy_location(hook(name, site, node.left, *node.comparators), node)
        return ast.UnaryOp(ast.Not(), call) if isinstance(node.ops[0], ast.NotIn) else call

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        """It runs as a part of the line that calls it, so its loops get no ticks of their own."""
        outer, self.in_lambda = self.in_lambda, True
        self.generic_visit(node)
        self.in_lambda = outer
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        node.value = hook("leave", self.function, self.visit(node.value or ast.Constant(None)))
        return hook("resume", self.function, node)

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.AST:
        """Follow a comprehension that may be choosing cells, but not one that only fills an array."""
        chooses = isinstance(node.elt, ast.Tuple) or node.generators[0].ifs or len(node.generators) > 1
        if self.in_lambda or not chooses:
            return self.generic_visit(node)
        with self.within():
            for part in node.generators:
                self.depth = self.loop = self.depth + 2
                site = self.site(node, "quiet", text=ast.unparse(part.iter))
                self.generic_visit(part)
                part.iter = hook("quietly", site, part.iter)
            node.elt = hook("made", self.site(node), self.visit(node.elt))
        return node

    visit_SetComp = visit_GeneratorExp = visit_ListComp


def _values(names: Iterable[str]) -> ast.Tuple:
    return ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _has_slice(index: ast.expr) -> bool:
    return any(isinstance(part, ast.Slice) for part in getattr(index, "elts", [index]))


def _assigned(target: ast.AST) -> list[str]:
    return [n.id for n in ast.walk(target) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]


def _local_names(function: ast.FunctionDef) -> set[str]:
    own = [part for part in function.body if not isinstance(part, ast.FunctionDef)]
    shared = {name for part in own if isinstance(part, ast.Global | ast.Nonlocal) for name in part.names}
    return {name for part in own for name in _assigned(part)} - shared


def _calls_itself(function: ast.FunctionDef) -> bool:
    callees = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(function.name in (getattr(f, "id", None), getattr(f, "attr", None)) for f in callees)


def _lookup(node: ast.Subscript, indices: list[ast.expr]) -> tuple[str, str] | None:
    match [index for index in indices if not isinstance(index, ast.Constant)]:
        case [ast.Name(name)]:
            return ast.unparse(node), name
    return None


def _truth_values(test: ast.expr) -> list[ast.expr]:
    if isinstance(test, ast.BoolOp):
        return [part for value in test.values for part in _truth_values(value)]
    return [test.operand if isinstance(test, ast.UnaryOp) else test]

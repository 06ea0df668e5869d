"""The hooks that rewritten code calls. They run it on real containers, and write the Log.

Rows are gathered in flat lists, which is quick, and every so often written out as columns.
"""

import builtins
import operator
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO

from mazelab.log import ABSENT, NO_BOX, OTHER, Action, Log, Opened, Ref, Site
from mazelab.running.columns import Values, fill_tables
from mazelab.running.program import Job, Stopped
from mazelab.running.python.containers import CHANGERS, HELPERS, Containers, is_container
from mazelab.running.python.values import SCALARS, Paths, item, plain

PIECE = 20_000  # ticks
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "is": operator.is_,
    "is not": operator.is_not,
}
HOOKS = """
    line turn each enter leave resume set read read1 read2 target delete changed
    compare middle within truth operand made callee
"""


class Recorder:
    def __init__(self, sources: dict[str, str], sites: list[Site], file: BinaryIO, job: Job) -> None:
        self.files, self.sites, self.file, self.limit = list(sources), sites, file, job.limit
        self.log, self.values = Log.empty()._replace(sources=[*sources.values()], sites=sites), Values()
        self.lines: list[int] = []
        self.returns: list[int] = []
        self.sets: list[Any] = []
        self.reads: list[Any] = []
        self.tests: list[Any] = []
        self.containers = Containers(self.log, self.values, self.tick, job.side)
        self.whole = self.containers.whole
        self.operators: list[Any] = [OPERATORS.get(site.name) for site in sites]
        self.written, self.due = 0, 0  # ticks
        self._frames: list[tuple[int, int]] = []  # function, and the site that called it
        self._outermost: dict[int, int] = {}  # by function: the frames under its first call
        self._unwound: set[int] = set()  # the returns that an exception made
        self._right: Any = None
        Paths.are_in_use = False
        self.line: Callable[[int], None] = self.lines.append

    def hooks(self) -> dict[str, Callable[..., Any]]:
        return {f"_{name}_": getattr(self, name) for name in HOOKS.split()}

    def tick(self) -> int:
        return len(self.lines) - 1

    # Writing

    def write(self) -> None:
        """Write what has happened since the last time."""
        log, changes = self.log, self.containers.changes
        rows = self.lines[self.written :], self.returns, self.sets, self.reads, self.tests, changes
        tables: Any = log.lines, log.returns, log.sets, log.reads, log.tests, log.changes
        fill_tables(log, self.values, rows)
        for flat in rows:
            flat.clear()
        pickle.dump(log._replace(values=self.values.fresh), self.file)
        self.file.flush()
        columns = (column for table in tables for column in table)
        for written in (
            self.values.fresh,
            log.boxes,
            log.contents,
            log.prints,
            log.opened,
            log.views,
            *columns,
        ):
            del written[:]
        self.log, self.written = log._replace(sources=[], sites=[]), len(self.lines)

    def write_each_line(self, first: int) -> None:
        """From this tick on. It is slow, but finds the last line of a run that had to be killed."""
        plain_line = self.line

        def line(site: int) -> None:
            plain_line(site)
            if len(self.lines) > first:
                self.write()

        self.line = line

    def finish(self) -> None:
        """End at the line that raised, if one did, and log what each container holds at last."""
        while self.tick() in self._unwound and self.returns:
            self.lines.pop()
            self.returns.pop()
        for box in self.containers.alive[:]:
            self.containers.reread(box, is_last=True)
        self.write()

    # Lines, loops and calls

    def turn(self, site: int) -> bool:
        if len(self.lines) > self.due:
            if len(self.lines) > self.limit:
                raise Stopped("steps")
            self.write()
            self.due = min(len(self.lines) + PIECE, self.limit)
        self.line(site)
        return True

    def each(self, site: int, items: Iterable[Any], begins: bool = False) -> Iterator[Any]:
        """A comprehension's loop `begins` with a tick of its own."""
        if begins:
            self.turn(site)
        box = self._met(site, items, "") if type(items) is not range and is_container(items) else NO_BOX
        for place, value in enumerate(items):
            if box != NO_BOX and (type(value) is not str or len(value) > 1):  # a word, but no letter
                self.containers.note(site, Action.ITERATE, box, place, item(value))
            yield value
            self.turn(site)
            if box != NO_BOX and len(items) != self.containers.sizes[box]:  # type: ignore[arg-type]
                self.containers.catch_up(site, items)

    def enter(self, site: int, *arguments: Any) -> None:
        """The sites of a function's parameters follow its own."""
        self.resume(site, None)
        for offset, value in enumerate(arguments, site + 1):
            self.set(offset, value)
        if self.sites[site].kind == "recursive":
            depth = len(self._frames) - self._outermost.setdefault(site, len(self._frames))
            cell = item(tuple(value for value in arguments if _may_be_cell(value, depth)))
            self.containers.note(site, Action.CALL, NO_BOX, None, cell)

    def resume(self, site: int, value: Any) -> Any:
        self._frames.append((site, self.lines[-1] if self.lines else -1))
        self.turn(site)
        return value

    def leave(self, site: int, value: Any = None) -> Any:
        if self._frames and self._frames[-1][0] == site:  # a generator may be closed long after it left
            _, caller = self._frames.pop()
            if caller >= 0:
                self.returns.append(len(self.lines))
                if sys.exception():
                    self._unwound.add(len(self.lines))
                self.line(caller)
        return value

    # Variables and subscripts

    def set(self, site: int, value: Any) -> None:
        if type(value) not in SCALARS:
            if is_container(value) or _is_a_tuple_of_rows(value):
                if self.sites[site].kind == "counter" and hasattr(value, "shape"):
                    self.changed(site, value)  # as by `seen |= wave`, which keeps the array and its size
                value = Ref(self._met(site, value, self.sites[site].name))
            elif type(value) is not tuple or not SCALARS.issuperset(map(type, value)):
                value = plain(value) if getattr(type(value), "ndim", None) is not None else OTHER
        self.sets += len(self.lines) - 1, site, value

    def _met(self, site: int, box: Any, name: str) -> int:
        number = self.containers.number(box, name or self.sites[site].name)
        self.containers.catch_up(site, box)
        return number

    def read1(self, site: int, box: Any, index: Any) -> Any:
        """`read`, for a list such as `dx`."""
        number = self.whole.get(id(box))
        if number is None or type(box) is not list or type(index) is not int or not 0 <= index < len(box):
            return self.read(site, box, index)
        value = box[index]
        self.reads += (
            len(self.lines) - 1,
            site,
            number,
            (index,),
            value if type(value) in SCALARS else plain(value),
        )
        return value

    def read2(self, site: int, box: Any, row: Any, col: Any) -> Any:
        """`read`, for the commonest case of all."""
        number = self.whole.get(id(box))
        if number is None or type(row) is not int or type(col) is not int:
            return self.read(site, box, row, col)
        try:
            value = box[row][col]
        except LookupError:
            self.reads += len(self.lines) - 1, site, number, (row, col), ABSENT
            raise
        self.reads += (
            len(self.lines) - 1,
            site,
            number,
            (row, col),
            value if type(value) in SCALARS else plain(value),
        )
        return value

    def read(self, site: int, box: Any, *indices: Any) -> Any:
        number, value, key = self.whole.get(id(box)), box, indices
        if number is None:
            number = self.containers.indexed(box, self.sites[site].name, len(indices))
        try:
            for index in indices:
                if type(index) is not int:
                    key = tuple(map(plain, indices))
                value = value[index]
        except LookupError:
            self.reads += len(self.lines) - 1, site, number, key, ABSENT
            raise
        if type(value) in SCALARS:
            self.reads += len(self.lines) - 1, site, number, key, value
        else:
            self.reads += len(self.lines) - 1, site, number, key, plain(value)
        return value

    def target(self, site: int, box: Any) -> "Target":
        return Target(self, site, box)

    def delete(self, site: int, box: Any, index: Any) -> None:
        """`del queue[0]` is a take."""
        if isinstance(box, list) and type(index) is int:
            self.callee(site, box.pop)(index)
        else:
            del box[index]
            self.changed(site, box)

    def changed(self, site: int, box: Any) -> None:
        """After a change that has no hook of its own, such as `row[:] = ...`."""
        if is_container(box):
            self.containers.number(box, self.sites[site].name)
            self.containers.reread(box)

    # Conditions

    def compare(self, site: int, left: Any, right: Any) -> Any:
        outcome, self._right = self.operators[site](left, right), right
        if type(left) in SCALARS and type(right) in SCALARS:
            self.tests += len(self.lines) - 1, site, outcome, left, right
        elif not is_container(outcome):
            self.tests += len(self.lines) - 1, site, bool(outcome), plain(left), plain(right)
        return outcome

    def middle(self) -> Any:
        """The `b` of `a < b < c`, which is worked out only once."""
        return self._right

    def within(self, site: int, member: Any, box: Any) -> bool:
        """The site of the test follows that of the reading."""
        found, self._right = member in box, box
        value = item(member) or OTHER if type(member) is tuple else plain(member)
        number = self.whole.get(id(box))
        if number is None or len(box) != self.containers.sizes[number]:
            number = self._met(site, box, "") if is_container(box) else None
        if number is not None:
            self.reads += len(self.lines) - 1, site, number, (value,), found
        outcome = found if self.sites[site + 1].name == "in" else not found
        self.tests += len(self.lines) - 1, site + 1, outcome, value, OTHER
        return outcome

    def truth(self, site: int, value: Any) -> bool:
        outcome = bool(value)
        self.tests += len(self.lines) - 1, site, outcome, value if type(value) in SCALARS else OTHER, None
        return outcome

    def operand(self, site: int, value: Any) -> Any:
        """`truth`, where the value itself is wanted, as in `return a or b`. So we ask only built-in types."""
        if type(value) in SCALARS or type(value) in (list, tuple, set, dict):
            self.truth(site, value)
        return value

    # Adding and taking

    def made(self, site: int, value: Any) -> Any:
        """An item of a comprehension, or what is yielded: it has no container yet."""
        self.containers.note(site, Action.ADD, NO_BOX, None, item(value))
        return value

    def callee(self, site: int, function: Any) -> Any:
        """The function, wrapped if it may change a container."""
        name = getattr(function, "__name__", None)
        if name not in CHANGERS:
            return self._opener if function is builtins.open else function
        owner = getattr(function, "__self__", None)

        def wrapped(*arguments: Any, **named: Any) -> Any:
            box, rest = (arguments[0], arguments[1:]) if name in HELPERS and arguments else (owner, arguments)
            if not is_container(box):
                return function(*arguments, **named)
            number = self.containers.number(box, self.sites[site].name)
            if name == "get" and isinstance(box, dict):
                value = function(*arguments)
                self.reads += (
                    len(self.lines) - 1,
                    site,
                    number,
                    (plain(rest[0]),),
                    plain(value) if rest[0] in box else ABSENT,
                )
                return value
            return self.containers.call(
                site, name, function, box, rest, lambda: function(*arguments, **named)
            )

        return wrapped if name in HELPERS or is_container(owner) else function

    def _opener(self, file: Any, *rest: Any, **named: Any) -> Any:
        if file not in (0, 1, "/dev/stdin", "/dev/stdout"):
            self.log.opened.append(Opened(self.tick(), str(file)))
        return open(file, *rest, **named)


class Target:
    """`dist[y][x] = 1` is rewritten as `Target(..., dist)[y, x] = 1`."""

    __slots__ = "box", "recorder", "site"

    def __init__(self, recorder: Recorder, site: int, box: Any) -> None:
        self.recorder, self.site, self.box = recorder, site, box

    def __getitem__(self, indices: tuple[Any, ...]) -> Any:
        return self.recorder.read(self.site, self.box, *indices)

    def __setitem__(self, indices: tuple[Any, ...], value: Any) -> None:
        recorder, leaf = self.recorder, self.box
        name = recorder.sites[self.site].name
        root = recorder.whole.get(id(leaf))
        if root is None:
            root = recorder.containers.indexed(leaf, name, len(indices))
        try:
            for index in indices[:-1]:
                leaf = leaf[index]
            leaf[indices[-1]] = value
        except LookupError:
            recorder.reads += recorder.tick(), self.site, root, tuple(map(plain, indices)), ABSENT
            raise
        recorder.containers.stored(self.site, root, self.box, leaf, indices, value)


def _is_a_tuple_of_rows(value: Any) -> bool:
    return type(value) is tuple and bool(value) and all(type(row) is list for row in value)


def _may_be_cell(value: Any, depth: int) -> bool:
    if isinstance(value, list):
        is_path = len(value) == depth + 1 and type(value[-1]) is tuple  # a cell for each call
        return is_path or (len(value) in (2, 3) and type(value[0]) is int)
    return isinstance(value, int | tuple | str) or getattr(value, "ndim", None) == 0

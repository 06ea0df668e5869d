"""The hooks that rewritten code calls. They run it on real containers and log what happens.

Time is counted in ticks: one for each line that starts, and one for each return to a calling line.
"""

import builtins
import heapq
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from operator import itemgetter
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
from typing import Any

from mazelab.tracing.ops import ABSENT, BOXES, PLAIN, Key, Kind, Op, numbers
from mazelab.tracing.rewrite import Site


class Stopped(BaseException):
    """The code has used up its allowance. `except Exception` does not catch this."""


READ = Kind.READ  # looked up once, since reads are most of a log
QUEUES = (Queue, SimpleQueue)
ADDERS = {"append", "appendleft", "add", "insert", "put", "put_nowait", "heappush"}
TAKERS = {"pop", "popleft", "get", "get_nowait", "heappop", "remove", "discard"}
BULK = {"extend", "update", "setdefault", "fill", "clear"}
WATCHED = ADDERS | TAKERS | BULK | {"open"}
HOOKS = "line turn each quietly made note enter leave resume read target delete callee within equal unequal"


class Recorder:
    def __init__(self, sites: list[Site], limit: int) -> None:
        self.sites, self.limit = sites, limit
        self.ticks: list[int] = []  # the site of each tick; ~site for a return to it
        self.notes: list[tuple[int, int, tuple[Any, ...] | None]] = []  # tick, site, values; None on leaving
        self.ops: list[Op] = []
        self.met: dict[
            int, tuple[str, int, Any]
        ] = {}  # by id: first name, tick, and the container, kept alive
        self.opaque: set[int] = set()  # containers changed in ways that are not logged
        self.compared: dict[
            int, tuple[int, Any, Any] | None
        ] = {}  # by site: text against number, if only that
        self.opened: list[tuple[int, str]] = []
        self._lengths: dict[int, int] = {}
        self._frames: list[tuple[int, int]] = []  # function, calling site
        self._outermost: dict[int, int] = {}  # by function: the frames under its first call
        self.line: Callable[[int], None] = self.ticks.append

    def hooks(self) -> dict[str, Callable[..., Any]]:
        return {f"_{name}_": getattr(self, name) for name in HOOKS.split()}

    def log(self, kind: Kind, site: int, box: Any, key: Key, extra: Any = None) -> None:
        self.ops.append((kind, site, len(self.ticks) - 1, box, key, extra))

    def drop_last_returns(self) -> None:
        """Make the last line the one that returned or raised."""
        while self.ticks and self.ticks[-1] < 0:
            self.ticks.pop()
        last = len(self.ticks) - 1
        first_late = bisect_right(self.ops, last, key=itemgetter(2))
        self.ops[first_late:] = [(*op[:2], last, *op[3:]) for op in self.ops[first_late:]]

    # Lines, loops and calls

    def turn(self, site: int) -> bool:
        if len(self.ticks) > self.limit:
            raise Stopped("steps")
        self.line(site)
        return True

    def each(self, site: int, items: Iterable[Any]) -> Iterator[Any]:
        self.sync(site, items)
        for item in items:
            if type(item) is not str and type(items) is not range:
                self.log(Kind.ITEM, site, items, numbers(item))
            yield item
            self.turn(site)

    def quietly(self, site: int, items: Iterable[Any]) -> Iterator[Any]:
        self.turn(site)
        yield from self.each(site, items)

    def enter(self, site: int, values: tuple[Any, ...]) -> None:
        depth = len(self._frames) - self._outermost.setdefault(site, len(self._frames))
        cell = numbers(tuple(v for v in values if _may_be_cell(v, depth))) if self.sites[site].text else ()
        self.resume(site, None)
        self.note(site, values)
        if cell:
            self.log(Kind.CALL, site, None, cell)

    def resume(self, site: int, value: Any) -> Any:
        caller = self.ticks[-1] if self.ticks else site
        self.turn(site)
        self._frames.append((site, max(caller, ~caller)))
        self.notes.append((len(self.ticks) - 1, site, ()))
        return value

    def leave(self, site: int, value: Any = None) -> Any:
        if self._frames and self._frames[-1][0] == site:  # a generator may be closed long after it left
            self.line(~self._frames.pop()[1])
            self.notes.append((len(self.ticks) - 1, site, None))
        return value

    def note(self, site: int, values: tuple[Any, ...]) -> None:
        for value in values:
            if type(value) not in PLAIN:
                values = tuple(map(self._meet, [site] * len(values), self.sites[site].names, values))
                break
        if values:
            self.notes.append((len(self.ticks) - 1, site, values))

    def _meet(self, site: int, name: str, value: Any) -> Any:
        if type(value) in PLAIN:
            return value
        self.met.setdefault(id(value), (name, len(self.ticks) - 1, value))
        self.sync(site, value)
        return value.item() if getattr(value, "ndim", None) == 0 else ABSENT

    # Subscripts and comparisons

    def read(self, site: int, box: Any, *indices: Any) -> Any:
        value = box
        try:
            for index in indices:
                value = value[index]
        except LookupError:
            self.log(Kind.READ, site, box, numbers(indices), ABSENT)
            raise
        if type(value) is not int and len(indices) == 1 and type(indices[0]) is int:
            self.sync(site, box)
        is_plain = len(indices) < 3 and type(indices[0]) is type(indices[-1]) is int  # nearly always
        key = indices if is_plain else numbers(indices)
        self.ops.append((READ, site, len(self.ticks) - 1, box, key, value))
        return value

    def target(self, site: int, box: Any) -> "Target":
        return Target(self, site, box)

    def within(self, site: int, item: Any, box: Any) -> bool:
        if type(item) is not str and type(box) is not range:
            self.log(Kind.TEST, site, box, numbers(item))
        return item in box

    def equal(self, site: int, left: Any, right: Any) -> Any:
        self._compare(site, left, right)
        return left == right

    def unequal(self, site: int, left: Any, right: Any) -> Any:
        self._compare(site, left, right)
        return left != right

    def _compare(self, site: int, left: Any, right: Any) -> None:
        if type(left) is not type(right) and {type(left), type(right)} == {str, int}:
            self.compared.setdefault(site, (len(self.ticks) - 1, left, right))
        else:
            self.compared[site] = None

    # Adding and taking

    def made(self, site: int, item: Any) -> Any:
        self.log(Kind.ADD, site, None, numbers(item), item)
        return item

    def delete(self, site: int, box: Any, index: Any) -> None:
        """`del queue[0]` is a take."""
        if isinstance(box, list | deque) and index in (0, -1) and box:
            self._apply(site, "pop", box, (index,), lambda: (box[index], box.__delitem__(index))[0])
        else:
            del box[index]

    def sync(self, site: int, box: Any) -> None:
        """Log the items that have got into a container since we last saw it."""
        if isinstance(box, BOXES) and (known := self._lengths.get(id(box), 0)) != len(box):
            if len(box) > known:
                fresh = box[known:] if isinstance(box, list) else list(islice(box, known, None))
                self.log(Kind.FILL, site, box, (), list(box) if isinstance(box, set) else fresh)
            self._lengths[id(box)] = len(box)

    def callee(self, site: int, function: Any) -> Any:
        """The function, wrapped if it adds to a container or takes from one."""
        name = getattr(function, "__name__", None)
        if name not in WATCHED:
            return function
        owner = getattr(function, "__self__", None)
        if function is builtins.open:
            return lambda file, *rest, **named: function(self._opening(file), *rest, **named)
        if function in (heapq.heappush, heapq.heappop):
            return lambda heap, *rest: self._apply(site, name, heap, rest, lambda: function(heap, *rest))
        if isinstance(owner, (*BOXES, *QUEUES, dict)) or hasattr(owner, "ndim"):
            return lambda *rest, **named: self._apply(
                site, name, owner, rest, lambda: function(*rest, **named)
            )
        return function

    def _apply(
        self, site: int, name: str, box: Any, arguments: tuple[Any, ...], call: Callable[[], Any]
    ) -> Any:
        self.sync(site, box)
        result = call()
        if isinstance(box, dict) and name == "get":
            self.log(Kind.TEST, site, box, numbers(arguments[0]))
        elif name in BULK or not isinstance(box, BOXES + QUEUES):
            self.sync(site, box)
            if name not in ("extend", "update") or isinstance(box, dict):
                self.opaque.add(id(box))
        elif name in ADDERS:
            left = name == "appendleft" or (name == "insert" and arguments[0] == 0)
            item = arguments[-1 if name == "insert" else 0]
            self.log(Kind.ADD_LEFT if left else Kind.ADD, site, box, numbers(item), item)
        else:
            item = arguments[0] if name in ("remove", "discard") else result
            self.log(Kind.TAKE, site, box, numbers(item), _end(name, box, arguments))
        if isinstance(box, BOXES):
            self._lengths[id(box)] = len(box)
        return result

    def _opening(self, file: Any) -> Any:
        if file not in (0, 1, "/dev/stdin", "/dev/stdout"):
            self.opened.append((len(self.ticks) - 1, str(file)))
        return file


class Target:
    """`dist[y][x] = 1` is rewritten as `Target(..., dist)[y, x] = 1`."""

    def __init__(self, recorder: Recorder, site: int, box: Any) -> None:
        self.recorder, self.site, self.box = recorder, site, box

    def __getitem__(self, indices: tuple[Any, ...]) -> Any:
        return self.recorder.read(self.site, self.box, *indices)

    def __setitem__(self, indices: tuple[Any, ...], new: Any) -> None:
        leaf, last, key = self.box, indices[-1], numbers(indices)
        try:
            for index in indices[:-1]:
                leaf = leaf[index]
            is_array = hasattr(leaf, "ndim")
            old = leaf[last] if is_array or isinstance(leaf, list | bytearray) else ABSENT
            old = leaf.get(last, ABSENT) if isinstance(leaf, dict) else old
            leaf[last] = new
        except LookupError:
            self.recorder.log(Kind.READ, self.site, self.box, key, ABSENT)
            raise
        if is_array and hasattr(self.box, "shape") and len(key) == self.box.ndim:
            leaf, last, new = (
                self.box,
                tuple(i % n for i, n in zip(key, self.box.shape, strict=True)),
                leaf[last],
            )
        elif is_array:
            self.recorder.opaque.add(id(self.box))
            last = None
        elif isinstance(leaf, list):
            last %= len(leaf)
        self.recorder.log(Kind.STORE, self.site, self.box, key, (leaf, last, old, new))


def _may_be_cell(value: Any, depth: int) -> bool:
    if isinstance(value, list):
        is_path = len(value) == depth + 1 and type(value[-1]) is tuple  # a cell for each call
        return is_path or (len(value) in (2, 3) and type(value[0]) is int)
    return isinstance(value, int | tuple) or getattr(value, "ndim", None) == 0


def _end(name: str, box: Any, arguments: tuple[Any, ...]) -> str:
    if name == "heappop" or isinstance(box, PriorityQueue):
        return "least"
    if isinstance(box, QUEUES):
        return "right" if isinstance(box, LifoQueue) else "left"
    if name == "popleft" or (name == "pop" and arguments == (0,)):
        return "left"
    return "right" if name == "pop" and arguments in ((), (-1,)) and not isinstance(box, set) else "any"

"""The steps of a search, each with its sentence."""

from array import array
from functools import cache
from operator import itemgetter

from mazelab.grid import Board, Cell
from mazelab.tracing.frontier import Entry, Frontiers
from mazelab.tracing.neighbours import Look
from mazelab.tracing.ops import ABSENT, Kind, Op
from mazelab.tracing.timeline import Expansion
from mazelab.tracing.trace import Phrase, Steps, Trace

TAKES = {
    "queue": "Take {here} from the front of the queue",
    "deque": "Take {here} from the front of the deque",
    "stack": "Take {here} from the top of the stack",
    "heap": "Take {here}, the smallest in the heap",
}
OUTSIDE = Phrase("outside", "{there} is outside the maze")
WRAPPED = Phrase("outside", "{there} is outside the maze, but a negative index reads the far side")
WALL = Phrase("wall", "{there} is a wall")
SEEN = Phrase("seen", "{there} was seen already")
PASS = Phrase("pass", "{there} is floor and new, but it is not added")
SEED = Phrase("seed", "A new search begins at {here}")
BACK = Phrase("back", "That call is over: back to {here}")
UNKNOWN = "No search could be recognised in this code, so only its lines and variables are played"


def ready(kind: str, cells: list[Cell]) -> Phrase:
    if kind == "call stack":
        return Phrase("ready", "Ready: no call has been made yet")
    waiting = f"{cells[0]} is" if len(cells) == 1 else f"{len(cells)} cells are"
    return Phrase("ready", f"Ready: {waiting} waiting in the {kind}" if cells else "Ready")


@cache
def take(kind: str, again: bool = False, layer: int | None = None) -> Phrase:
    text = "Call for {here}" if kind == "call stack" else TAKES.get(kind, "Take {here}")
    return Phrase("take", text + f", in layer {layer}" * (layer is not None) + ", once more" * again)


@cache
def join(kind: str, counted: bool, again: bool = False, front: bool = False) -> Phrase:
    end = f"{'front' if front else 'rear'} of the " if kind == "deque" else ""
    verb = "gets a call of its own" if kind == "call stack" else f"joins the {end}{kind}"
    measure = " at cost {distance}" if kind in ("heap", "deque") else " at distance {distance}"
    return Phrase("join", "{there} " + verb + " again" * again + measure * counted)


def opening(trace: Trace, usual: Phrase) -> Phrase:
    """The first step's sentence. Nobody should have to step to the end to learn of a crash."""
    return usual if trace.finished else usual._replace(text=f"At the last step: {trace.ending}")


def lines_only(trace: Trace, has_search: bool = True) -> Trace:
    """Give a Trace a step for each line. `has_search` says that a search was expected."""
    trace.phrases = [Phrase("line", f"Line {number} has run") for number, _ in trace.code]
    first, last = len(trace.phrases), len(trace.phrases) + 1
    usual = Phrase("line", UNKNOWN if has_search else "Ready: step forward to run the code a line at a time")
    trace.phrases += opening(trace, usual), Phrase("end", trace.ending)
    phrases = [first, *trace.lines[1:-1], last] if len(trace.lines) > 1 else [last]
    trace.steps = Steps(array("i", phrases), array("i", [-1] * len(phrases)))
    return trace


def _wraps(op: Op, look: Look) -> bool:
    kind, _, tick, box, key, value = op
    is_read = kind is Kind.READ and value is not ABSENT and isinstance(box, list)
    return is_read and look.first <= tick <= look.tick and len(key) == 2 and min(key) < 0


class Story:
    def __init__(self, frontiers: Frontiers, looks: dict[Expansion, list[Look]], board: Board) -> None:
        self.frontiers, self.looks, self.board = frontiers, looks, board
        self.rows: list[tuple[int, Phrase, int, int, int, int]] = []
        self.first: dict[tuple[int, Cell], Entry] = {}  # in each search, the first entry of each cell
        self.first_in_layer: dict[tuple[int, Cell, int], Entry] = {}
        for entry in frontiers.entries:
            self.first.setdefault((entry.search, entry.cell), entry)
            self.first_in_layer.setdefault((entry.search, entry.cell, entry.layer), entry)
        self.has_layers = any(entry.layer > 0 for entry in frontiers.entries)
        self.order: list[Entry] = []

    def tell(self, trace: Trace) -> tuple[list[Phrase], Steps]:
        frontiers = self.frontiers
        begins = min(entry.taken for entry in frontiers.entries)
        seeds = [entry for entry in frontiers.entries if entry.parent is None]
        waiting = [seed.cell for seed in seeds if seed.push[2] < begins and seed.lane == 0]
        self.add(begins - 1, opening(trace, ready(frontiers.lanes[0].kind, waiting)))
        for seed in {seed.search: seed for seed in reversed(seeds)}.values():
            if begins < seed.push[2] < seed.taken:
                self.add(seed.push[2], SEED, seed)
        taken: set[tuple[int, Cell, int]] = set()
        turned_back = self._calls_turned_back()
        for expansion, entry in sorted(frontiers.expanded.items(), key=lambda pair: pair[0].visit[2]):
            if entry not in turned_back:
                self._expand(expansion, entry, (entry.search, entry.cell, entry.layer) in taken, turned_back)
                taken.add((entry.search, entry.cell, entry.layer))
        self.add(len(frontiers.owners) - 1, Phrase("end", trace.ending))
        self.rows.sort(key=itemgetter(0))
        ticks, phrases, entries, dys, dxs, children = zip(*self.rows, strict=True)
        numbers = {phrase: number for number, phrase in enumerate(dict.fromkeys(phrases))}
        columns = (map(numbers.__getitem__, phrases), entries, ticks, dys, dxs, children)
        return list(numbers), Steps(*(array("i", column) for column in columns))

    def add(
        self,
        tick: int,
        phrase: Phrase,
        entry: Entry | None = None,
        there: Cell | None = None,
        child: Entry | None = None,
    ) -> None:
        dy, dx = (there[0] - entry.cell[0], there[1] - entry.cell[1]) if entry and there else (0, 0)
        self.rows.append(
            (max(tick, 0), phrase, entry.number if entry else -1, dy, dx, child.number if child else -1)
        )

    def _calls_turned_back(self) -> dict[Entry, Expansion]:
        """Some recursion calls first and asks later. A call that returns at once is a neighbour's test."""
        return {
            entry: expansion
            for expansion, entry in self.frontiers.expanded.items()
            if expansion.visit[0] is Kind.CALL and entry.parent and not self.looks[expansion]
            and self._refusal(entry.cell, entry.search, entry.taken - 1) is not PASS
            and entry.cell not in self.board.goals
        }  # fmt: skip

    def _refusal(self, cell: Cell, search: int, tick: int) -> Phrase:
        if not self.board.is_floor(cell):
            return WALL if self.board.inside(cell) else OUTSIDE
        first = self.first.get((search, cell))
        return SEEN if first and first.push[2] <= tick else PASS

    def _expand(
        self, expansion: Expansion, entry: Entry, again: bool, turned_back: dict[Entry, Expansion]
    ) -> None:
        kind, looks = self.frontiers.lanes[entry.lane].kind, self.looks[expansion]
        if self.board.is_floor(entry.cell) or looks or entry.cell in self.board.goals:
            self.order.append(entry)
        if kind != "call stack" or entry.parent is None:
            self.add(
                self._settled(expansion),
                take(kind, again, entry.layer if self.has_layers and entry.layer >= 0 else None),
                entry,
            )
        for look in looks:
            assert look.cell
            if not look.children:
                refusal = self._refusal(look.cell, entry.search, look.tick)
                wraps = refusal is OUTSIDE and any(_wraps(op, look) for op in expansion.ops)
                self.add(look.tick, WRAPPED if wraps else refusal, entry, look.cell)
            for child in look.children:
                if child in turned_back:
                    refusal = self._refusal(child.cell, child.search, child.taken - 1)
                    self.add(turned_back[child].end - 1, refusal, entry, child.cell)
                    continue
                rejoins = self.first_in_layer[child.search, child.cell, child.layer] is not child
                phrase = join(kind, child.distance is not None, rejoins, child.push[0] is Kind.ADD_LEFT)
                self.add(child.taken if kind == "call stack" else look.tick, phrase, entry, child.cell, child)
                if kind == "call stack" and child.left < len(self.frontiers.owners):
                    self.add(child.left, BACK, entry)

    def _settled(self, expansion: Expansion) -> int:
        """The tick of a take, or of the return from the helper that did it."""
        timeline, tick = self.frontiers.timeline, expansion.visit[2]
        if timeline.sites[expansion.visit[1]].loop >= 0 or expansion.visit[0] is Kind.CALL:
            return tick
        return next((t for t in expansion.ticks if timeline.ticks[t] < 0), tick)

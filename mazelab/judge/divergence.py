"""Setting the learner's search beside a right one, to find where they first differ.

Right searches differ among themselves: in their order, in when they stop, and in what they add only to drop
it again. So only this is compared: which cells are reached, and at what cost.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from mazelab.grid import WAYS, Cell
from mazelab.inference.trace import Trace
from mazelab.judge.beside import REFUSALS, Beside, Searches, Visit
from mazelab.judge.finding import Finding
from mazelab.log import Column
from mazelab.problems.flood import Reach
from mazelab.words import counted

DIFFERS = "At {line}, your search first differs from a right one: "


class Answer(NamedTuple):
    """What the code answered."""

    number: int | None
    is_no_way: bool  # does it admit that no goal was found?


class Comparison(NamedTuple):
    difference: Finding | None = None
    agreement: str = ""  # if the search did all that it should. Where both are empty, the run does not show


class Difference(NamedTuple):
    tick: int
    text: str


def hold_against(trace: Trace, reaches: list[Reach], measures: bool, answer: Answer) -> Comparison:
    if not trace.lanes or not trace.board or not reaches:
        return Comparison()
    if not all(lane.is_ordered for lane in trace.lanes):
        return Comparison()  # of a set, the log does not show which cell added which
    run = Searches(trace, trace.board)
    seeds = [entry for entry in trace.order if run.seed[entry] == entry and entry in run.kept]
    if strays := [seed for seed in seeds if not any(trace.cell(seed) in reach.starts for reach in reaches)]:
        return Comparison(_stray_start(run, strays[0], is_alone=strays == seeds))
    sides = [Beside(run, reach, measures) for reach in reaches]
    if len(reaches) > 1 and reaches[0].goals and _may_ask_afterwards(sides[0], answer):
        return Comparison()
    found = [*_trespasses(sides[0]), *_wrong_numbers(sides[0], answer)]
    if not found and (agreement := _at_the_goal(sides[0])):
        return Comparison(None, agreement)
    costs = {arrival.cost for arrival in sides[0].arrivals()}
    if not found and reaches[0].is_weighted and costs and answer.number not in costs:
        return Comparison()  # a cost may have been lowered in place, with no new entry to show it
    for side in sides:
        found += _trespasses(side) if side is not sides[0] else ()
        found += [*_late_starts(side), *_misses(side, answer), *_detours(side), *_repeats(side)]
    if found:
        tick, text = min(found, key=lambda difference: difference.tick)
        return Comparison(Finding(DIFFERS + text, tick))
    if reaches[0].goals or not all(side.is_complete for side in sides):
        return Comparison()
    how = "each by a shortest route" if measures else "each of them once"
    return Comparison(None, f"Here your search reaches the right cells, {how}.")


def _stray_start(run: Searches, seed: int, is_alone: bool) -> Finding | None:
    """A search may run backward from the goal, and beside the true one there may be others."""
    cell = run.trace.cell(seed)
    if cell in run.board.goals or (run.board.starts and not is_alone):
        return None
    text = f"it begins at {cell}, where no search should begin."
    return Finding(DIFFERS + text, max(run.trace.entries.joined[seed], 0))


def _may_ask_afterwards(side: Beside, answer: Answer) -> bool:
    """A search may ignore a fire, to be compared with it later. Then the answer is not its own."""
    ignores = any(
        side.run.board.is_floor(visit.cell) and visit.cell not in side.right.cost
        for visit in side.that_count()
    )
    costs = {arrival.cost + extra for arrival in side.arrivals() for extra in (0, 1)}
    return ignores and answer.number not in costs


def _at_the_goal(side: Beside) -> str:
    """A sentence, if the search finds what it should."""
    right = min((side.right.cost.get(goal, inf) for goal in side.right.goals), default=None)
    arrival = min(side.arrivals(), key=lambda visit: visit.cost, default=None)
    if right is None or not side.visits:
        return ""
    if arrival is None:
        is_right = right == inf and side.is_complete
        return "Here your search is right to end without reaching the goal." if is_right else ""
    if not side.measures:
        return "Here your search does reach the goal."
    if arrival.cost != right:
        return ""
    if arrival.cell in side.right.starts:
        return "Here the search begins at its goal."
    amount = counted(arrival.cost, side.right.unit)
    text = f"Here your search does find a best route to {arrival.cell}, with {amount}."
    first, last = (side.trace.entries.distance[end] for end in (side.run.seed[arrival.entry], arrival.entry))
    if min(first, last) >= 0 and last - first == arrival.cost and arrival in side.visits.values():
        text += f" It counts from {first} at the start to {last} there."
    return text


def _trespasses(side: Beside) -> Iterator[Difference]:
    board, right = side.run.board, side.right
    for visit in side.that_count():
        entry, cell, cost, tick, _ = visit
        origin = (side.parent(visit) or visit).cell
        if not board.inside(cell):
            if entry in side.run.parents or not board.goals:  # outside may be the way out
                yield Difference(tick, f"{right.name} goes to {cell}, which is outside the grid.")
        elif (cell[0] - origin[0], cell[1] - origin[1]) not in (*board.moves, (0, 0)):
            yield Difference(
                tick, f"{right.name} goes from {origin} to {cell}, which is no move of this problem."
            )
        elif cell not in right.cost:
            why = right.barred if board.is_floor(cell) else "it may not enter"
            yield Difference(tick, f"{right.name} goes to {cell}, which {why}.")
        elif side.measures and cost < right.cost[cell]:
            amount = counted(cost, right.unit)
            yield Difference(
                tick, f"{right.name} gets to {cell} with {amount}, which the rules do not allow."
            )


def _wrong_numbers(side: Beside, answer: Answer) -> Iterator[Difference]:
    numbers = _own_numbers(side, answer)
    pairs = [(visit, parent) for visit in side.that_count() if (parent := side.parent(visit))]
    if not numbers or any(numbers[visit.entry] < 0 for visit, _ in pairs):
        return

    def follows(visit: Visit, parent: Visit) -> bool:
        """The cell that it came from may have got a better number while it waited."""
        old = numbers[visit.entry] - side.price(visit.cell)
        return any(numbers[other.entry] == old for other in side.at[parent.cell])

    sound = {parent for visit, parent in pairs if follows(visit, parent)}
    for visit, parent in pairs:
        new, old = numbers[visit.entry], numbers[parent.entry]
        is_known = old >= 0 and (side.parent(parent) or parent in sound)  # a start's may be kept elsewhere
        if is_known and not follows(visit, parent):
            right = old + side.price(visit.cell)
            text = f"it gives {visit.cell} the number {new}. After the {old} of {parent.cell} comes {right}."
            yield Difference(visit.tick, text)


def _own_numbers(side: Beside, answer: Answer) -> Column:
    """What the code takes for distances: numbers that go with the cells, and from which its answer comes."""
    table, goals = side.trace.entries, side.right.goals
    is_ordered_by_guess = not side.right.is_weighted and any(lane.kind == "heap" for lane in side.trace.lanes)
    if not side.measures or answer.number is None or is_ordered_by_guess:
        return ()
    for numbers in (table.distance, table.note):
        ends = [numbers[entry] for entry, cell, *_ in side.visits.values() if cell in goals or not goals]
        if ends and max(ends) > 2 and abs(max(ends) - answer.number) <= 1:
            return numbers
    return ()


def _late_starts(side: Beside) -> Iterator[Difference]:
    """Of a search from many places, or one of many searches."""
    trace, missing = side.trace, [start for start in side.right.starts if side.lacks(start)]
    if missing and trace.finished and not side.right.goals and (side.measures or not side.visits):
        tick = min([len(trace.lines) - 1, *(trace.entries.taken[entry] for entry in side.visits)])
        yield Difference(tick, f"{side.right.name} should start from {missing[0]}, but never does.")


def _misses(side: Beside, answer: Answer) -> Iterator[Difference]:
    if not side.trace.finished and any(map(side.run.is_waiting, side.visits)):
        return
    if side.right.goals and side.right.cost.keys().isdisjoint(side.right.goals):
        return  # with no way to find, giving up early does no harm
    for visit in side.visits.values():
        for dy, dx in side.run.board.moves:
            cell = visit.cell[0] + dy, visit.cell[1] + dx
            if side.should_go(visit, cell):
                yield from _miss(side, visit, cell, WAYS.get((dy, dx), "on"), answer)


def _miss(side: Beside, visit: Visit, cell: Cell, way: str, answer: Answer) -> Iterator[Difference]:
    trace, right, (entry, here, *_) = side.trace, side.right, visit
    if cell in right.goals and not answer.is_no_way and side.best[cell] == inf:
        return  # the code may note a goal without adding it
    step = side.run.verdicts.get((entry, cell))
    gives_up = trace.finished and right.is_main and (answer.is_no_way or not right.goals)
    is_over = side.run.is_done_with(entry) or (gives_up and entry in side.run.kept)
    if step is not None and trace.event(step) in REFUSALS:
        yield Difference(
            trace.tick(step), f"{right.name} should go {way} from {here} to {cell}, but turns it away."
        )
    elif step is None and right.is_main and is_over:
        text = f"{right.name} takes {here}, and should go {way} to {cell}, but does not."
        yield Difference(trace.entries.taken[entry], text)
    elif gives_up:
        yield Difference(
            len(trace.lines) - 1, f"it ends, though it could still go {way} from {here} to {cell}."
        )


def _detours(side: Beside) -> Iterator[Difference]:
    for _, cell, cost, tick, _ in side.that_count() if side.trace.finished and side.measures else ():
        if side.right.is_main and side.lacks(cell) and cost > (best := side.right.cost[cell]):
            amount = counted(cost, side.right.unit)
            yield Difference(tick, f"it gets to {cell} with {amount}, where the best route needs {best}.")


def _repeats(side: Beside) -> Iterator[Difference]:
    """Where cells are counted and not measured, taking one twice can change the answer."""
    if side.measures or side.right.goals:
        return
    seen = set()
    for _, cell, _, tick, _ in side.that_count():
        if cell in seen:
            yield Difference(tick, f"it adds {cell} a second time, and so takes it twice.")
        seen.add(cell)
    for entry in side.later:
        if (cell := side.trace.cell(entry)) in seen:
            tick = side.trace.entries.joined[entry]
            yield Difference(
                tick, f"it goes to {cell} again, in a new search. An earlier one has been there."
            )

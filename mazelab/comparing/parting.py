"""Where two runs on one input part: the first thing that one search does, and the other does not.

Right searches differ in order, and in when they stop. So only these count: a place that one reaches and the
other gives up without, and a place that two queues reach in different numbers of moves.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from mazelab.inference.trace import NEVER, Trace
from mazelab.words import counted

ONLY_MINE = "Your search reaches {place}, and the reference's ends without it."
ONLY_THEIRS = "The reference's search reaches {place}, and yours ends without it."
MOVES = "Your search comes to {place} in {mine}, and the reference's in {theirs}."


class Parting(NamedTuple):
    text: str
    mine: int  # the step to stop at, in each Trace
    theirs: int


class Arrival(NamedTuple):
    step: int
    moves: int
    source: Any  # the place that it came from; None for a start


class Round(NamedTuple):
    """All that the searches reach between two wipes of the picture."""

    arrivals: dict[Any, Arrival]  # the one with the fewest moves, for each place
    last_steps: dict[Any, int]  # of the first expansion of each place
    looks: dict[tuple[Any, Any], int]  # the step at which one place looks at another
    is_exhausted: bool  # was everything that joined also taken, with no early stop?


def find_parting(mine: Trace, theirs: Trace) -> Parting | None:
    if (
        not mine.lanes
        or not theirs.lanes
        or (mine.board and mine.board.sides) != (theirs.board and theirs.board.sides)
    ):
        return None
    counts_moves = all(lane.kind == "queue" for lane in (*mine.lanes, *theirs.lanes))
    for own, other in zip(_rounds(mine), _rounds(theirs), strict=False):
        found = [
            *(
                Parting(ONLY_MINE.format(place=repr(place)), step, then)
                for place, step, then in _extra(own, other)
            ),
            *(
                Parting(ONLY_THEIRS.format(place=repr(place)), then, step)
                for place, step, then in _extra(other, own)
            ),
        ]
        starts = [{place for place, at in each.arrivals.items() if not at.moves} for each in (own, other)]
        for place, here in own.arrivals.items() if counts_moves and starts[0] == starts[1] else ():
            if (there := other.arrivals.get(place)) and there.moves != here.moves:
                moves = {"mine": counted(here.moves, "move"), "theirs": counted(there.moves, "move")}
                found.append(Parting(MOVES.format(place=repr(place), **moves), here.step, there.step))
        if found:
            return min(found, key=lambda parting: parting.mine)
        if own.arrivals.keys() != other.arrivals.keys() and own.is_exhausted and other.is_exhausted:
            break  # later rounds need not match
    return None


def _extra(one: Round, other: Round) -> list[tuple[Any, int, int]]:
    """Each place that only `one` reaches, from a place that both do; and the two steps that show it."""
    return [
        (place, arrival.step, other.looks.get((arrival.source, place), other.last_steps[arrival.source]))
        for place, arrival in one.arrivals.items()
        if other.is_exhausted and place not in other.arrivals and arrival.source in other.last_steps
    ]


def _rounds(trace: Trace) -> list[Round]:
    entries, steps, by_round = trace.entries, trace.steps, defaultdict(list)
    number = 0
    for step in range(len(trace)):
        number += number < len(trace.rounds) and trace.rounds[number] <= trace.tick(step)
        if steps.entry[step] >= 0:
            by_round[number].append(step)
    found, moves = [], _moves(trace)
    for own in by_round.values():
        arrivals: dict[Any, Arrival] = {}
        last_steps, looks, firsts = dict[Any, int](), dict[tuple[Any, Any], int](), dict[Any, int]()
        is_exhausted = trace.finished
        for step in own:
            entry, child, target = steps.entry[step], steps.child[step], trace.target(step)
            here, reached = trace.spot(trace.cell(entry)), child if child >= 0 else entry
            place = trace.spot(trace.cell(reached))
            is_refused = bool(entries.refused and entries.refused[reached])
            if not is_refused and (place not in arrivals or moves[reached] < arrivals[place].moves):
                arrivals[place] = Arrival(step, moves[reached], here if child >= 0 else None)
            if firsts.setdefault(here, entry) == entry:
                last_steps[here] = step
            if target:
                looks.setdefault((here, trace.spot(target)), step)
            is_exhausted &= entries.taken[reached] != NEVER and trace.event(step) != "stop"
        found.append(Round(arrivals, last_steps, looks, is_exhausted))
    return found


def _moves(trace: Trace) -> list[int]:
    moves: list[int] = []
    for parent in trace.entries.parent:
        moves.append(moves[parent] + 1 if 0 <= parent < len(moves) else 0)
    return moves

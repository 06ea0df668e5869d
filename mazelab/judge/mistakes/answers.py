"""Mistakes that let the search run to its end, and then give the wrong number."""

from mazelab.inference.trace import Trace
from mazelab.judge.evidence import Evidence, Finding, number
from mazelab.words import brief


def depth_first(evidence: Evidence) -> Finding | None:
    """The answer is the length of a route that a stack, or recursion, really found."""
    trace, got = evidence.trace, _too_many(evidence)
    if (
        got is None
        or not trace.board
        or not trace.lanes
        or trace.lanes[-1].kind not in ("stack", "call stack")
    ):
        return None
    ends = [
        e for e in range(len(trace.entries.y)) if not trace.board.goals or trace.cell(e) in trace.board.goals
    ]
    if not any(trace.entries.wave[entry] - got in (0, 1) for entry in ends):
        return None
    if trace.lanes[-1].kind == "call stack":
        tick = _first_detour(trace)
        text = "{line} follows one neighbour to the end before trying the next, so this is depth-first."
        return Finding(
            f"{text} The first route that it finds need not be the shortest. Use a queue.",
            tick,
            trace.line(tick - 1),
        )
    entries = trace.entries
    jumped = (e for e in trace.order if any(entries.taken[older] > entries.taken[e] for older in range(e)))
    entry = next(jumped, trace.order[0])
    adding = trace.line(max(entries.joined[entry], 0))
    is_in_adding = "appendleft" in adding[1] or "insert(0" in adding[1]
    fault = "adds at the end that cells leave from" if is_in_adding else "takes the newest cell first"
    return Finding(
        f"{{line}} {fault}, so this search is depth-first. The first route that it finds need not be the "
        "shortest. Add at one end and take from the other: `append` with `popleft`.",
        entries.taken[entry],
        adding if is_in_adding else None,
    )


def visited_ignores_state(evidence: Evidence) -> Finding | None:
    trace, clue = evidence.trace, evidence.trace.clues.get("state-ignored")
    is_worse = _too_many(evidence) or number(evidence.outcome.answer) == number(evidence.problem.no_way)
    if not clue or not is_worse or any(len(grid.layers) > 1 for grid in trace.arrays):
        return None
    return Finding(
        f"{{line}} turns {clue.detail} away as seen, but it was seen in another state, and from this one the "
        "search could do more. Keep one layer of marks for each state.",
        clue.tick,
    )


def queue_on_weights(evidence: Evidence) -> Finding | None:
    """The answer is the cost of the route with the fewest cells, and no cell got a second chance."""
    trace, got = evidence.trace, _too_many(evidence)
    if got is None or not trace.board or [lane.kind for lane in trace.lanes] != ["queue"]:
        return None
    cost = sum(not trace.board.is_floor(trace.cell(entry)) for entry in trace.route)
    if cost != got or len(trace.visits) > len(set(trace.visits)) + 1:
        return None
    dear = next(entry for entry in trace.route if not trace.board.is_floor(trace.cell(entry)))
    return Finding(
        "{line} takes cells in the order in which they joined, which finds the fewest steps, not the lowest "
        "cost. Put free steps at the front of a deque, or use a heap.",
        trace.entries.taken[dear],
    )


def counts_moves(evidence: Evidence) -> Finding | None:
    def is_one_short(expected: object, got: object) -> bool:
        return (cells := number(expected)) is not None and number(got) == cells - 1

    if not is_one_short(evidence.failure.expected, evidence.outcome.answer):
        return None
    if not all(is_one_short(trial.expected, trial.outcome.answer) for trial in evidence.solvable()):
        return None
    return Finding(
        "Your answer was one too few on every maze that we tried, so it counts moves. This problem counts "
        "cells, with both ends included: the start is at distance 1."
    )


def counts_pops(evidence: Evidence) -> Finding | None:
    """On several inputs the answer follows the number of cells taken, or added, and not the route."""
    if evidence.failure.verdict != "wrong-answer" or not evidence.trace.lanes:
        return None
    cases = [evidence.problem.examples[0], *list(evidence.problem.growing())[:2]]
    traces = [trace for case in cases if (trace := evidence.trace_of(case))]
    answers = [answer for trace in traces if (answer := number(trace.answer)) is not None]
    if len(answers) < 3 or all(
        answer <= len(trace.route) + 1 for answer, trace in zip(answers, traces, strict=True)
    ):
        return None
    for counted, counts in (
        ("takes", [len(t.order) for t in traces]),
        ("adds", [len(t.entries.y) for t in traces]),
    ):
        if {answer - count for answer, count in zip(answers, counts, strict=True)} in ({-1}, {0}, {1}):
            return Finding(
                f"Your answer counts every cell that the search {counted}, also those off the route. "
                "One counter cannot do this job. Give each cell its own distance: that of the cell it "
                "came from, plus one.",
                _counter_tick(evidence.trace),
            )
    return None


def unreachable_goal(evidence: Evidence) -> Finding | None:
    no_way, outcome = evidence.problem.no_way, evidence.outcome
    if no_way is None or evidence.failure.expected != no_way or outcome.is_slow:
        return None
    trace = evidence.trace
    if trace.board and any(trace.cell(entry) in trace.board.goals for entry in trace.order):
        return None  # it found a way that is not there
    is_default = not outcome.fault and (outcome.answer is None or number(outcome.answer) == 0)
    if not is_default and not trace.lanes:
        return None
    if not is_default and any(trial.verdict != "passed" for trial in evidence.solvable()):
        return None
    return Finding(
        f"The search ends without reaching the goal, and your code does not turn that into {brief(no_way)}. "
        "After the loop, ask whether the goal was ever reached.",
        len(trace.lines) - 1 if trace.lines else None,
    )


def _too_many(evidence: Evidence) -> int | None:
    """The answer, if it is a number above the right one."""
    got, expected = _only_number(evidence.outcome.answer), _only_number(evidence.failure.expected)
    is_wrong = (
        evidence.failure.verdict == "wrong-answer" and evidence.failure.expected != evidence.problem.no_way
    )
    return got if is_wrong and got is not None and expected is not None and got > expected else None


def _only_number(answer: object) -> int | None:
    """The number in an answer, even among words, as in YES / 5 / RRDDR."""
    found = [
        n for n in map(number, answer.split()[:9] if isinstance(answer, str) else [answer]) if n is not None
    ]
    return found[0] if len(found) == 1 else None


def _first_detour(trace: Trace) -> int:
    """The tick of the first call for a cell that a cell earlier on its route could have reached."""
    assert trace.board
    nearest: dict[tuple[int, int], int] = {}
    for entry in trace.order:
        (y, x), depth = trace.cell(entry), trace.entries.wave[entry]
        if nearest.get((y, x), depth) < depth:
            return trace.entries.taken[entry]
        for dy, dx in trace.board.moves:
            nearest[y + dy, x + dx] = min(nearest.get((y + dy, x + dx), depth + 1), depth + 1)
    return trace.entries.taken[trace.order[-1]]


def _counter_tick(trace: Trace) -> int | None:
    """When the variable that goes up by one each time, and ends near the answer, last did so."""
    for _, ticks, values, _ in trace.variables:
        counts = [value for value in values if value >= 0]
        counts_up = len(counts) > 2 and counts == list(range(counts[0], counts[-1] + 1))
        if counts_up and abs(counts[-1] - (number(trace.answer) or 0)) <= 1:
            return ticks[list(values).index(counts[-1])]
    return None

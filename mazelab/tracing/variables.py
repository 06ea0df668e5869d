"""The history of each plain variable, and of lookups such as `dx[i]`."""

from array import array
from bisect import bisect_right
from collections import defaultdict

from mazelab.tracing.record import Kind, Op, Recorder
from mazelab.tracing.timeline import Timeline, tick_of
from mazelab.tracing.trace import BLANK, NEVER, Variable
from mazelab.tracing.values import Texts

LONGEST_TABLE = 24  # a longer list is data, not a table of moves
History = tuple["array[int]", "array[int]"]


def _histories(recorder: Recorder, texts: Texts) -> dict[str, History]:
    histories: dict[str, History] = {}
    hidden: list[dict[str, int]] = []  # for each running call, the callers' variables that it hides

    def change(name: str, tick: int, value: int) -> None:
        ticks, values = histories.get(name) or histories.setdefault(name, (array("i"), array("i")))
        ticks.append(tick)
        values.append(value)

    for tick, site, noted in recorder.notes:
        if noted:
            for name, value in zip(recorder.sites[site].names, noted, strict=True):
                is_plain = type(value) is int and 0 <= value < NEVER
                change(name, tick, value if is_plain else texts.of_variable(value))
            continue
        now = {name: histories[name][1][-1] for name in recorder.sites[site].local if name in histories}
        shown = hidden.pop() if noted is None else {}
        if noted is not None:
            hidden.append(now)
        for name, value in now.items():
            if value != shown.get(name, BLANK):
                change(name, tick, shown.get(name, BLANK))
    return histories


def find_variables(recorder: Recorder, timeline: Timeline, texts: Texts) -> list[Variable]:
    histories = _histories(recorder, texts)
    variables = [Variable(name, *history) for name, history in histories.items()]
    for index, lookup in _lookups(timeline, histories, texts):
        after = max(
            i for i, variable in enumerate(variables) if variable.name.endswith((index, f"[{index}]"))
        )
        variables.insert(after + 1, lookup)
    return [variable for variable in variables if variable.name != "_" and set(variable.value) != {BLANK}]


def _lookups(timeline: Timeline, histories: dict[str, History], texts: Texts) -> list[tuple[str, Variable]]:
    """`dx[i]` has a value from when it is read until `i` changes."""
    changing = {
        id(ops[0][3]) for (kind, _), ops in timeline.by_site.items() if kind in (Kind.STORE, Kind.ADD)
    }
    reads: dict[tuple[str, str], list[Op]] = defaultdict(list)
    for (kind, site), ops in timeline.by_site.items():
        table, lookup = ops[0][3], timeline.sites[site].lookup
        is_table = (
            isinstance(table, list | tuple) and len(table) <= LONGEST_TABLE and id(table) not in changing
        )
        if kind is Kind.READ and is_table and lookup and lookup[1] in histories and type(ops[0][5]) is int:
            reads[lookup] += ops
    found = []
    for (name, index), ops in reads.items():
        ticks, values, changes = array("i"), array("i"), histories[index][0] + array("i", [NEVER])
        for op in sorted(ops, key=tick_of):
            if ticks and ticks[-1] > op[2]:
                continue
            ticks.extend((op[2], changes[bisect_right(changes, op[2])]))
            values.extend((texts.of_variable(op[5]), BLANK))
        found.append((index, Variable(name, ticks, values)))
    return found

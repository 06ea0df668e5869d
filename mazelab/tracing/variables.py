"""The history of each plain variable, and of lookups such as `dx[i]`."""

from array import array
from bisect import bisect_right
from collections import defaultdict
from functools import cache

from mazelab.tracing.ops import Kind, Op
from mazelab.tracing.record import Recorder
from mazelab.tracing.timeline import Timeline, tick_of
from mazelab.tracing.trace import BLANK, NEVER, Variable
from mazelab.tracing.values import Texts

LONGEST_TABLE = 24  # a longer list is data, not a table of moves
History = tuple["array[int]", "array[int]"]


def _histories(recorder: Recorder, texts: Texts) -> dict[str, History]:
    histories: dict[str, History] = {}
    hidden: list[dict[str, int]] = []  # for each running call, the callers' variables that it hides

    @cache
    def set_at(site: int) -> list[History]:
        return [histories.setdefault(name, (array("i"), array("i"))) for name in recorder.sites[site].names]

    for tick, site, noted in recorder.notes:
        if noted:
            for (ticks, values), value in zip(set_at(site), noted):  # noqa: B905
                ticks.append(tick)
                values.append(
                    value if type(value) is int and 0 <= value < NEVER else texts.of_variable(value)
                )
            continue
        now = {name: histories[name][1][-1] for name in recorder.sites[site].local if name in histories}
        shown = hidden.pop() if noted is None else {}
        if noted is not None:
            hidden.append(now)
        for name, value in now.items():
            if value != shown.get(name, BLANK):
                histories[name][0].append(tick)
                histories[name][1].append(shown.get(name, BLANK))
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
        ticks, values, changes = [-1], [BLANK], [*histories[index][0], NEVER]
        value_of = cache(texts.of_variable)
        for _, _, tick, _, _, value in sorted(ops, key=tick_of):
            if tick >= ticks[-1]:
                ticks += tick, changes[bisect_right(changes, tick)]
                values += value_of(value) if type(value) is int else BLANK, BLANK
        found.append((index, Variable(name, array("i", ticks), array("i", values))))
    return found

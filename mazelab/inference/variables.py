"""The history of each plain variable, and of lookups such as `dx[i]`."""

from collections import defaultdict

import numpy as np

from mazelab.inference.boxes import Boxes
from mazelab.inference.run import Ints, Run, column, latest, pick
from mazelab.inference.streams import Stream
from mazelab.inference.texts import Texts
from mazelab.inference.trace import BLANK, NEVER, Variable
from mazelab.log import NO_BOX, Ref

LONGEST_TABLE = 24  # a longer list is data, not a table of moves


def find_variables(boxes: Boxes, streams: list[Stream], texts: Texts) -> list[Variable]:
    run, found = boxes.run, []
    values = run.convert(run.sets.value, texts.of_variable)
    until = _left_over_from(run, streams)
    lookups = _lookups(boxes)
    for name, rows in run.sets_by_name.items():
        if name == "_" or (values[rows] == BLANK).all():
            continue
        ticks, shown = _in_sight(run, name, rows)
        own_until = column(pick(until, shown, NEVER)) if streams else ()
        found.append(Variable(name, column(ticks), column(pick(values, shown, BLANK)), own_until))
        for text, reads in lookups.get(name, {}).items():
            found.append(
                _lookup(run, text, np.sort(np.concatenate(reads)), ticks, pick(until, shown, NEVER), texts)
            )
    return found


def bindings(run: Run, name: str) -> tuple[Ints, Ints]:
    """Each tick from which a name stands for something, also on a return; and that container, or NO_BOX."""
    ticks, rows = _in_sight(run, name, run.sets_by_name.get(name, run.sets.tick[:0]))
    boxes = run.convert(
        run.sets.value[rows[rows >= 0]], lambda value: value.box if type(value) is Ref else NO_BOX
    )
    return ticks[rows >= 0], boxes


def _in_sight(run: Run, name: str, rows: Ints) -> tuple[Ints, Ints]:
    """Each tick at which the name comes to show another row of the sets, and that row; -1 for no value.

    A call of a function that has its own variable of this name hides the caller's, until it returns.
    """
    owners = [site.function for site in run.sites if site.name == name and site.function >= 0]
    calls = np.flatnonzero(np.isin(run.site[run.calls.starts], owners))
    starts, ends = run.calls.starts[calls], run.calls.ends[calls]
    ends = ends[ends < run.ticks]
    ticks = np.concatenate([ends, starts, run.sets.tick[rows]])
    shown = np.concatenate([np.full(len(ends) + len(starts), -1), rows])
    change = np.repeat([-1, 1, 0], [len(ends), len(starts), len(rows)])
    order = np.argsort(ticks, kind="stable")
    ticks, shown, change = ticks[order], shown[order], change[order]
    # Among the events at one level of calls, a return shows what the last event that is no return did.
    by_level = np.argsort(np.cumsum(change), kind="stable")
    level = np.cumsum(change)[by_level]
    last = np.maximum.accumulate(np.where(change[by_level] >= 0, np.arange(len(ticks)), -1))
    shown[by_level] = np.where(pick(level, last) == level, pick(shown[by_level], last), -1)
    is_final = np.diff(ticks, append=NEVER) > 0
    return ticks[is_final], shown[is_final]


def _left_over_from(run: Run, streams: list[Stream]) -> Ints:
    """What was set for one cell is left over once the next is taken. A counter is carried on."""
    until = np.full(len(run.sets.tick), NEVER)
    loops = [stream for stream in streams if not stream.is_recursion]
    takes = np.sort(np.concatenate([until[:0], *(stream.ticks for stream in loops)]))
    is_counter = np.array([site.kind == "counter" for site in run.sites], bool)[run.sets.site]
    for stream in loops:
        next_take = np.append(takes, [NEVER])[np.searchsorted(takes, stream.ends)]
        own = pick(next_take, stream.expansions.at(run.sets.tick), NEVER)
        until = np.where(is_counter, NEVER, np.minimum(until, own))
    return until


def _lookups(boxes: Boxes) -> dict[str, dict[str, list[Ints]]]:
    """Reads of a short table that never changes, by the one variable that is an index, and by their text."""
    run, found = boxes.run, defaultdict[str, dict[str, list[Ints]]](lambda: defaultdict(list))
    for number, rows in run.reads.by_site.items():
        site, box = run.sites[number], int(run.reads.box[rows[0]])
        names = [text for text in map(run.log.text, site.parts) if not text.lstrip("-").isdigit()]
        if site.kind != "index" or len(names) != 1 or type(run.values[run.reads.value[rows[0]]]) is not int:
            continue
        is_short = box == NO_BOX or len(boxes.contents[box][0].items or ()) <= LONGEST_TABLE
        if is_short and box not in boxes.rows_of and (box == NO_BOX or boxes.kinds[box] == "list"):
            found[names[0]][run.log.text(site.span)].append(rows)
    return found


def _lookup(run: Run, text: str, reads: Ints, changes: Ints, until: Ints, texts: Texts) -> Variable:
    """`dx[i]` has a value from when it is read until `i` changes."""
    index = latest(changes, run.reads.tick[reads])
    is_first = (np.diff(index, prepend=-1) != 0) & (index >= 0)
    reads, index = reads[is_first], index[is_first]
    ticks = np.column_stack([run.reads.tick[reads], np.append(changes, [NEVER])[index + 1]])
    values = np.column_stack(
        [run.convert(run.reads.value[reads], texts.of_variable), np.full(len(reads), BLANK)]
    )
    return Variable(text, column(ticks.ravel()), column(values.ravel()), column(np.repeat(until[index], 2)))

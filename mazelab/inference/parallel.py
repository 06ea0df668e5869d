"""Some programs queue a row and a column separately. We read that as one queue of tuples."""

from array import array
from collections import defaultdict
from typing import Any

from mazelab.inference.run import as_item
from mazelab.log import Action, Changes, Log

NEAR = 3  # ticks


def zip_queues(log: Log) -> Log:
    """It is so if the first take is of a single number, and more follow at once, from any queue."""
    table, values = log.changes, list(log.values)
    first = table.action.index(Action.TAKE) if Action.TAKE in table.action else len(table.tick)
    takes = {
        table.site[row]: table.box[row]
        for row in range(first, min(first + 6, len(table.tick)))
        if table.action[row] == Action.TAKE
        and len(values[table.value[row]]) == 1
        and table.tick[row] <= table.tick[first] + NEAR
    }
    if len(boxes := list(takes.values())) < 2:
        return log
    rows: list[Any] = list(map(Changes._make, zip(*table, strict=True)))  # each with one number a field
    waiting: defaultdict[tuple[int, int], list[Any]] = defaultdict(list)
    zipped: list[Any] = []
    counts = []  # how many rows there are before each of the old ones
    for row in rows:
        counts.append(len(zipped))
        if row.box not in boxes or row.action not in (Action.TAKE, Action.ADD):
            zipped.append(row)
            continue
        waiting[row.action, row.box].append(row)
        if all(len(waiting[row.action, box]) >= boxes.count(box) for box in boxes):
            parts = [waiting[row.action, box].pop(0) for box in boxes]
            values.append(tuple(number for part in parts for number in values[part.value]))
            zipped.append(parts[0]._replace(tick=row.tick, value=len(values) - 1))
    counts.append(len(zipped))
    contents = [each._replace(changes=counts[each.changes]) for each in log.contents if each.box not in boxes]
    firsts = [next(each for each in log.contents if each.box == box) for box in dict.fromkeys(boxes)]
    items = {each.box: iter(each.items or ()) for each in firsts}
    seeds = []
    for seed in zip(*(items[box] for box in boxes), strict=False):
        values.append(tuple(number for part in seed for number in as_item(values[part])))
        seeds.append(len(values) - 1)
    contents += [
        each._replace(changes=counts[each.changes], items=seeds if each.box == boxes[0] else [])
        for each in firsts
    ]
    changes = Changes(*(array("i", column) for column in zip(*zipped, strict=True)))
    names = [log.sites[site].name for site in takes]
    name = ", ".join(names) if len(set(names)) > 1 else f"{names[0]}, {len(names)} at a time"
    sites = [
        site._replace(name=name) if site.name in names and site.kind != "variable" else site
        for site in log.sites
    ]
    return log._replace(sites=sites, values=values, contents=contents, changes=changes)

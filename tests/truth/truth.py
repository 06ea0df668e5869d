"""Every way in which a Trace is not true of its run, as told by a second run with a witness."""

import json
import pickle
import re
from collections import Counter, defaultdict
from itertools import islice, permutations, product
from operator import itemgetter
from pathlib import Path
from unittest.mock import patch

from mazelab.inference.texts import Texts
from mazelab.running.python import runner
from mazelab.submission import own
from mazelab.submission.replay import job_to_trace, trace_run
from mazelab.submission.submit import submit
from mazelab.widgets.scene import VOID, scene_at

MOST_STEPS = 150
START = runner.START.replace("mazelab.running.python.child", "witness").replace(
    "import sys;", f"import sys; sys.path.append({str(Path(__file__).parent)!a});"
)
SAID = re.compile(r"`(.*)` is (?:(true|false)|.*counts as (true|false))")


class Inquiry:
    """With no problem, it is asked about the program's own input: a text, or a tuple of arguments."""

    def __init__(self, code, problem=None, count=None):
        self.program, self.problem = (
            submit(code, problem)[:2] if problem else (own.program_of(code, count)[0], None)
        )
        self.plain, self.witness = runner.PythonRunner(self.program), runner.PythonRunner(self.program)

    def __enter__(self):
        self.plain.__enter__(), self.witness.__enter__()
        return self

    def __exit__(self, *_):
        self.plain.__exit__(), self.witness.__exit__()

    def ask(self, case):
        """The Trace, and a list of what is false in it."""
        if self.problem:
            replay = job_to_trace(self.problem, case)
        else:
            replay = own.to_trace(own.job_for(case) if isinstance(case, str) else own.job_for(None, case))
        replay = replay._replace(job=replay.job._replace(limit=20_000), run_on=None)
        trace = trace_run(self.plain, replay)
        later = range(MOST_STEPS, len(trace), 1 + len(trace) // MOST_STEPS) if not replay.board else ()
        steps = [*range(min(len(trace), MOST_STEPS)), *later] if trace.lanes else ()
        names = [name for lane in trace.lanes for name in lane.name.split(" + ")] + [
            each.name for each in drawn(trace)
        ]
        names += (
            [table_name(trace.text(title)) for title in set(trace.ground.title.value)] if trace.ground else []
        )
        questions = {}
        for step in steps:
            questions.setdefault(trace.tick(step), list(names)).extend(tests_named(trace, step))
        (self.witness.folder / "questions.json").write_text(json.dumps(questions))
        with patch.object(runner, "START", START):
            self.witness.record(replay.job._replace(views=True))
        answers = self.witness.folder / "answers"
        real = self.real = pickle.loads(answers.read_bytes()) if answers.exists() else {}
        return trace, [
            *false_strips(trace, steps, real),
            *false_arrays(trace, steps, real),
            *false_words(trace, steps, real),
        ]


def table_name(title):
    return re.split(r"\[(?:floor|row|col)\]|,", title)[0]


def drawn(trace):
    return [trace.ground.cells, *trace.arrays] if trace.ground else trace.arrays


def tests_named(trace, step):
    """The part that is marked in the code, and as the sentence writes it. A call may change things."""
    mark, said = trace.phrases[trace.steps.phrase[step]].mark, SAID.search(trace.sentence(step))
    texts = (
        [trace.code[mark[0]][1][mark[1] : mark[2]], said[1]]
        if mark and said and "lambda" not in trace.code[mark[0]][1]
        else []
    )
    return [text for text in texts if not re.search(r"\b(?!len|int|min|max|abs)\w+\(", text)]


def numbers(item):
    if (
        isinstance(item, list)
        and item
        and isinstance(item[-1], tuple | list)
        and type(item[0]) is type(item[-1])
        and (isinstance(item[-1], tuple) or len(item[0]) == len(item[-1]) == 2)  # or it is a board
    ):
        return numbers(item[-1])  # a path
    if isinstance(item, set):
        return numbers(tuple(sorted(item)))
    if isinstance(item, tuple | list | dict):
        return [
            number for part in (item.values() if isinstance(item, dict) else item) for number in numbers(part)
        ]
    return [] if item is None else [item]


def readings(trace):
    """Each gives the cell, or the state, in a list of numbers."""
    if not trace.board:
        yield lambda key: key[0] if len(key) == 1 else tuple(key)
        for part in map(slice, *zip(*product((0, 1, 2), (None, -1)), strict=True)):
            yield lambda key, part=part: tuple(key[part])
        for at in (at for length in (1, 2, 3, 4) for at in permutations(range(5), length)):
            yield itemgetter(*at)
        return
    for at, offset in product(permutations(range(5), 3), (0, 1)) if trace.board.pitch else ():
        yield lambda key, at=at, offset=offset: tuple(key[index] - offset for index in at)
    cols = trace.board.shape[1]
    for (row, col), down, across in product(permutations(range(5), 2), (0, 1), (0, 1)):
        yield lambda key, at=(row, col, down, across): (key[at[0]] - at[2], key[at[1]] - at[3])
    for index, (pad, offset) in product((0, 1), ((0, 0), (1, 0), (2, 1))):
        yield lambda key, at=(index, cols + pad, offset): tuple(
            part - at[2] for part in divmod(key[at[0]], at[1])
        )


def false_strips(trace, steps, real):
    entries = trace.entries
    for number, lane in enumerate(trace.lanes):
        mine = sorted(
            (e for e in range(len(entries.y)) if entries.lane[e] == number), key=entries.rank.__getitem__
        )
        line = trace.line(min(entries.taken[e] for e in mine))[1]
        removes = bool(re.search(r"pop|\.get", line)) and " + " not in lane.name
        is_exact = removes and lane.is_ordered and lane.kind != "heap"
        pairs = []
        speakers = {trace.tick(step): trace.steps.entry[step] for step in steps}
        for tick, speaker in speakers.items():
            if (lane.function or lane.line) and speaker not in mine:  # its name stands for another container
                continue
            boxes = [real.get((tick, name)) for name in lane.name.split(" + ")]
            shown = [trace.spot(trace.cell(e)) for e in mine if entries.joined[e] <= tick < entries.left[e]]
            is_begun = any(entries.joined[e] <= tick for e in mine)
            if lane.kind != "call stack" and is_begun and all(isinstance(box, list | set) for box in boxes):
                pairs.append((tick, shown, [key for box in boxes for key in map(numbers, box) if key]))

        def misses(read, pairs=pairs, removes=removes, is_exact=is_exact):
            for tick, shown, keys in pairs:
                try:
                    held = list(map(read, keys))
                except (IndexError, TypeError):
                    held = None
                if held is None or (
                    held != shown
                    if is_exact
                    else Counter(shown) - Counter(held) or (removes and len(held) != len(shown))
                ):
                    yield f"tick {tick}: {lane.name} shows {shown}, but holds {keys}"  # noqa: B023

        yield from min((list(misses(read)) for read in readings(trace)), key=len)[:1]


def lookup(table, key, by_members):
    """What a table holds at a key, as the player writes it."""
    if by_members:
        return "in" if list(key) in map(numbers, table) else ""
    if isinstance(table, dict) and key in table:
        value = table[key]
    else:
        value = table
        for index in key:
            is_there = (
                index in value
                if isinstance(value, dict)
                else isinstance(value, list | tuple | str) and index < len(value)
            )
            if not is_there:
                return ""
            value = value[index]
    texts = Texts()
    shown = texts.of_cell(tuple(numbers(value)) if isinstance(value, list | tuple) else value)
    return str(shown) if shown >= 0 else list(texts)[~shown]


def keys_of(title, board):
    """Ways to make a table's key of a cell, as far as the title leaves a choice."""
    indices = re.findall(r"\[(·|floor|row|col|\d+)\]", title)
    for offset in (0, 1) if board.pitch else ():

        def key_with_floor(*cell, offset=offset):
            spot = [part + offset for part in board.spot(cell)]
            named, dots = dict(zip(("floor", "row", "col"), spot, strict=True)), iter(spot)
            return tuple(
                next(dots) if index == "·" else named[index] if index in named else int(index)
                for index in indices or "···"
            )

        yield key_with_floor, False
    if board.pitch:
        return
    cols = board.shape[1]
    indices = indices if {"·", "row"} & set(indices) else ["·", "·"]
    for down, across, is_turned in product((0, 1), (0, 1), (False, True)):

        def key(y, x, at=(down, across, is_turned)):
            named = {"row": y + at[0], "col": x + at[1]}
            dots = iter([named["col"], named["row"]] if at[2] else [named["row"], named["col"]])
            return tuple(
                next(dots) if index == "·" else named[index] if index in named else int(index)
                for index in indices
            )

        yield key, is_turned
    for pad, offset in ((0, 0), (1, 0), (2, 1)):
        yield (lambda y, x, at=(cols + pad, offset): ((y + at[1]) * at[0] + x + at[1],)), False


def false_arrays(trace, steps, real):
    scenes = {trace.tick(step): scene_at(trace, step) for step in steps}
    panels = [(each, title) for each in drawn(trace) for title in each.layers]
    for number, (each, title) in enumerate(panels, 0 if trace.ground else 1):

        def misses(key, is_turned, each=each, number=number, title=title):
            for tick, scene in scenes.items():
                is_ground = trace.ground and each is trace.ground.cells
                title = scene.grids[number].title if is_ground else title
                table = real.get((tick, table_name(title) if is_ground else each.name))
                texts = scene.grids[number].texts
                if (
                    table is None or not "".join(texts.values()).strip() or title.endswith("last was")
                ):  # it is out of sight, or nothing is drawn
                    continue
                if is_turned and "in" not in texts.values():
                    yield "only a set may be turned without a word in its title"
                for cell, text in texts.items():
                    is_there = scene.grids[number].fills[cell] != VOID
                    if is_there and text.strip() != lookup(table, key(*cell), "in" in texts.values()):
                        yield f"tick {tick}: {title} shows {text!r} at {cell}, but is {table}"

        yield from min((list(islice(misses(*way), 20)) for way in keys_of(title, trace.board)), key=len)[:1]


def false_words(trace, steps, real):
    board, entries = trace.board, trace.entries
    at = defaultdict(list)
    for entry in range(len(entries.y)):
        at[trace.cell(entry)].append(entry)
    joins = defaultdict(set)  # the layers, by who adds which cell
    for step in (step for step in steps if trace.event(step) == "join"):
        joins[trace.steps.entry[step], trace.target(step)].add(trace.steps.layer[step])
    for step in steps:
        event, tick, sentence = trace.event(step), trace.tick(step), trace.sentence(step)
        cell = trace.target(step) or trace.cell(trace.steps.entry[step])
        said, since = SAID.search(sentence), max((each for each in trace.rounds if each <= tick), default=-1)
        for text in tests_named(trace, step):
            if (tick, text) in real and bool(real[tick, text]) != ("true" in said.groups()[1:]):
                yield f"step {step} says {sentence}, but {text} is {real[tick, text]}"
        facts = {
            "outside": lambda: not board.inside(cell) or scene_at(trace, step).grids[0].fills[cell] == VOID,  # noqa: B023
            "wall": lambda: board.inside(cell) and not board.is_floor(cell),  # noqa: B023
            "seen": lambda: any(since <= entries.joined[e] < tick for e in at[cell]),  # noqa: B023
        }
        if event == "join" and tick > entries.taken[trace.steps.child[step]]:
            yield f"step {step} says {sentence}, but it has been taken"
        if event in facts and not facts[event]():
            yield f"step {step} says {sentence}"
        layers = joins[trace.steps.entry[step], cell]
        if event == "refused" and (trace.steps.layer[step] in layers if "this test" in sentence else layers):
            yield f"step {step} says {sentence}, but that cell joins"

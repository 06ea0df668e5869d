"""Recording a learner's function"""

import io
import threading
from contextlib import suppress
from functools import partial

import psutil
import pysnooper
import snoop
from solver import textbook
from styles import dict_and_helper, guards_and_flags, heap, waves_and_a_set
from timing import row, seconds

import mazelab

STYLES = {
    "textbook loop": textbook,
    "a dict and a helper for bounds": dict_and_helper,
    "guards and flags": guards_and_flags,
    "waves and a set": waves_and_a_set,
    "a heap": heap,
}


def peak_megabytes(work):
    """The most that this process grows, plus all that its children hold, while the work is done."""
    me, done, peak = psutil.Process(), threading.Event(), 0
    before = me.memory_info().rss

    def sample():
        nonlocal peak
        while not done.wait(0.005):
            with suppress(psutil.Error):
                peak = max(peak, sum(process.memory_info().rss for process in (me, *me.children())) - before)

    threading.Thread(target=sample).start()
    work()
    done.set()
    return peak / 1e6


def run():
    rooms = {side: [[1] * side for _ in range(side)] for side in (5, 50, 100)}
    snooper = snoop.Config(out=io.StringIO(), color=False).snoop
    mazelab.watch(textbook, rooms[5])
    row("`watch`, open 5×5", seconds(partial(mazelab.watch, textbook, rooms[5])))
    for style, solve in STYLES.items():
        row(
            f"`watch`, open 50×50, {style}",
            seconds(partial(mazelab.watch, solve, rooms[50]), 15),
            snoop=seconds(partial(snooper(solve), rooms[50]), 1),
            PySnooper=seconds(partial(pysnooper.snoop(io.StringIO())(solve), rooms[50]), 1),
        )
    for style, solve in STYLES.items():
        largest = partial(mazelab.watch, solve, rooms[100])
        row(f"`watch`, open 100×100, {style}", seconds(largest, 5))
        row("the same, memory", f"{peak_megabytes(largest):.0f} MB")

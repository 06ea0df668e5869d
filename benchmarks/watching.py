"""Recording a learner's function"""

import io
import threading
from contextlib import suppress
from functools import partial

import psutil
import pysnooper
import snoop
from solver import textbook
from timing import row, seconds

import mazelab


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
    row(
        "`watch`, open 50×50",
        seconds(partial(mazelab.watch, textbook, rooms[50]), 15),
        snoop=seconds(partial(snooper(textbook), rooms[50]), 1),
        PySnooper=seconds(partial(pysnooper.snoop(io.StringIO())(textbook), rooms[50]), 1),
    )
    largest = partial(mazelab.watch, textbook, rooms[100])
    row("`watch`, open 100×100", seconds(largest, 3))
    row("the same, memory", f"{peak_megabytes(largest):.0f} MB")

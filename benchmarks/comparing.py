"""Any problem"""

import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path
from time import perf_counter

from timing import row, seconds, show

import mazelab
from mazelab.comparing.pair import Pair
from mazelab.submission.own import program_of

TESTS = Path(__file__).parents[1] / "tests"
PROGRAMS = TESTS / "own_programs"


def stress_script(path, text):
    """What people write for themselves: start both programs on each input."""
    for _ in range(2):
        subprocess.run([sys.executable, path], input=text, capture_output=True, text=True, check=True)


def run():
    sys.path.append(str(TESTS))
    from test_compare import SLIPS

    watching, finding, fixing = [], [], []
    for name, slip in SLIPS.items():
        path, sample = PROGRAMS / f"{name}.py", PROGRAMS / f"{name}.txt"
        watching.append(seconds(partial(mazelab.watch, path, sample), 3))
        began = perf_counter()
        report = mazelab.compare(path.read_text().replace(*slip), path, sample)
        finding.append(perf_counter() - began)
        if report.fix:
            fixing.append(perf_counter() - began)
    for work, times in {"`watch`": watching, "`compare`": finding, "`compare` and its fix": fixing}.items():
        row(
            f"{work}, {len(times)} programs",
            f"median {show(statistics.median(times))}, worst {show(max(times))}",
        )
    path, text = PROGRAMS / "sinking.py", (PROGRAMS / "sinking.txt").read_text()
    row("`compare`, no difference", seconds(partial(mazelab.compare, path, path, text), 3))
    program, _ = program_of(path, None)
    with Pair(program, program, depth=1000) as pair:
        both = seconds(partial(pair.quickly, pair.job(text, ())), 200)
    row("both programs on one input", both, a_stress_script=seconds(partial(stress_script, path, text), 20))
    script = mazelab.problem("maze-stdin").solution
    row(
        "`watch`, open 100×100 as text",
        seconds(partial(mazelab.watch, script, "100 100\n" + ("1" * 100 + "\n") * 100), 3),
    )

"""Checking"""

import statistics
from collections import defaultdict
from pathlib import Path
from time import perf_counter

from timing import row, show

import mazelab

PROGRAMS = Path(__file__).parents[1] / "tests" / "programs"


def run():
    times = defaultdict(list)
    for path in [*sorted(PROGRAMS.glob("maze*/*.py")), *sorted(PROGRAMS.glob("ladder/*/right_*.py"))]:
        began = perf_counter()
        verdict = mazelab.check(path, path.parent.name).verdict
        kind = {"passed": "right", "too-slow": "slow"}.get(verdict, "wrong")
        times[f"{kind} {'part two' if 'ladder' in path.parts else 'maze'}"].append(perf_counter() - began)
    for kind, each in times.items():
        row(
            f"`check`, {len(each)} {kind} programs",
            f"median {show(statistics.median(each))}, worst {show(max(each))}",
        )

"""Measuring, and printing a row."""

import statistics
import subprocess
import sys
import time


def seconds(work, repeats=5):
    """The median of several runs."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def in_new_process(code):
    """The number that this code prints."""
    return float(subprocess.check_output([sys.executable, "-c", code]))


def show(time):
    return f"{time:.2f} s" if time >= 1 else f"{time * 1000:.3g} ms"


def row(work, ours, **peers):
    """The ratio is against the fastest peer."""
    theirs = ", ".join(f"{name.replace('_', ' ')} {show(time)}" for name, time in peers.items())
    ratio = f"{min(peers.values()) / ours:.1f}" if peers else ""
    print(f"| {work} | {show(ours) if isinstance(ours, float) else ours} | {theirs} | {ratio} |", flush=True)

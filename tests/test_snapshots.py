"""What the player makes of each of tests/programs on one input, held to what was stored.

After a change that is meant to show, run `python tests/test_snapshots.py`, and read the difference.
"""

import json
from pathlib import Path

import pytest

import mazelab

HERE = Path(__file__).parent
STORED = HERE / "snapshots.json"
PROGRAMS = {f"{path.parent.name}/{path.stem}": path for path in sorted(HERE.glob("programs/**/*.py"))}
LETTERS = {
    "take": "T",
    "join": "+",
    "outside": "o",
    "wall": "w",
    "seen": "s",
    "refused": "r",
    "stop": "!",
    "line": "",
}


def snapshot(path):
    problem = mazelab.problem(path.parent.name)
    trace = mazelab.watch(path, problem.write(problem.examples[0]), problem.name).trace
    return {
        "strips": ", ".join(f"{lane.kind} {lane.name}" for lane in trace.lanes),
        "arrays": ", ".join(title for array in trace.arrays for title in array.layers),
        "visits": " ".join(f"{y},{x}" for y, x in trace.visits[:16]),
        "steps": "".join(LETTERS.get(trace.event(step), ".") for step in range(min(len(trace), 80))),
    }


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_trace_is_as_stored(name):
    assert snapshot(PROGRAMS[name]) == json.loads(STORED.read_bytes())[name]


if __name__ == "__main__":
    snapshots = {name: snapshot(path) for name, path in PROGRAMS.items()}
    STORED.write_text(json.dumps(snapshots, indent=1) + "\n")

"""The Log is plain data, it is as docs/log.md says, and the hooks change nothing that a program does."""

import ast
import pickletools
import re
from pathlib import Path

import pytest

import mazelab
from mazelab.log import Action, Ref
from mazelab.running.program import LOG, Job
from mazelab.running.python.runner import PythonRunner
from mazelab.running.python.source import from_source

ROOT = Path(__file__).parents[1]
JOB = Job(limit=100_000, seconds=5, memory=10**9)
LAYERS = ["log", "running", "inference", "problems", "submission", "judge", "widgets", "notebook"]


def recorded(source):
    """No problem is needed."""
    with PythonRunner(from_source("mine.py", source, (), None, 0)) as runner:
        return *runner.record(JOB), (runner.folder / LOG).read_bytes()


def written_out(log):
    """A line for each row, with sites and values looked up."""

    def word(name, number):
        if name == "site":
            return f"`{log.text(log.sites[number].span).splitlines()[0]}`"
        if name in ("value", "key", "place", "left", "right"):
            return (
                f"box {log.values[number].box}"
                if type(log.values[number]) is Ref
                else repr(log.values[number])
            )
        return Action(number).name if name == "action" else str(number)

    for name in ("lines", "returns", "sets", "reads", "tests", "changes"):
        table = getattr(log, name)
        yield f"{name}: {', '.join(table._fields)}"
        yield from ("  " + "  ".join(map(word, table._fields, row)) for row in zip(*table, strict=True))
    yield "contents: tick, box, items, is_last"
    yield from (f"  {c.tick}  {c.box}  {[log.values[n] for n in c.items]}  {c.is_last}" for c in log.contents)
    yield from ("boxes: kind, name", *(f"  {box.kind}  {box.name}" for box in log.boxes))
    yield from ("prints: tick, text", *(f"  {part.tick}  {part.text!r}" for part in log.prints))


def test_the_manual_shows_the_whole_log():
    program, shown = re.findall(r"```\w+\n(.*?)```", (ROOT / "docs" / "log.md").read_text("utf-8"), re.DOTALL)
    assert "\n".join(written_out(recorded(program)[1])) == shown.strip()


def test_no_object_of_the_program_is_in_it():
    source = (
        "class Node:\n    def __init__(self): self.at = 2, 3\nline = [Node(), {1: Node}]\n"
        "line.append(line[0])\nseen = {line[0]}"
    )
    _, log, data = recorded(source)
    assert (2, 3) in log.values
    texts = {argument for _, argument, _ in pickletools.genops(data) if isinstance(argument, str)}
    assert not texts & {"__main__", "solution"}


@pytest.mark.parametrize("death", ["os._exit(3)", "os.abort()"])
def test_it_outlives_the_program(death):
    outcome, log, _ = recorded(f"import os\nfor i in range(15_000):\n    last = i\n{death}\nprint('never')")
    assert outcome.fault == "died"
    assert (log.sites[log.lines.site[-1]].line, log.values[log.sets.value[-1]]) == (4, 14_999)


@pytest.mark.parametrize(
    "source",
    [
        "def f(n):\n    print(n)\n    return n\n"
        "if f(1) < f(0) < f(5) or f(2) < f(3) <= f(3) != f(4): print('yes')",
        "def f(a): return a or [7] and 'x'\n"
        "print(f(0), f(2), [n for n in range(6) if not n % 2 if 0 < n < 9])",
        "a = [[1, 2], [3, 4]]\na[0][:], a[1][0] = [5], 6\ndel a[0][0], a[1][:1]\na[1][-1] += 1\nprint(a)",
        "import heapq\nh = [3, 1]\nheapq.heapify(h)\nheapq.heappush(h, 0)\nh.insert(9, 4)\n"
        "print(h.pop(1), h.remove(4), h)",
        "d = {}\nd.setdefault((1, 2), []).append(3)\n"
        "print(d.get((1, 2)), d.get(5, 6), d.pop((1, 2)), 1 in d)",
        "s = {1}\ns.add(1)\ns.discard(5)\ns |= {2}\ns -= {1}\nprint(s.pop(), s)",
        "import numpy as np\na = np.zeros((2, 2), int)\na[0, 1] = 3\na[1][0] = 2\na[a == 0] = 1\n"
        "def f(): return a > 1\nprint(f().sum(), a[0, 1] > 2 and 'big')",
        "é = '한'; n = float('nan')\nif é == '한' and not n < 1 < 2: print(é if n != n else 0)",
        "for n in []: pass\nelse: print('else')\nwhile (n := 0) < 0 <= 1: pass\nelse: print(n)",
        "class A:\n    def __bool__(self): print('asked'); return True\n"
        "    def get(self): return 1\nif A(): print(A().get())",
    ],
)
def test_a_program_prints_what_it_would_without_hooks(source, capsys):
    exec(source, {})
    outcome, _, _ = recorded(source)
    assert (outcome.fault, outcome.answer) == (None, capsys.readouterr().out)


def test_imports_point_downward():
    for number, layer in enumerate(LAYERS):
        home = Path(mazelab.__file__).parent
        for path in [*home.glob(f"{layer}/**/*.py"), *home.glob(f"{layer}.py")]:
            nodes = [
                node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.ImportFrom)
            ]
            used = {
                f"{node.module}.{alias.name}".split(".")[1]
                for node in nodes
                for alias in node.names
                if "mazelab" in node.module
            }
            assert not used & {*LAYERS[number + 1 :], *(["running"] if layer == "inference" else [])}, path

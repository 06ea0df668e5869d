"""A program behaves under `check` and `watch` as it does under plain `python`."""

import subprocess
import sys

import pytest

from mazelab import check, watch
from mazelab.errors import CodeError

FAST_OUTPUT = """
import os, sys
class Output:
    def __init__(self, file):
        self.number, self.parts, self.is_output = file.fileno(), [], "r" not in file.mode
    def write(self, text):
        self.parts.append(text * self.is_output)
    def flush(self):
        os.write(self.number, "".join(self.parts).encode())
        self.parts.clear()
sys.stdout = Output(sys.stdout)
"""
PRELUDES = {
    "a kept open(0)": "input = open(0).readline",
    "a raw file": "import io; input = io.TextIOWrapper(io.FileIO(0)).readline",
    "fdopen": "import os; input = os.fdopen(0).readline",
    "a kept open(1)": "import functools; print = functools.partial(print, file=open(1, 'w'))",
    "the original streams": "import sys; sys.stdin, sys.stdout = sys.__stdin__, sys.__stdout__",
    "streams wrapped again": "import io, sys\n"
    "sys.stdin, sys.stdout = io.TextIOWrapper(sys.stdin.detach()), io.TextIOWrapper(sys.stdout.detach())",
    "a buffered class": FAST_OUTPUT,
    "fileinput": "import fileinput; input = fileinput.input().readline",
    "atexit": "import atexit, io, sys; sys.stdout = kept = io.StringIO()\n"
    "atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))",
}


@pytest.mark.parametrize("name", PRELUDES)
def test_a_script_that_python_runs_passes_and_plays(script, name):
    code, maze = f"{PRELUDES[name]}\n{script}", "2 2\n11\n01\n"
    assert subprocess.check_output([sys.executable, "-c", code], input=maze, text=True) == "3\n"
    assert check(code).verdict == "passed"
    assert watch(code, maze).trace.answer == "3\n"


@pytest.mark.parametrize(("depth", "verdict"), [(59, "passed"), (62, "crashed")])
def test_a_recursion_limit_that_only_just_suffices_is_enough(script, depth, verdict):
    code = f"import sys; sys.setrecursionlimit(61)\ndef down(n): return n and down(n - 1)\ndown({depth})\n"
    assert (subprocess.run([sys.executable, "-c", code], check=False).returncode == 0) == (
        verdict == "passed"
    )
    assert check(code + script).verdict == verdict


def test_a_files_own_tests_may_end_it_once_its_function_is_there(model):
    assert check(f"{model}\nimport unittest\nunittest.main()").verdict == "passed"
    assert "called exit() at line 1" in check(f"raise SystemExit\n{model}").summary


@pytest.mark.parametrize("alias", ["sys.stdin.readline", "lambda: sys.stdin.readline().strip()"])
def test_a_function_under_an_unused_input_is_a_function(model, alias):
    report = check(f"import sys\ninput = {alias}\n{model}")
    assert (report.problem, report.verdict) == ("maze", "passed")


@pytest.mark.parametrize(("encoding", "first"), [("utf-8-sig", ""), ("cp949", "# coding: cp949\n")])
def test_a_file_is_decoded_as_python_decodes_it(tmp_path, script, encoding, first):
    path = tmp_path / "my solution.py"
    path.write_bytes(f"{first}assert len('미로') == 2\n{script}".replace("\n", "\r\n").encode(encoding))
    assert check(path).verdict == "passed"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp949"])
def test_a_file_that_python_would_refuse_is_refused(tmp_path, script, encoding):
    path = tmp_path / "mine.py"
    path.write_bytes(f"{script}\n# 미로 탐색\n".encode(encoding))
    with pytest.raises(CodeError, match="save it as UTF-8"):
        check(path)


def test_a_pasted_fence_is_named_only_if_it_is_the_cause(model):
    assert "code fence" in check(f"```python\n{model}\n```\n").explanation
    assert check(f"```python\n{model}\n(\n```\n").explanation == ""


@pytest.mark.parametrize("form", ["{} {}", "{:3}  {}", "{}: {}", "{:2} | {}", "{}\t{}"])
def test_pasted_line_numbers_are_named(model, form):
    code = "\n".join(form.format(*pair) for pair in enumerate(model.splitlines(), 1))
    assert "line numbers" in check(code).explanation

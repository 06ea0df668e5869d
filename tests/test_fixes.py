"""`report.fix`: a small change that passes every case, and how it is shown."""

import ast
from collections import deque
from importlib import import_module
from pathlib import Path

import pytest

import mazelab
from mazelab import check
from mazelab.notebook.display import report_html
from mazelab.repair import all_edits
from mazelab.repair.diff import diff, lines_changed
from mazelab.repair.draft import Draft
from mazelab.repair.edits import Facts

PROGRAMS = Path(__file__).parent / "programs"
MOVES = (0, 1), (0, -1), (1, 0), (-1, 0)


def takes_the_newest(maze):
    queue, seen = deque([(0, 0, 1)]), {(0, 0)}
    while queue:
        y, x, distance = queue.pop()
        if (y, x) == (len(maze) - 1, len(maze[0]) - 1):
            return distance
        for ny, nx in ((y + dy, x + dx) for dy, dx in MOVES):
            if 0 <= ny < len(maze) and 0 <= nx < len(maze[0]) and maze[ny][nx] and (ny, nx) not in seen:
                seen.add((ny, nx))
                queue.append((ny, nx, distance + 1))
    return -1


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("maze", "popleft", "pop"),
        ("maze", "0 <= ny < n and 0 <= nx < m", "0 <= ny <= n and 0 <= nx <= m"),
        ("maze", "0 <= ny < n and 0 <= nx < m", "ny < n and nx < m"),
        ("maze", "[[0] * m for _ in range(n)]", "[[0] * m] * n"),
        ("maze", "nx < m", "nx < n"),
        ("maze", "x + dx[i]", "x + dy[i]"),
        ("maze", "    return -1", "        return -1"),
        ("maze", "    return -1\n", ""),
        ("maze", "== 1 and", "== 1 or"),
        ("maze", "dist[ny][nx] = ", "dist[ny][nx] == "),
        ("maze-stdin", "n, m = ", "m, n = "),
        ("maze-stdin", "print(dist[n", "print(maze)\nprint(dist[n"),
        ("maze-stdin", "dist[0][0] = 1", "dist[0][0] = 0"),
        ("diagonal", "range(8)", "range(4)"),
        ("fewest-walls", "appendleft", "append"),
        ("islands", "areas, default=0", "areas"),
        ("route", '"NO"', '"No"'),
        ("count-floor", "+= 1", "=+ 1"),
        ("walk-back", "cells[::-1]", "cells"),
        ("in-bounds", "x < m", "x <= m"),
    ],
)
def test_the_fix_undoes_the_slip(slip, name, old, new):
    assert slip(name, old, new).fix == mazelab.problem(name).solution


@pytest.mark.parametrize(
    "name",
    [
        "maze/wrong_marks-on-pop__flags_carry_distance",
        "maze/wrong_no-visited__flags_never_set",
        "maze/wrong_unnamed__infinity_too_small",
        "maze-stdin/wrong_reads-a-file__module_level_strings",
        "maze-stdin/wrong_input-parsing__readline_newline_kept",
        "maze-stdin/wrong_text-vs-number__text_zero_is_true",
    ],
)
def test_a_known_repair_passes_and_is_small(name, monkeypatch):
    monkeypatch.setattr(import_module("mazelab.judge.check"), "IN_ALL", 60)  # enough for a slow machine
    monkeypatch.setattr("mazelab.judge.fix.SEARCHING", 30)
    path = PROGRAMS / f"{name}.py"
    fix = check(path, path.parent.name).fix
    assert check(fix, path.parent.name).verdict == "passed"
    assert 1 <= lines_changed(path.read_text(encoding="utf-8-sig"), fix) <= 5


def test_an_edit_that_passes_only_small_cases_is_not_offered(model):
    two_slips = model.replace("popleft", "pop").replace(
        "return dist[y][x]", "return dist[y][x] % len(range(999))"
    )
    report = check(two_slips)
    assert report.mistake == "depth-first"
    assert report.fix is None


def test_a_statement_is_removed_and_not_disabled(script):
    assert (
        check(script.replace("    for i in", "    if y == n - 1:\n        break\n    for i in")).fix == script
    )


def test_no_fix_where_there_is_no_failure_or_no_source(model):
    assert check(model).fix is None
    assert check("def solution(maze) return").fix is None
    assert check(lambda maze: takes_the_newest(maze)).fix is None
    assert check(mazelab.dfs).fix is None


def test_a_live_function_is_fixed_in_its_own_source():
    source = Path(__file__).read_text(encoding="utf-8")
    assert check(takes_the_newest).fix == source.replace("queue.pop()", "queue.popleft()", 1)


def test_a_trial_edit_changes_no_file(model, tmp_path):
    """The learner's own code never reaches that line, but an edit of the test above it does."""
    precious = tmp_path / "precious"
    precious.write_text("work")
    harm = f"    if n < 0:\n        open({str(precious)!r}, 'w')\n    dist = "
    hopeless = model.replace("    dist = ", harm, 1).replace("dist[y][x]\n", "abs(dist[y][x]) ** 2 * 7\n")
    assert check(hopeless).fix is None
    assert precious.read_text() == "work"


def test_the_fix_is_folded_and_stays_text(model):
    report = check(model.replace("popleft()", "pop()  # <b>"))
    assert "popleft()  #" not in repr(report) + report_html(report)
    html = report_html(report, with_fix=True)
    assert (
        html.index("depth-first")
        < html.index('<details class="ml-fix"')
        < html.index("popleft()  # &lt;b&gt;")
    )
    assert [text for _, text in report.shown_fix()] == [
        "   12 | while queue:",
        "-  13 |     y, x = queue.pop()  # <b>",
        "+     |     y, x = queue.popleft()  # <b>",
        "   14 |     if (y, x) == (n - 1, m - 1):",
    ]


def test_a_diff_marks_its_gaps():
    old = "".join(f"line {number}\n" for number in range(1, 10))
    new = old.replace("line 1\n", "").replace("line 8", "other")
    assert "".join(row.sign for row in diff(old, new)) == "- … -+ "
    assert lines_changed(old, new) == 2


@pytest.mark.parametrize("path", sorted(PROGRAMS.glob("**/right_*.py"))[::3], ids=lambda path: path.stem)
def test_edits_can_be_made_of_any_style_and_most_are_python(path):
    facts = Facts(-1, ("NO",), ("0", "1"), MOVES, "name 'dx' is not defined; recursion", 100)
    draft = Draft(path.name, path.read_text(encoding="utf-8-sig"), facts)
    texts = [draft.apply(edit) for edit in all_edits(draft)][::20]
    assert sum(map(is_python, texts)) > 0.8 * len(texts) > 0


def is_python(text):
    try:
        return bool(ast.parse(text))
    except SyntaxError:
        return False

"""`compare`: a slip is found from the sample alone, and the report says no more than it knows."""

from pathlib import Path
from random import Random
from statistics import median

import pytest

import mazelab
from mazelab import compare
from mazelab.errors import CodeError, InputError
from mazelab.formats import from_text
from mazelab.formats.format import Block
from mazelab.formats.making import Maker
from mazelab.formats.varying import vary
from mazelab.formats.winding import with_corridors
from mazelab.notebook.display import report_html
from mazelab.widgets.player import replay_of

PROGRAMS = Path(__file__).parent / "own_programs"
SLIPS = {
    "regions_from_cells": ("0 <= ny < h", "0 < ny < h"),
    "padded_letters": (", (y - 1, x):", ":"),
    "floors": ("(0, 0, -1)", "(0, 0, 1)"),
    "slides": ("popleft", "pop"),
    "sinking": ("most = max(most, count)", "most = count"),
    "two_dams": ("(y, x - 1), ", ""),
    "calls_first": ("(y + 1, x)", "(y + 1, x + 1)"),
    "numbers": ("now - 1,", "now - 2,"),
    "words": ("== 1", "<= 2"),
    "roads": ("    roads[b].append((a, length))\n", ""),
}


def source(name):
    return (PROGRAMS / f"{name}.py").read_text()


def with_slip(name, old, new):
    assert old in source(name)
    return compare(source(name).replace(old, new), source(name), PROGRAMS / f"{name}.txt")


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_found_on_an_input_that_shows_it(name):
    report = with_slip(name, *SLIPS[name])
    mine, theirs = (
        mazelab.watch(code, report.input).trace.answer
        for code in (source(name).replace(*SLIPS[name]), source(name))
    )
    assert report.verdict == "different" and mine != theirs
    assert str(report.expected) == str(theirs).strip()
    assert "wrong" not in repr(report).lower()


def test_the_report_the_two_players_and_the_fix(script):
    report = compare(script.replace("0 <= ny < n", "0 < ny < n"), script, "3 4\n1011\n1010\n1111\n")
    assert (report.input, report.got, report.expected) == ("2 2\n11\n01\n", "0", "3")
    assert report.explanation.startswith("The reference's search goes on from (0, 0) to (0, 1), and yours")
    assert "a grid of `0` and `1`. As in the samples, the first cell is `1`" in report.assumed
    player = replay_of(report)
    said = [
        trace.sentence(player.step - delay) for trace, delay in zip(player.traces, player.delays, strict=True)
    ]
    assert said == [
        "(0, 1) is refused: `0 < ny` is false, since 0 is not less than 0",
        "(0, 1) joins the queue at distance 2",
    ]
    assert report.fix == script
    assert "after which they agree" in report_html(report, with_fix=True)


def test_two_right_programs_in_different_styles_agree():
    programs = Path(__file__).parent / "programs" / "maze-stdin"
    one, other = sorted(programs.glob("right_*.py"))[:2]
    report = compare(one, other, "\ufeff\r\n2 3\r\n110 \r\n011\r\n\r\n")
    assert (report.verdict, report.input, report.fix) == ("same", None, None)


def test_equal_sizes_are_settled_by_what_the_reference_can_read():
    spread = mazelab.problem("spread").solution
    assert (
        "the number of columns and the number of rows"
        in compare("print(7)", spread, "2 2\n1 0\n0 -1\n").assumed
    )
    square = "n, k = map(int, input().split())\nprint([input()[n - 1] for _ in range(n)])"
    assert "the side and the 2nd number" in compare("print(7)", square, "3 3\n101\n111\n011\n").assumed


def test_an_indented_sample_and_a_small_one_with_a_border():
    count = "n, m = map(int, input().split())\nprint(sum(input().count('9') for _ in range(n)))"
    report = compare("print(7)", count, "\n    3 5\n    0 0 0 0 0\n    0 9 9 9 0\n    0 0 0 0 0\n    ")
    assert "the number of rows" in report.assumed and "the border is all `0`" in report.assumed


def test_a_region_that_is_cut_in_two_is_where_they_part():
    report = with_slip("calls_first", "(y, x - 1), ", "")
    assert report.explanation.startswith("The reference's search goes on from")


def test_an_input_beyond_the_samples_says_so():
    reference = "a, b = map(int, input().split())\nprint(abs(a - b))"
    report = compare(reference.replace("abs(a - b)", "b - a"), reference, "5 17")
    assert "This goes beyond the samples" in report.summary


def test_inputs_on_which_the_reference_crashes_are_skipped():
    reference = "a, b = map(int, input().split())\nassert a % 2\nprint(a + b)"
    assert compare(reference.replace("assert a % 2", "a |= 1"), reference, "5 17").verdict == "same"


def test_an_endless_loop_and_a_syntax_error_are_differences():
    assert "still running" in with_slip("sinking", "seen[ny][nx] = True", "pass").summary
    assert "SyntaxError at line 1" in compare("print(", source("numbers"), "3 11").summary


def test_a_function_that_changes_its_grid_and_one_that_lists_cells():
    flip = "def solution(grid):\n    grid[0][0] = 1 - grid[0][0]"
    assert "leaves `[[" in compare(flip.replace("1 - ", ""), flip, ([[1, 0, 1], [0, 1, 1]],)).summary
    cells = "def solution(g):\n    return [[y, x] for y, row in enumerate(g) for x, c in enumerate(row) if c]"
    assert compare(cells.replace("[y, x]", "(y, x)") + "[::-1]", cells, "[[1,0,1],[0,1,1]]").verdict == "same"


@pytest.mark.parametrize(
    ("mine", "reference", "sample", "error", "says"),
    [
        ("print(1)", "print(1 // 0)", "1", CodeError, "on sample 1 it raised ZeroDivisionError"),
        ("print(1)", "pass", "1", CodeError, "prints nothing"),
        ("print(1)", "print(1)", "1 " * 20_000, InputError, "20,000 characters"),
        ("print(1)", "print(1)", "", InputError, "a sample is the text"),
        (
            "print(1)",
            "print(1)",
            "".join(f"{n} " * n + "\n" for n in range(1, 12)),
            InputError,
            "cannot work out",
        ),
        ("def solution(a): return 1", "print(input())", "1", CodeError, "of one kind"),
    ],
    ids=range(6),
)
def test_refusals(mine, reference, sample, error, says):
    with pytest.raises(error, match=says):
        compare(mine, reference, sample)


def test_what_a_program_prints_stays_text():
    html = report_html(compare("print('<img src=x>')", "print(input())", "<b>"))
    assert "<img" not in html and "<b><" not in html and "&lt;b&gt;" in html


WALK = """
n = int(input())
rows = [input() for _ in range(n)]
y, x = 1, 1
for _ in range(3):
    y, x = y + "UND".find(rows[y][x]) - 1, x
    {}
print(rows[y][x])
"""
FIND = """
n, m = map(int, input().split())
rows = [input().split() for _ in range(n)]
for y in {}:
    for x in range(m):
        if rows[y][x] == "7":
            start = y, x
print(start)
"""


@pytest.mark.parametrize(
    ("code", "one", "other", "sample"),
    [
        (WALK, "y = max(y, 0)", "pass", "3\nNDN\nDUD\nUNU"),  # the reference steps off the top
        (FIND, "reversed(range(n))", "range(n)", "2 3\n1 2 7\n4 5 5"),  # it forgets one of two sevens
    ],
)
def test_an_answer_is_not_trusted_if_the_reference_acts_as_on_no_sample(code, one, other, sample):
    assert compare(code.format(one), code.format(other), sample).verdict == "same"


def test_fractions_need_only_be_close():
    reference = "a, b = map(int, input().split())\nprint(a / 10 + b / 10)"
    assert compare(reference.replace("a / 10 + b / 10", "(a + b) / 10"), reference, "1 2").verdict == "same"
    assert compare(reference.replace("b / 10", "b / 11"), reference, "1 2").verdict == "different"


def test_equal_numbers_that_the_reference_leaves_open_are_settled_by_what_both_read():
    reading = "n, bonus = map(int, input().split())\nprizes = list(map(int, input().split()))\n"
    mine, theirs = "print(bonus + sum(prizes[k] for k in range(n)))", "print(bonus + sum(prizes))"
    for header in "n, bonus", "bonus, n":
        code = reading.replace("n, bonus", header)
        assert compare(code + mine, code + theirs, "3 3\n50 70 20\n").verdict == "same"


def test_words_that_are_found_may_come_in_any_order():
    code = "def solution(board, words):\n    return [word for word in words if word[0] in board[0]]"
    sample = [["a", "b"], ["c", "d"]], ["ab", "bdc", "cab"]
    report = compare(code + "[::-1]", code, sample)
    assert report.verdict == "same" and "in any order" in report.assumed
    assert compare(code.replace("word[0]", "word[-1]"), code, sample).verdict == "different"


def test_a_start_is_never_made_the_goal_unless_a_sample_does_so():
    reading = "import sys\n*_, y, x, b, a = sys.stdin.read().split()\n"
    mine, theirs = reading + "print(int((y, x) == (b, a)))", reading + "print(0)"
    assert compare(mine, theirs, "3 4\n....\n.##.\n....\n1 2 3 4\n").verdict == "same"


def test_nodes_that_count_from_one_are_not_shrunk_to_zero():
    report = with_slip("roads", *SLIPS["roads"])
    assert "0" not in report.input.split()[2:]


def test_a_slip_that_needs_a_winding_slope_is_found(monkeypatch):
    monkeypatch.setattr("mazelab.comparing.seeking.LIKE", 10)  # so that a busy machine gets as far
    right = (
        "def solution(heights):\n"
        "    def routes(y, x):\n"
        "        if (y, x) == (len(heights) - 1, len(heights[0]) - 1):\n"
        "            return 1\n"
        "        near = (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)\n"
        "        inside = [(a, b) for a, b in near if 0 <= a < len(heights) and 0 <= b < len(heights[0])]\n"
        "        return sum(routes(a, b) for a, b in inside if heights[a][b] < heights[y][x])\n"
        "    return routes(0, 0)\n"
    )
    sample = "heights = [[90, 81, 72, 63], [54, 45, 36, 27], [18, 19, 17, 11]]"
    report = compare(right.replace(", (y - 1, x)", ""), right, sample)
    assert report.verdict == "different" and report.got < report.expected


def maker_of(*samples):
    guess = from_text.guesses(list(samples))[0]
    return Maker(guess.format, guess.samples)


def test_corridors_wind_far_more_than_chance_would_have_it():
    blank, random = Block((1, 10, 10), (0,) * 100), Random(0)
    grids = [with_corridors(blank, {1: 1000, 0: 1}, random).rows() for _ in range(20)]
    farthest = [
        mazelab.bfs(mazelab.Maze(rows)).dist.max() for rows in grids if rows[0][0] == rows[-1][-1] == 1
    ]
    assert len(farthest) > 5 and median(farthest) > 24  # with no walls it would be 19


@pytest.mark.parametrize(
    ("samples", "says", "is_firm"),
    [
        (
            ["4 5\n9 8\n8 9\n00000\n10010\n00110\n00001\n"],
            "the 3rd number and the 4th number are not the same as the next two",
            True,
        ),
        (["3 3\n201\n003\n045\n", "3 3\n003\n214\n005\n"], "`2` occurs once", True),
        (["4 5\n00000\n01000\n00010\n00000\n"], "the border is all `0`", False),
        (["4 5\n#####\n#...#\n#.#.#\n#####\n"], "the border is all `#`", True),
        (["3 3\n000\n011\n010\n", "1 1\n1\n", "1 3\n001\n"], "the cells of `1` form one group", True),
        (["2 3\n@.a\n#..\n", "2 3\n@..\n.#.\n", "2 3\n@#.\n.a.\n"], "`a` occurs at most once", True),
    ],
)
def test_rules_that_statements_often_promise(samples, says, is_firm):
    assert (says, is_firm) in [(rule.says, rule.is_firm) for rule in maker_of(*samples).rules]


def test_a_last_line_of_numbers_is_not_taken_for_a_list():
    reference = (
        "n, kinds = map(int, input().split())\n"
        "rows = [input().split() for _ in range(n)]\n"
        "wait, y, x = map(int, input().split())\n"
        "print(wait, rows[y - 1][x - 1])\n"
    )
    report = compare("print(7)", reference, "3 3\n1 0 2\n0 0 0\n3 0 0\n2 3 2\n")
    assert "`3`; then a line with the 3rd number, the 4th number and the 5th number." in report.assumed


def test_a_child_differs_from_its_parent_in_one_small_way_and_keeps_the_rules():
    maker = maker_of("3 4\nS..#\n.#..\n#..G\n")
    ((_, _, grid),) = parent = maker.samples[0]
    children = [child for _ in range(200) if (child := vary(maker, parent))]
    changed = {sum(map(str.__ne__, grid.cells, child[0][2].cells)) for child in children}
    assert changed == {0, 1, 2} and not any(map(maker.broken, children))


def test_a_number_goes_down_to_zero_only_if_the_reference_has_a_bound_there():
    reading = "a, b = map(int, input().split())\n"
    mine = reading + "print(b // max(a, 1) + (a == 0))"
    assert compare(mine, reading + "print(b // max(a, 1))", "5 17").verdict == "same"
    bounded = reading + "print(b // max(a, 1) if a >= 0 else 0)"
    assert compare(mine, bounded, "5 17").input.split()[0] == "0"


def test_places_that_count_from_zero_reach_zero_and_never_the_side():
    reading = "n = int(input())\ny, x, b, a = map(int, input().split())\n"
    sample, reference = "7\n6 5 0 1\n", reading + "print(y + x + b + a)"
    assert compare(reading + "print((y % n) + (x % n) + b + (a % n))", reference, sample).verdict == "same"
    assert compare(reading + "print(y + x + b + max(a, 1))", reference, sample).input.split()[-1] == "0"


def test_a_difference_with_no_way_through_is_the_last_resort(script):
    reference, sample = script.replace("print(", "print(-1 if not dist[-1][-1] else "), "2 3\n110\n011\n"
    assert "No sample has the answer -1" in compare(script, reference, sample).summary
    report = compare(script.replace("0 <= ny < n", "0 < ny < n"), reference, sample)
    assert report.verdict == "different" and report.expected != "-1"


def test_none_is_false_only_for_leetcode():
    code = "class Solution:\n    def isOdd(self, a, b):\n        if (a + b) % 2:\n            return True\n"
    reference = code + "        return False\n"
    assert compare(code, reference, "a = 2, b = 4").verdict == "same"
    plain = "def solution(a, b):\n    if (a + b) % 2 == 0:\n        return True\n"
    assert compare(plain, plain + "    return False\n", (1, 4)).verdict == "different"


def test_two_grids_stay_square_if_the_reference_needs_that():
    code = "def solution(a, b):\n    return sum(a[y][x] * b[y][x] for y in range(len(a)) for x in range({}))"
    sample = [[1, 0, 1], [0, 1, 1], [0, 0, 1]], [[0, 1, 1], [1, 1, 0], [0, 1, 1]]
    assert compare(code.format("len(a[0])"), code.format("len(a)"), sample).verdict == "same"


def test_square_samples_hide_no_slip_between_programs_that_measure_a_row():
    code = "def solution(a):\n    n, m = len(a), {}\n    return sum(sum(row[:{}]) for row in a[:n])"
    samples = "[[1, 0], [0, 1]]", "[[1, 1, 0], [0, 1, 1], [1, 0, 0]]"
    reference = code.format("len(a[0])", "m")
    assert "is square" in compare(code.format("len(a[0])", "n"), reference, *samples).summary
    assert compare(code.format("0", "n"), reference, *samples).verdict == "same"


def test_a_class_for_leetcode_may_recurse_as_deep_as_there():
    deep = "class Solution:\n    def add(self, a, b):\n        return self.go(3000) + a + b\n"
    deep += "    def go(self, n):\n        return n and self.go(n - 1)\n"
    plain = "class Solution:\n    def add(self, a, b):\n        return a + b\n"
    assert compare(deep, plain, "a = 2, b = 4").verdict == "same"
    assert mazelab.watch(deep, "a = 2, b = 4").trace.answer == 6


def test_what_a_reference_returns_counts_only_if_its_signature_allows_it():
    flip = "class Solution:\n    def flip(self, grid){}:\n        grid[0][0] = 1 - grid[0][0]\n"
    verdicts = [
        compare(code, code + "        return grid", "grid = [[1, 0, 1], [0, 1, 1]]").verdict
        for code in (flip.format(" -> None"), flip.format(""))
    ]
    assert verdicts == ["same", "different"]


GROUPS = """
def solution(grid):
    sizes = []
    for start in [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]:
        if grid[start[0]][start[1]]:
            grid[start[0]][start[1]], todo = 0, [start]
            sizes.append(0)
            while todo:
                y, x = todo.pop()
                sizes[-1] += 1
                for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    if 0 <= ny < len(grid) and 0 <= nx < len(grid[0]) and grid[ny][nx]:
                        grid[ny][nx] = 0
                        todo.append((ny, nx))
    return len(sizes)
"""


def test_a_corner_is_chance_where_the_reference_may_begin_anywhere():
    mine = GROUPS.replace("sizes = []", "sizes = [] if grid[0][0] else [0]")
    report = compare(mine, GROUPS, "[[1,1,0],[0,0,0],[0,1,1]]", "[[1,0,1],[1,0,1]]")
    assert report.input.startswith("[[0,") and report.got == report.expected + 1
    assert "beyond the samples: in those, the first cell is `1`" in report.summary
    assert "first cell" not in report.assumed


def test_a_corner_is_a_promise_where_the_reference_sets_out_from_it(script):
    mine = script + "\nif maze[-1][-1] in (0, '0'): print('the goal is a wall')"
    assert "maze = " in script
    report = compare(mine, script, "3 4\n1011\n1010\n1111\n")
    assert report.verdict == "same" and "the last cell is `1`" in report.assumed


def test_code_that_is_slow_on_every_input_is_not_called_stuck_on_one():
    reference = "rows = open(0).read().split()[2:]\nprint(sum(row.count('1') for row in rows))"
    slow = reference + "\nfor _ in range(400_000 if len(rows) > 2 else 10**9):\n    pass"
    assert compare(slow, reference, "3 4\n1011\n1010\n1111\n").verdict == "same"

"""`watch` with no problem: how the input reaches the code, and what is found in the run."""

import json
import re
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from mazelab import watch
from mazelab.errors import CodeError, InputError, MazeError
from mazelab.formats.values import read_values
from mazelab.widgets.scene import CURRENT, DONE, GREY, RAMP, SAND, VOID, scene_at

PROGRAMS = Path(__file__).parent / "own_programs"
ECHO = "import sys\nprint(repr(sys.stdin.buffer.read()))"


@cache
def play(name):
    return watch(PROGRAMS / f"{name}.py", PROGRAMS / f"{name}.txt").trace


def sentences(trace):
    return [trace.sentence(step) for step in range(len(trace))]


def symbols(trace, step):
    texts, (rows, cols) = scene_at(trace, step).grids[0].texts, trace.board.shape
    return [" ".join(texts[y, x] for x in range(cols)).strip() for y in range(rows)]


@pytest.mark.parametrize(
    "text", ["3\n101\n111\n011", "17", "2 2\r\n10 \r\n11\r\n\r\n", "\n미로\n", "S.\n#G\n"]
)
@pytest.mark.parametrize("problem", [None, "maze-stdin"])
def test_text_reaches_a_script_byte_for_byte(text, problem):
    assert watch(ECHO, text, problem).trace.answer == f"{text.encode()!r}\n"


@pytest.mark.parametrize(("rows", "text"), [("10/11", "2 2\n10\n11\n"), ("AB/CD/EF", "3 2\nAB\nCD\nEF\n")])
def test_rows_joined_by_slashes_get_a_header(rows, text):
    assert watch(ECHO, rows).trace.answer == f"{text.encode()!r}\n"


@pytest.mark.parametrize("name", ["input.txt", "./data/1012_input.txt", "in.txt"])
def test_a_script_finds_the_text_in_its_input_file(name):
    assert watch(f"import sys\nsys.stdin = open({name!r})\nprint(input())", "5 17").trace.answer == "5 17\n"


@pytest.mark.parametrize(
    "text",
    [
        'grid = [["1","0"]], k = 1',
        'Input: grid = [["1","0"]],\xa0k = 1\n',
        'grid =\n[["1","0"]]\nk =\n1',
        '[["1","0"]]\n1',
        '  grid = [\n    ["1","0"]\n  ], k = 1',
    ],
)
def test_a_function_takes_text_as_leetcode_shows_it(text):
    assert watch("def solution(grid, k):\n    return grid, k", text).trace.answer == ([["1", "0"]], 1)


def test_values_keep_their_texts_and_take_the_words_of_json():
    assert read_values('a = "x = 1, y", b = [true, null], c = (1, 2)') == (
        ["a", "b", "c"],
        ("x = 1, y", [True, None], (1, 2)),
    )


def test_arguments_and_live_code():
    def scaled(grid, k):
        return len(grid) * k

    def main():
        print(int(input()) + 1)

    class Solution:
        def first(self, grid):
            return deque(grid).popleft()  # noqa: F821

    Solution.first.__qualname__ = "Solution.first"
    assert watch(scaled, args=([[1], [2]], 3)).trace.answer == 6
    assert watch(main, "41").trace.answer == "42\n"
    assert watch(Solution, "grid = [[7]]").trace.answer == [7]


def test_a_program_with_its_maze_in_it_needs_no_input(model):
    trace = watch(f"{model}\nprint(solution([[1, 0], [1, 1]]))").trace
    assert (trace.answer, trace.visits, trace.board.labels) == ("3\n", [(0, 0), (1, 0), (1, 1)], ())


@pytest.mark.parametrize(
    ("code", "given", "named", "error", "says"),
    [
        ("print(input())", 3, {}, MazeError, "Write it as '3'"),
        ("print(input())", None, {}, MazeError, "needs an input"),
        ("def solution(a, b): pass", None, {}, MazeError, "needs an input"),
        ("def solution(a, b): pass", "a = [1,, b", {}, InputError, "one value a line"),
        (
            "def solution(a, b): pass",
            "a = 1, b = 2, c = 3",
            {},
            CodeError,
            r"`solution\(a, b\)`.* takes 3 arguments",
        ),
        ("def solution(a): pass", None, {"args": 5}, InputError, "tuple"),
        ("def solution(a): pass", None, {"args": (lambda: 1,)}, CodeError, "cannot be copied"),
        ("def solution(a): pass", None, {"args": ([[0] * 1001] * 1001,)}, MazeError, "1,000,000 cells"),
        ("print(input())", "1" * 8_000_001, {}, MazeError, "too long"),
    ],
    ids=range(9),
)
def test_bad_calls(code, given, named, error, says):
    with pytest.raises(error, match=says):
        watch(code, given, **named)


def test_an_empty_first_line_is_named():
    assert watch("n = int(input())", "\n3\n").trace.ending.endswith("The input begins with an empty line")


@pytest.mark.parametrize("name", [path.stem for path in sorted(PROGRAMS.glob("*.py"))])
def test_nothing_is_invented(name):
    trace = play(name)
    assert trace.lanes and trace.finished and not trace.route
    assert not trace.board or not (trace.board.labels or trace.board.walls)
    assert not any("wall" in sentence or "maze" in sentence for sentence in sentences(trace))


def test_rows_are_a_maze_only_if_the_run_bears_that_out(model):
    islands = (PROGRAMS / "calls_first.py").read_text().replace('"1"', "1")
    plain = dedent(islands.partition("\n")[2]).replace("self, grid: List[List[str]]", "grid")
    assert watch(model, [[1, 0], [1, 1]]).trace.board.labels
    assert not watch(plain, [[1, 0, 1], [0, 0, 1]]).trace.board.labels
    assert not watch(model, [[1, 5], [1, 1]]).trace.board.labels


def test_each_test_case_has_its_own_grid_built_from_cells():
    trace = play("regions_from_cells")
    assert trace.visits == [(0, 0), (0, 1), (1, 3), (0, 0), (2, 1)]
    assert symbols(trace, 0) == ["0 1 0 0", "0 0 0 1", ""]
    assert symbols(trace, trace.searches[2]) == ["0 0", "0 0", "0 1"]
    assert scene_at(trace, trace.searches[2]).grids[0].fills[0, 2] == VOID
    assert "(0, 2) is outside the grid" not in sentences(trace)
    assert "(2, 2) is outside the grid" in sentences(trace)


def test_padding_is_left_out():
    trace = play("padded_letters")
    assert (trace.answer, trace.visits[:3]) == ("2\n", [(0, 0), (0, 1), (1, 1)])
    assert symbols(trace, 0) == ["A A B", "B A B", "B B B"]
    assert scene_at(trace, 0).grids[0].title == "paint, without its padding"


def test_floors():
    trace = play("floors")
    assert trace.visits == [(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 2), (1, 1, 2)]
    assert {"(1, 0, 1) joins the queue at distance 3", "(2, 0, 1) is outside the grid"} <= {*sentences(trace)}
    assert symbols(trace, len(trace) - 1) == ["1 2 -1   -1 3 4", "-1 -1 -1   -1 -1 5"]
    assert repr(trace).startswith("floors.py, 2×2×3:")


def test_slides():
    trace = play("slides")
    assert (trace.answer, trace.visits[:3]) == (3, [(0, 0), (0, 5), (2, 0)])
    assert "(0, 5) joins the queue at distance 1" in sentences(trace)
    grid = scene_at(trace, 3).grids[0]
    assert (grid.fills[0, 0], grid.fills[0, 6], grid.fills[1, 1]) == (CURRENT, GREY, SAND)


def test_a_simulation_that_replaces_its_rows_is_wiped_each_round():
    trace = play("sinking")
    assert (len(trace.searches), len(trace.rounds)) == (5, 2)
    assert [symbols(trace, trace.searches[number]) for number in (0, 1, 3)] == [
        ["3 1 2 2", "1 1 3 1"],
        ["2 0 1 1", "0 0 2 0"],
        ["1 0 0 0", "0 0 1 0"],
    ]
    fills = scene_at(trace, trace.searches[1]).grids[0].fills
    assert not ((fills >= DONE) & (fills < RAMP)).any()
    sunk = (step for step in range(trace.searches[1], len(trace)) if trace.target(step) == (0, 1))
    assert {trace.event(step) for step in sunk} == {"refused"}  # it was seen only in an earlier round


def test_each_try_of_a_brute_force_is_a_search():
    trace = play("two_dams")
    assert (trace.answer, len(trace.searches)) == ("8\n", 45)
    assert symbols(trace, trace.searches[44]) == ["2 0 0 0", "0 0 1 0", "0 0 1 1"]


def test_a_call_that_is_turned_away_is_no_visit_and_no_search():
    trace = play("calls_first")
    assert (trace.answer, trace.visits, len(trace.searches)) == (2, [(0, 0), (0, 1), (1, 2)], 2)


SEARCH = """
from collections import deque
queue, seen = deque([{start}]), set()
while queue and len(seen) < 12:
    item = queue.popleft()
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        {step}
"""
ON_DOTS = """new = item[0] + dy, item[1] + dx
        if room[new[0]][new[1]] == "." and new not in seen: seen.add(new); queue.append(new)"""
ROOM = "room = ['#####', '#...#', '#...#', '#####']\n"


def test_two_pieces_are_a_state_and_no_cell():
    move = "move = lambda y, x, dy, dx: (y, x) if room[y + dy][x + dx] == '#' else (y + dy, x + dx)"
    step = "if (new := move(*item[:2], dy, dx) + move(*item[2:], dy, dx)) not in seen:"
    step += " seen.add(new); queue.append(new)"
    assert watch(ROOM + move + SEARCH.format(start=(1, 1, 2, 3), step=step)).trace.visits[1] == (1, 2, 2, 3)


def test_rows_of_text_in_a_deque_and_a_number_that_only_happens_to_rise():
    step = "y, x = item[0] + dy, item[1] + dx\n        if room[y][x] == '.' and (y, x) not in seen:"
    step += " seen.add((y, x)); queue.append((y, x, item[2] + 1))"
    trace = watch(
        f"import collections\n{ROOM}room = collections.deque(room)"
        + SEARCH.format(start=(1, 1, 50), step=step)
    ).trace
    assert trace.board.shape == (4, 5) and "(1, 2) joins the queue" in sentences(trace)


def test_a_search_that_adds_nothing_is_drawn_where_it_is():
    step = "if room[item[0] + dy][item[1] + dx] == '?': queue.append(item)"
    assert watch(ROOM + SEARCH.format(start=(1, 1, 2), step=step)).trace.visits == [(1, 1)]


def test_a_crash_at_the_first_look_with_one_test_logged():
    code = "g = [[0], [0]]\nq = [(0, 0)]\nwhile q:\n y, x = q.pop()\n if g[y][x + 1]: q.append((y, x))"
    assert "IndexError" in watch(code).trace.ending


def test_the_state_is_what_tells_the_items_apart():
    step = (
        "if (word := item[0] + 'ab'[dy]) not in seen: seen.add(word); queue.append((word, [1, 0][item[1]]))"
    )
    assert watch(SEARCH.format(start=("", 0), step=step)).trace.visits[:3] == ["", "a", "b"]


def test_arguments_go_by_their_names_and_an_output_line_is_left_out():
    assert watch("def f(a, b):\n    return a - b", "Input: b = 1, a = 5\nOutput: 4").trace.answer == 4


def test_code_that_looks_for_the_symbols_of_a_maze_gets_them(model):
    assert watch("input()\nprint(input().index('#'))", "S.#/..G").trace.answer == "2\n"
    assert watch(model, "S.#/..G").trace.answer == 4


def test_a_tree_of_numbers():
    trace = play("numbers")
    assert (trace.board, trace.visits[:4]) == (None, [3, 2, 4, 6])
    scene = scene_at(trace, sentences(trace).index("5 joins the queue at distance 2"))
    assert [[(node.text, node.role) for node in wave.nodes] for wave in scene.waves] == [
        [("3", "DONE")],
        [("2", "DONE"), ("4", "CURRENT"), ("6", "WAITING")],
        [("1", "WAITING"), ("5", "WAITING")],
    ]
    assert [chip.text for chip in scene.strips[0].chips] == ["6", "1", "5"]


def test_words_and_towns():
    assert play("words").visits == ["cold", "cord", "card", "word", "ward", "warm"]
    assert play("roads").visits == [1, 3, 2, 4, 2]
    assert "2 joins the heap again at cost 2" in sentences(play("roads"))


def test_a_wide_wave_is_shown_a_page_at_a_time():
    code = (PROGRAMS / "numbers.py").read_text().replace("100", "5000").replace("101", "5001")
    trace = watch(code, "3 4000").trace
    waves = scene_at(trace, len(trace) - 2).waves
    assert len(waves) == 9 and all(len(wave.nodes) <= 8 for wave in waves)
    assert any(node.role == "CURRENT" for node in waves[-2].nodes) and waves[-1].before > 100


@pytest.mark.parametrize("name", ["floors", "words"])
def test_it_has_a_picture_and_can_be_saved(name):
    player = watch(PROGRAMS / f"{name}.py", PROGRAMS / f"{name}.txt")
    assert player.picture(1) != player.picture(2)
    assert json.loads(json.dumps(player.kept()))["player"]["format"] == 2


def test_a_grid_is_not_cut_down_to_a_chance_likeness_in_the_input():
    code = "input()\n" + ROOM + SEARCH.format(start=(1, 1), step=ON_DOTS)
    assert watch(code, "2 2\n##\n#.\n").trace.board.shape == (4, 5)


def test_a_set_of_cells_reaches_as_far_as_the_search():
    step = "if (new := (item[0] + dy, item[1] + dx)) not in seen and min(new) >= 0 and max(new) < 3:"
    trace = watch(
        SEARCH.format(start=(0, 0), step=step + " seen.add(new); queue.append(new)").replace(
            "set()", "{(0, 0)}"
        )
    ).trace
    assert trace.board.shape == (3, 3) and all(map(trace.board.inside, trace.visits))


def test_assigning_to_setrecursionlimit_does_no_harm():
    assert watch("import sys\nsys.setrecursionlimit = 10**8\nprint(1)").trace.ending == "The code prints 1"


def test_a_time_is_not_taken_for_a_column_where_the_search_only_waits():
    code = """
room, queue = ["##", ".#"], [(1, 0, 0)]
while queue:
    y, x, time = queue.pop(0)
    for ny, nx in (y, x + 1), (y - 1, x), (y - 1, x + 1), (y, x):
        if time < 1 and room[ny][nx] == ".":
            queue.append((ny, nx, time + 1))
"""
    assert [visit[:2] for visit in watch(code).trace.visits] == [(1, 0), (1, 0)]


@pytest.mark.parametrize(
    ("more", "passed", "first"), [("py, px", "y, x", "-1, -1"), ("path", "path + [(ny, nx)]", "[(1, 1)]")]
)
def test_a_call_that_also_gets_its_parent_or_its_path_is_drawn_at_its_cell(more, passed, first):
    code = f"""{ROOM}seen = set()
def walk(y, x, {more}):
    seen.add((y, x))
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1):
        if room[ny][nx] == room[y][x] and (ny, nx) not in seen:
            walk(ny, nx, {passed})
walk(1, 1, {first})
"""
    assert watch(code).trace.visits == [(1, 1), (1, 2), (1, 3), (2, 3), (2, 2), (2, 1)]


@pytest.mark.parametrize("piece", ["[(0, {}), (0, {})]", "{{(0, {}), (0, {})}}"])
def test_a_piece_of_two_cells_is_one_state(piece):
    code = f"""
queue, seen = [({piece.format(0, 1)}, 0)], []
while queue:
    piece, moves = queue.pop(0)
    x = max(piece)[1]
    if x < 3:
        queue.append(({piece.format("x", "x + 1")}, moves + 1))
"""
    assert watch(code).trace.visits == [(0, 0, 0, 1), (0, 1, 0, 2), (0, 2, 0, 3)]


def test_a_list_that_each_call_has_its_own_of_is_not_drawn():
    code = f"""{ROOM}def walk(seen, y, x):
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1):
        if room[ny][nx] == room[y][x] and [ny, nx] not in seen:
            walk(seen + [[ny, nx]], ny, nx)
walk([[1, 1]], 1, 1)
"""
    trace = watch(code).trace
    assert trace.lanes and not trace.arrays


def test_moving_cells_within_a_set_is_no_search():
    code = f"""{ROOM}stones = {{(1, 1), (1, 2)}}
for y, x in sorted(stones):
    stones.remove((y, x))
    if room[y + 1][x] == ".":
        stones.add((y + 1, x))
"""
    assert not watch(code).trace.lanes


FORAGER = """\
field = [list(map(int, input().split())) for _ in range(int(input()))]
dx, dy, n = [1, -1, 0, 0], [0, 0, 1, -1], len(field)
for start in (1, 1), (1, 0):
    field[1][1] = 0
    dist, queue, berries = [[-1] * n for _ in range(n)], [start], []
    dist[start[0]][start[1]] = 0
    while queue:
        y, x = queue.pop(0)
        if field[y][x] == 1:
            berries.append((dist[y][x], y, x))
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < n and field[ny][nx] < 2 and dist[ny][nx] == -1:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
"""


def test_a_table_of_moves_is_not_taken_for_a_tiny_grid_with_the_same_numbers():
    trace = watch(FORAGER, "2\n0 0\n1 9\n").trace
    assert symbols(trace, 0) == ["0 0", "1 0"] and trace.visits[:3] == [(1, 1), (1, 0), (0, 1)]


def test_a_list_of_finds_is_not_taken_for_neighbours():
    said = sentences(watch(FORAGER.replace("(1, 1), (1, 0)", "[(1, 1)]"), "3\n0 0 0\n1 0 0\n0 0 0\n").trace)
    assert "(1, 0) joins the queue at distance 1" in said and not any("== 1`" in each for each in said)


def test_a_grid_that_is_copied_for_every_move_is_not_drawn():
    code = """from collections import deque
def moved(grid, y, x, dy, dx):
    grid = [row[:] for row in grid]
    grid[y][x] = 2
    return grid[y + dy][x + dx] == 1
grid = [[0] * 5, *([0, 1, 1, 1, 0] for _ in range(3)), [0] * 5]
queue, seen = deque([(1, 1)]), {(1, 1)}
while queue:
    y, x = queue.popleft()
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        if moved(grid, y, x, dy, dx) and (y + dy, x + dx) not in seen:
            seen.add((y + dy, x + dx))
            queue.append((y + dy, x + dx))
"""
    trace = watch(code).trace
    assert len(trace.visits) == 9 and trace.ground is None


def test_a_list_that_only_keeps_what_was_taken_is_no_part_of_the_stack():
    code = """stack = []
for row in [2, 4, 8], [4, 8, 2], [8, 2, 4]:
    merged = []
    for tile in row:
        if stack:
            merged.append(stack.pop())
        else:
            stack.append(tile)
"""
    assert [lane.name for lane in watch(code).trace.lanes] == ["stack"]


def test_the_state_is_the_part_that_varies_most():
    code = """from collections import deque
queue, seen = deque([("_ab", 0)]), set()
while queue:
    tiles, gap = queue.popleft()
    if tiles not in seen:
        seen.add(tiles)
        for near in (gap + 1) % 3, (gap - 1) % 3:
            other = tiles[near]
            queue.append((tiles.replace("_", "?").replace(other, "_").replace("?", other), near))
"""
    assert watch(code).trace.visits[:3] == ["_ab", "a_b", "ba_"]


def test_a_search_by_waves_that_ends_at_its_start():
    code = """wave = [(2, 3)]
while wave:
    following = []
    while wave:
        a, b = wave.pop()
        if a < b:
            break
        following.append((a - b, b))
    wave = following
"""
    assert watch(code).trace.visits == [(2, 3)]


def test_a_pair_of_flags_is_not_taken_for_the_cell_that_equals_it():
    code = """flags = (False, False)
grid, seen = [[1, 1], [1, 1]], set()
def visit(y, x):
    seen.add((y, x))
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1):
        if 0 <= ny < 2 and 0 <= nx < 2 and grid[ny][nx] and (ny, nx) not in seen:
            visit(ny, nx)
visit(0, 0)
"""
    trace = watch(code).trace
    assert repr(trace.visits[0]) == "(0, 0)"
    assert set(scene_at(trace, len(trace) - 1).grids[1].texts.values()) == {"in"}


def test_two_pieces_are_one_state_though_the_code_looks_up_each():
    code = """from collections import deque
row = ["......."]
queue = deque([(0, 0, 0, 6, 0)])
while queue:
    y, x, b, a, moves = queue.popleft()
    for mine, yours in (1, 0), (0, -1):
        if moves < 2 and row[y][x + mine] == "." == row[b][a + yours]:
            queue.append((y, x + mine, b, a + yours, moves + 1))
"""
    assert watch(code).trace.visits[:3] == [(0, 0, 0, 6), (0, 1, 0, 6), (0, 0, 0, 5)]


def test_a_lone_item_is_not_moved_to_a_cell_that_fits_better():
    code = """from collections import deque
grid = [list("#######"), list("#..O..#"), list("#######")]
queue = deque([(1, 1, 1, 5)])
while queue:
    y, x, b, a = queue.popleft()
    if grid[y][x + 1] + grid[y][x + 2] + grid[b][a + 1] == ".O#":
        break
    queue.append((y, x + 1, b, a))
"""
    assert watch(code).trace.visits == [(1, 1, 1, 5)]


def test_a_recursion_that_sweeps_the_grid_and_hands_on_only_sizes_is_no_search():
    code = """grid = [[0, 1, 1, 0], [1, 0, 1, 1], [0, 1, 1, 0]]
def build(count, before, rows, cols):
    if count == 3:
        return
    for y in range(rows):
        for x in range(cols):
            if grid[y][x] == 0:
                grid[y][x] = 1
                build(count + 1, 2, rows, cols)
                grid[y][x] = 0
build(0, 2, 3, 4)
"""
    assert watch(code).trace.visits == []


def test_a_table_of_moves_does_not_say_what_the_state_is():
    code = """dy, dx = [1, 0, 0, -1], [0, -1, 1, 0]
def walk(y, x, route):
    for i in range(4):
        if len(route) < 2 and 0 <= y + dy[i] < 4 and 0 <= x + dx[i] < 4:
            walk(y + dy[i], x + dx[i], route + "dlru"[i])
walk(1, 2, "")
"""
    assert watch(code).trace.visits[:3] == [(1, 2), (2, 2), (3, 2)]


def test_a_loop_that_shifts_a_shape_is_no_second_search():
    code = """grid, seen, stack = [[1] * 5 for _ in range(5)], {(0, 0)}, [(0, 0)]
while stack:
    y, x = stack.pop()
    for ny, nx in (y, x + 1), (y + 1, x):
        if ny < 2 and nx < 2 and grid[ny][nx] and (ny, nx) not in seen:
            seen.add((ny, nx))
            stack.append((ny, nx))
shape = sorted(seen)
for top in range(4):
    for left in range(4):
        moved = []
        for y, x in shape:
            if grid[top + y][left + x]:
                moved.append((top + y, left + x))
    shape = sorted((x, y) for y, x in shape)
"""
    assert [lane.name for lane in watch(code).trace.lanes] == ["stack"]


def test_queues_that_one_function_takes_from_keep_their_own_strips():
    trace = play("flood_and_runner")
    assert [lane.name for lane in trace.lanes] == ["flood", "runner"]
    step = sentences(trace).index("Take (1, 3) from the front of `runner`")
    assert [chip.cell for chip in scene_at(trace, step).strips[0].chips] == [(0, 1)]


def test_a_row_of_a_table_that_is_handed_on_is_the_whole_state():
    code = dedent("""
        def solution(n, links):
            seen = [False] * n
            def visit(row):
                for other, is_linked in enumerate(row):
                    if not seen[other] and is_linked:
                        seen[other] = True
                        visit(links[other])
            visit(links[0])
            return seen.count(True)
    """)
    trace = watch(code, "n = 3, links = [[1,1,0],[1,1,1],[0,1,1]]").trace
    assert trace.visits == [(1, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)]


FROM_CELLS = dedent("""
    table = [[0] * 100 for _ in range(100)]
    n, m, k = map(int, input().split())
    for _ in range(k):
        y, x = map(int, input().split())
        table[y][x] = 1
    stack, found = [(0, 0)], []
    while stack:
        y, x = stack.pop()
        for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m and table[ny][nx] == 0:
                table[ny][nx] = 2
                stack.append((ny, nx))
                found.append((ny, nx))
    print(len(found))
""")


def test_a_table_for_the_largest_input_is_drawn_as_far_as_it_is_used():
    trace = watch(FROM_CELLS, "3 4 2\n1 1\n2 3\n").trace
    assert trace.board.shape == (6, 7) and scene_at(trace, 0).grids[0].title == "table, in part"
    assert [row[:7] for row in symbols(trace, 0)[:3]] == ["0 0 0 0", "0 1 0 0", "0 0 0 1"]
    assert "(0, 4) is refused: `nx < m` is false, since 4 is not less than 4" in sentences(trace)


LONG_WALK = dedent("""
    rows, start = map(int, input().split())
    table = TABLE
    table[start][0] = 1
    stack = [(start, 0)]
    while stack:
        y, x = stack.pop()
        for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x):
            if ny < rows and 0 <= nx < 3 and table[ny][nx] == 0:
                table[ny][nx] = 1
                stack.append((ny, nx))
""")


@pytest.mark.parametrize("rows, start", [(150, 0), (300, 200), (2500, 0)])
@pytest.mark.parametrize(
    "table", ["[[0] * 3 for _ in range(rows)]", "__import__('numpy').zeros((rows, 3), int)"]
)
def test_a_table_with_more_rows_than_the_input_suggests_is_drawn_whole(table, rows, start):
    trace = watch(LONG_WALK.replace("TABLE", table), f"{rows} {start}\n").trace
    assert trace.board.shape == (rows, 3) and len(trace.visits) == 3 * (rows - start)
    assert all(map(trace.board.inside, trace.visits))


def test_a_list_that_is_only_emptied_is_no_second_search():
    tidying = "while found:\n    y, x = found.pop()\n    table[y][x] = 0\n"
    trace = watch(FROM_CELLS + tidying, "3 4 2\n1 1\n2 3\n").trace
    assert [lane.name for lane in trace.lanes] == ["stack"] and not trace.searches


def test_a_table_that_is_refilled_in_place_gets_its_new_size():
    code = (PROGRAMS / "flood_and_runner.py").read_text().replace("field = [", "field[:] = [")
    trace = watch(f"field = []\n{code}", PROGRAMS / "flood_and_runner.txt").trace
    assert symbols(trace, trace.searches[-2]) == ["~ . . .", ". . . .", ". . . R"]


def test_the_rest_of_a_wave_that_is_broken_off_leaves_the_strip():
    code = dedent("""
        grid = [[0] * 3 for _ in range(3)]
        grid[0][0], wave = 1, [(0, 0)]
        while wave:
            later = []
            for y, x in wave:
                for a, b in (y + 1, x), (y, x + 1):
                    if a < 3 and b < 3 and not grid[a][b]:
                        grid[a][b] = 1
                        later.append((a, b))
                if len(later) > 1:
                    break
            wave = later
    """)
    trace = watch(code).trace
    step = next(step for step, said in enumerate(sentences(trace)) if said.startswith("Take (2, 0)"))
    assert [chip.text for chip in scene_at(trace, step).strips[0].chips] == ["(1, 1)"]


def test_a_table_of_pairs_of_moves_is_not_taken_for_the_grid():
    code = dedent("""
        moves = [[1, 0], [-1, 0], [0, 1], [0, -1]]
        ice = [[0] * 5 for _ in range(4)]
        ice[1][1] = ice[2][1] = ice[2][0] = ice[3][0] = 7
        stack, ice[1][1] = [(1, 1)], 0
        while stack:
            y, x = stack.pop()
            for turn in range(4):
                ny, nx = y + moves[turn][0], x + moves[turn][1]
                if 0 <= ny < 4 and 0 <= nx < 5 and ice[ny][nx]:
                    ice[ny][nx] = 0
                    stack.append((ny, nx))
    """)
    trace = watch(code).trace
    assert scene_at(trace, 0).grids[0].title == "ice" and trace.visits == [(1, 1), (2, 1), (2, 0), (3, 0)]


def test_a_grid_that_each_wave_replaces_is_followed():
    code = dedent("""
        field, wave = ["~...", "....", "...."], [(2, 3)]
        seen = set(wave)
        for _ in range(2):
            field = [row.replace("~.", "~~", 1) for row in field]
            later = []
            for y, x in wave:
                for cell in (y - 1, x), (y, x - 1):
                    if min(cell) >= 0 and field[cell[0]][cell[1]] == "." and cell not in seen:
                        seen.add(cell)
                        later.append(cell)
            wave = later
    """)
    trace = watch(code).trace
    takes = [step for step in range(len(trace)) if trace.event(step) == "take"]
    assert [symbols(trace, step)[0] for step in takes] == ["~ ~ . .", "~ ~ ~ .", "~ ~ ~ ."]
    assert [grid.title for grid in scene_at(trace, 0).grids] == ["field", "seen"]


def test_a_set_of_cells_that_has_run_empty_is_drawn_empty():
    code = dedent("""
        def sink(start, land):
            stack, gone = [start], {start}
            while stack:
                y, x = stack.pop()
                for cell in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
                    if cell in land and cell not in gone:
                        gone.add(cell)
                        stack.append(cell)
            return land - gone
        land = {(0, 0), (0, 1), (1, 1), (1, 2), (3, 3)}
        for start in (0, 0), (3, 3):
            land = sink(start, land - {start})
    """)
    trace = watch(code).trace
    assert "in" in "".join(symbols(trace, 0)) and "in" not in "".join(symbols(trace, trace.searches[1]))


def test_a_loop_with_enumerate_takes_its_items():
    code = dedent("""
        grid, wave = [[1, 0, 0], [0, 0, 0]], [(0, 0)]
        while wave:
            later = []
            for number, (y, x) in enumerate(wave, 1):
                for a, b in (y + 1, x), (y, x + 1):
                    if a < 2 and b < 3 and not grid[a][b]:
                        grid[a][b] = number
                        later.append((a, b))
            wave = later
        print(grid)
    """)
    trace = watch(code).trace
    assert trace.visits == [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2)]
    assert trace.answer == "[[1, 1, 2], [1, 1, 1]]\n"


def test_waves_that_are_popped_from_the_end_name_both_lists_and_are_no_queue():
    code = dedent("""
        grid = [[1, 0, 0, 0, 0, 0, 2]]
        def spread(kind, edge):
            later = []
            while edge:
                y, x = edge.pop()
                for nx in x - 1, x + 1:
                    if 0 <= nx < 7 and not grid[y][nx]:
                        grid[y][nx] = kind
                        later.append((y, nx))
            return later
        edges = [None, [(0, 0)], [(0, 6)]]
        for _ in range(3):
            for kind in 1, 2:
                edges[kind] = spread(kind, edges[kind])
    """)
    lanes = watch(code).trace.lanes
    assert [(lane.kind, lane.name[-8:]) for lane in lanes] == [("frontier", " + later")] * 2


def test_the_state_is_more_than_the_row_that_is_looked_up():
    code = dedent("""
        bits, todo = [1, 0, 0], [(0, 0)]
        while todo:
            y, x = todo.pop(0)
            for a, b in (y + 1, x), (y, (x + 1) % 3):
                if a < 3 and not bits[a] >> b & 1:
                    bits[a] |= 1 << b
                    todo.append((a, b))
            if y == 1 and x == 2 and not bits[0] & 8:
                bits[0] |= 8
                todo.append((0, 0))
    """)
    assert watch(code).trace.visits[:3] == [(0, 0), (1, 0), (0, 1)]


def test_one_of_two_pieces_is_not_drawn_alone_where_the_search_ends_at_once():
    code = dedent("""
        board = ["#####", "#..B#", "#.#.#", "#RO.#", "#####"]
        todo = [(3, 1, 1, 3)]
        while todo:
            ry, rx, by, bx = todo.pop()
            if board[by][bx + 1] != "O" and board[ry][rx + 1] == "O":
                break
            todo.append((ry, rx + 1, by, bx + 1))
    """)
    assert watch(code).trace.visits == [(3, 1, 1, 3)]


def test_a_set_of_free_cells_that_many_lines_change_is_no_frontier():
    code = dedent("""
        free = {1, 2, 3, 4}
        def push(box, left):
            for step in 1, 2:
                if left and box + step in free:
                    free.discard(box + step)
                    free.add(box)
                    free.discard(box)
                    free.add(box)
                    push(box + step, left - 1)
                    free.add(box + step)
                    free.discard(box)
        push(0, 2)
    """)
    assert [lane.kind for lane in watch(code).trace.lanes] == ["call stack"]


def test_a_loop_that_pads_the_rows_is_no_search():
    code = dedent("""
        rows, padded = [[0, 0], [0, 1], [1, 0]], []
        for row in rows:
            padded.append([1, *row, 1])
        rows, todo = padded, [5]
        for number in todo:
            todo += [number - 2] if number > 1 else []
    """)
    trace = watch(code).trace
    assert [lane.name for lane in trace.lanes] == ["todo"] and trace.visits == [5, 3, 1]


def test_nodes_that_happen_to_count_up_with_their_costs_are_still_states():
    code = dedent("""
        from heapq import heappop, heappush
        roads, cost, heap = [[], [2], [1, 3], [2]], [9, 0, 9, 9], [(0, 1)]
        while heap:
            spent, town = heappop(heap)
            for other in roads[town]:
                if spent + 1 < cost[other]:
                    cost[other] = spent + 1
                    heappush(heap, (spent + 1, other))
    """)
    assert watch(code).trace.visits == [1, 2, 3]


def test_a_search_whose_starts_are_gathered_by_others_gets_the_picture_only_in_its_turn():
    code = dedent("""
        lake, shore = [".#..#.", "######"], []
        owner = [[0] * 6 for _ in range(2)]
        for number, x in enumerate((0, 2, 5), 1):
            todo, owner[0][x] = [(0, x)], number
            while todo:
                y, x = todo.pop()
                for a, b in (y, x + 1), (y + 1, x):
                    if a < 2 and b < 6 and not owner[a][b]:
                        owner[a][b] = number
                        (shore if lake[a][b] == "#" else todo).append((a, b))
        while shore:
            y, x = shore.pop(0)
            for a, b in (y, x + 1), (y + 1, x):
                if a < 2 and b < 6 and not owner[a][b]:
                    owner[a][b] = owner[y][x]
                    shore.append((a, b))
    """)
    trace = watch(code).trace
    takes = [step for step in range(len(trace)) if trace.event(step) == "take"]
    titles = [scene_at(trace, step).grids[0].title for step in takes]
    assert titles[:5] == ["lake"] * 4 + ["owner"]
    assert {scene_at(trace, step).grids[0].title for step in range(takes[3] + 2)} == {"lake"}


ONE_QUEUE = dedent("""
    rows, q = ["aaa", "abb", "abc"], []
    def first(seen):
        q.append((0, 0))
        while q:
            y, x = q.pop(0)
            if (y, x) == STOP:
                break
            for a, b in (y + 1, x), (y, x + 1):
                if a < 3 and b < 3 and rows[a][b] == "a" and (a, b) not in seen:
                    seen.add((a, b))
                    q.append((a, b))
        q.clear()
    def second(seen):
        q.append((1, 1))
        while q:
            y, x = q.pop(0)
            for a, b in (y + 1, x), (y, x + 1):
                if a < 3 and b < 3 and rows[a][b] == "b" and (a, b) not in seen:
                    seen.add((a, b))
                    q.append((a, b))
    first(set()), second(set()), first(set())
""")


@pytest.mark.parametrize(
    ("stop", "first"),
    [(None, [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2)]), ((0, 1), [(0, 0), (1, 0), (0, 1)])],
)
def test_two_searches_that_use_one_queue_in_turn_are_both_played(stop, first):
    trace = watch(ONE_QUEUE.replace("STOP", repr(stop))).trace
    assert trace.visits == [*first, (1, 1), (2, 1), (1, 2), *first]
    assert [lane.title for lane in trace.lanes] == ["q"] and len(trace.searches) == 3
    assert scene_at(trace, sentences(trace).index("(1, 2) joins the queue")).strips[0].length == 2


CROSSED = dedent("""
    field = [[0] * 5, *([0, *row, 0] for row in ROWS), [0] * 5]
    seen = [[False] * 5 for _ in field]
    def spread(x, y):
        global queue
        queue = [(x, y)]
        while queue:
            x, y = queue.pop(0)
            seen[y][x] = True
            for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
                if not seen[y + dy][x + dx] and field[y][x] == field[y + dy][x + dx]:
                    queue.append((y + dy, x + dx))
            for row, col in queue:
                spread(col, row)
    spread(1, 1)
""")


@pytest.mark.parametrize(
    ("rows", "has_reasons"),
    [([[1, 1, 1], [1, 1, 2], [1, 1, 1]], True), ([[1, 2, 2], [1, 1, 2], [2, 2, 2]], False)],
)
def test_a_reason_is_about_the_cell_that_is_drawn_even_if_items_are_queued_crosswise(rows, has_reasons):
    said = "\n".join(sentences(watch(CROSSED.replace("ROWS", str(rows))).trace))
    refusals = re.findall(r"\((.+), (.+)\) is refused: .*field\[(.)\]\[(.)\]`", said)
    assert bool(refusals) == has_reasons and all((y, x) == (row, col) for y, x, row, col in refusals)


def test_a_queue_whose_name_a_nested_call_takes_over_is_shown_no_longer():
    trace = watch(CROSSED.replace("ROWS", "[[1, 2, 1], [1, 1, 1], [2, 1, 1]]")).trace
    entries = trace.entries
    for tick in (entries.taken[entry] for entry in trace.order):  # each is taken from a queue of just itself
        assert not any(
            joined < tick < left for joined, left in zip(entries.joined, entries.left, strict=True)
        )


def test_a_table_of_moves_for_each_row_is_not_drawn_over_the_grid():
    code = dedent("""
        lanes, seen, todo = ["1111011", "1011101"], [[0] * 7, [0] * 7], [(0, 0)]
        across, along = [[0, 0, 1], [0, 0, -1]], [[1, -1, 2], [1, -1, 2]]
        while todo:
            side, x = todo.pop(0)
            for i in range(3):
                a, b = side + across[side][i], x + along[side][i]
                if 0 <= b < 7 and lanes[a][b] == "1" and not seen[a][b]:
                    seen[a][b] = 1
                    todo.append((a, b))
    """)
    assert [array.name for array in watch(code).trace.arrays] == ["seen"]


TWO_MAPS = dedent("""
    def solution(ore, land):
        def dig(y, x):
            found, land[y][x] = [ore[y][x]], 0
            for ny, nx in (y, x + 1), (y + 1, x):
                if ny < 2 and nx < 3 and land[ny][nx] and (more := dig(ny, nx)):
                    found += more
            return found
        return sum(dig(0, 0))
""")


def test_a_test_that_keeps_the_rest_of_its_condition_from_adding_is_a_reason():
    said = sentences(watch(TWO_MAPS, "[[0,1,1],[1,0,1]]\n[[1,1,0],[0,1,1]]").trace)
    assert said[2:4] == [
        "(0, 1) gets a call of its own",
        "(0, 2) is refused: `land[0][2]` is 0, which counts as false",
    ]
    assert "(2, 1) is outside the grid" in said


def test_of_two_maps_the_one_that_the_search_keeps_to_is_its_grid():
    assert watch(TWO_MAPS, "[[0,1,1],[1,0,1]]\n[[1,1,0],[0,1,1]]").trace.ground.cells.name == "land"


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("not seen[ny][nx][lamp]", "was seen already in this layer"),
        ("seen[ny][nx][lamp] + 1 < 2", "is refused by this test: `seen[0][0][0] + 1 < 2` is false"),
    ],
)
def test_a_cell_that_joins_in_one_layer_is_only_turned_away_in_the_other(test, words):
    code = dedent(f"""
        field = ["..#", "...", "#.."]
        seen, todo = [[[False] * 2 for _ in range(3)] for _ in range(3)], [(0, 0, 0)]
        seen[0][0][0] = True
        while todo:
            y, x, lamp = todo.pop(0)
            for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x):
                if 0 <= nx < 3 and ny < 3 and field[ny][nx] == ".":
                    for lamp in (0, 1):
                        if {test}:
                            seen[ny][nx][lamp] = True
                            todo.append((ny, nx, lamp))
    """)
    said = sentences(watch(code).trace)
    joins = said.index("(0, 0) joins the queue")
    assert said[joins - 1].startswith(f"(0, 0) {words}")


PUNCHES = dedent("""
    from collections import deque
    field = [input() for _ in range(5)]
    cost, todo = [[99] * 5 for _ in range(5)], deque([(0, 0)])
    cost[0][0] = 0
    while todo:
        y, x = todo.popleft()
        for ny, nx in (y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x):
            if 0 <= ny < 5 and 0 <= nx < 5 and field[ny][nx] == "." and cost[y][x] < cost[ny][nx]:
                cost[ny][nx] = cost[y][x]
                todo.appendleft((ny, nx))
        for ny in range(max(y - 2, 0), min(y + 3, 5)):
            for nx in range(max(x - 2, 0), min(x + 3, 5)):
                if cost[y][x] + 1 < cost[ny][nx]:
                    cost[ny][nx] = cost[y][x] + 1
                    todo.append((ny, nx))
""")


@pytest.mark.parametrize("rows", ["..#.. #.#.# ##.## #.#.# ..#..", ".#### ##### ##### ##### ####."])
def test_a_grid_that_most_moves_never_look_at_lies_as_the_other_tables_do(rows):
    trace = watch(PUNCHES, rows.replace(" ", "\n")).trace
    assert trace.ground.cells.name == "field" and trace.visits[0] == (0, 0)
    assert {*trace.visits} == {(y, x) for y in range(5) for x in range(5)}
    assert any(each.startswith("(1, 0) is refused by this test: `field[1][0]") for each in sentences(trace))


def test_a_list_of_moves_is_no_queue_where_two_queues_only_feed_each_other():
    code = dedent("""
        seen, red, blue = [[0] * 6 for _ in range(6)], [(0, 0)], []
        seen[0][0] = 1
        while red:
            while red:
                y, x = red.pop(0)
                for dy, dx in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    if 0 <= y + dy < 6 and 0 <= x + dx < 6 and not seen[y + dy][x + dx]:
                        seen[y + dy][x + dx] = 1
                        blue.append((y + dy, x + dx))
            while blue:
                y, x = blue.pop(0)
                for dy, dx in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]:
                    if 0 <= y + dy < 6 and 0 <= x + dx < 6 and not seen[y + dy][x + dx]:
                        seen[y + dy][x + dx] = 1
                        red.append((y + dy, x + dx))
    """)
    trace = watch(code).trace
    assert [lane.name for lane in trace.lanes] == ["red", "blue"] and len(trace.visits) == 36


def test_a_list_that_grows_alike_in_two_searches_is_a_queue():
    code = dedent("""
        for _ in range(2):
            seen, cells = [[1, 0], [0, 0]], [(0, 0)]
            for y, x in cells:
                for ny, nx in (y + 1, x), (y, x + 1):
                    if ny < 2 and nx < 2 and not seen[ny][nx]:
                        seen[ny][nx] = 1
                        cells.append((ny, nx))
    """)
    assert watch(code).trace.visits == [(0, 0), (1, 0), (0, 1), (1, 1)] * 2


def test_a_search_that_stops_asking_its_grid_stays_on_it():
    code = dedent("""
        def solution(cave):
            todo, seen = [(0, 0, False)], {(0, 0, False)}
            while todo:
                y, x, has_pick = todo.pop(0)
                for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
                    if 0 <= ny < 4 and 0 <= nx < 4 and (has_pick or cave[ny][nx] != 1):
                        state = ny, nx, has_pick or cave[ny][nx] == 2
                        if state not in seen:
                            seen.add(state)
                            todo.append(state)
    """)
    trace = watch(code, args=([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0], [0, 1, 0, 2]],)).trace
    assert trace.ground.cells.name == "cave" and len({*trace.visits}) == 16

"""`watch` with no problem: things in a run that look like a cell, a grid or a frontier, and are none."""

import re
from textwrap import dedent

import pytest

from mazelab import watch
from mazelab.widgets.scene import scene_at


def test_a_distance_is_no_column_where_a_wide_piece_is_moved():
    code = dedent("""
        def fits(field, y, x, dy, dx):
            rows = [y + 2] if dy > 0 else [y - 1] if dy else [y, y + 1]
            cols = [x + 3] if dx > 0 else [x - 1] if dx else [x, x + 1, x + 2]
            for row in rows:
                for col in cols:
                    if not (0 <= row < len(field) and 0 <= col < len(field[0])) or field[row][col]:
                        return False
            return True

        def solution(field):
            todo, done = [(0, 0, 0)], set()
            while todo:
                y, x, moves = todo.pop(0)
                if (y, x) in done:
                    continue
                done.add((y, x))
                print(y, x)
                for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
                    if fits(field, y, x, dy, dx):
                        todo.append((y + dy, x + dx, moves + 1))
    """)
    field = [[int((y, x) in ((1, 3), (3, 6), (4, 2))) for x in range(7)] for y in range(6)]
    trace = watch(code, args=(field,)).trace
    printed = "".join(part.text for part in trace.printed).splitlines()
    assert [f"{y} {x}" for y, x in dict.fromkeys(trace.visits)] == printed


def test_a_distance_is_no_flat_cell_in_a_corridor():
    code = dedent("""
        def solution(rows):
            todo = [(0, 0)]
            while todo:
                state, moves = todo.pop(0)
                y, x = 0, state // 7 + 1
                if x < 5 and rows[y][x] < 2:
                    todo.append((7 * x + rows[y][x], moves + 1))
    """)
    assert watch(code, args=([[0, 0, 1, 0, 0]],)).trace.visits == [0, 7, 15, 21, 28]


def test_a_path_that_backtracking_undoes_is_no_stack():
    code = dedent("""
        marks, chosen = [[0, 1, 0], [1, 0, 1]], []
        def choose(number, total):
            if number < 6:
                y, x = divmod(number, 3)
                chosen.append((y, x))
                choose(number + 1, total + marks[y][x])
                chosen.pop()
                choose(number + 1, total)
        choose(0, 0)
    """)
    assert "chosen" not in [lane.name for lane in watch(code).trace.lanes]


def test_rows_that_are_converted_are_no_queue():
    code = dedent("""
        def solution(rows):
            for y in range(len(rows)):
                rows[y] = list(map(str, rows[y]))
            todo = ["".join(rows[0])]
            while todo:
                word = todo.pop(0)
                if len(word) > 1:
                    todo.append(word[1:])
    """)
    assert watch(code, args=([[1, 2, 3], [4, 0, 5]],)).trace.visits == ["123", "23", "3"]


def test_each_items_own_copy_is_drawn_also_where_it_is_never_looked_at():
    code = dedent("""
        def solution(field):
            todo = [(0, 0, 2, field)]
            while todo:
                y, x, left, own = todo.pop(0)
                for ny, nx in ((y + 1, x), (y, x + 1)) if left else ():
                    if own[ny][nx] != 9:
                        copy = [row[:] for row in own]
                        copy[ny][nx] = 7
                        todo.append((ny, nx, left - 1, copy))
    """)
    trace = watch(code, args=([[7, 0, 1], [1, 0, 9], [0, 9, 0]],)).trace
    grids = [scene_at(trace, step).grids[0] for step in range(len(trace)) if trace.event(step) == "take"]
    assert len(grids) == 7 and {grid.texts[grid.current] for grid in grids} == {"7"}


def test_a_text_in_each_item_is_a_state_and_no_grid():
    code = dedent("""
        def solution(tiles):
            start = "".join(str(tile) for row in tiles for tile in row)
            todo, seen = [(start, 1, 1)], {start}
            while todo:
                text, y, x = todo.pop(0)
                if text == "123450":
                    return
                for ny, nx in (y - 1, x), (y, x + 1), (y, x - 1), (y + 1, x):
                    if 0 <= ny < 2 and 0 <= nx < 3:
                        tile = text[ny * 3 + nx]
                        moved = text.translate({ord(tile): "0", ord("0"): tile})
                        if moved not in seen:
                            seen.add(moved)
                            todo.append((moved, ny, nx))
    """)
    trace = watch(code, args=([[1, 2, 3], [4, 0, 5]],)).trace
    assert trace.visits == ["123405", "103425", "123450"]


def test_of_two_maps_the_one_that_refuses_cells_is_drawn():
    code = dedent("""
        def solution(notes, land):
            todo, total = [(0, 0)], 0
            for y, x in todo:
                for ny, nx in (y + 1, x), (y, x + 1):
                    if ny < 3 and nx < 3 and land[ny][nx] and (ny, nx) not in todo:
                        total += notes[ny][nx]
                        todo.append((ny, nx))
    """)
    notes, land = [[1, 0, 1], [0, 1, 0], [1, 0, 1]], [[1, 1, 1], [1, 0, 1], [1, 1, 1]]
    assert watch(code, args=(notes, land)).trace.ground.cells.name == "land"


def test_neighbours_that_are_written_out_are_no_queue():
    code = dedent("""
        from collections import defaultdict
        def solution(heights):
            above, waits = defaultdict(list), defaultdict(int)
            for y in range(3):
                for x in range(3):
                    for other in [(y - 1, x), (y, x - 1)]:
                        if min(other) < 0:
                            continue
                        if heights[other[0]][other[1]] > heights[y][x]:
                            above[y, x].append(other)
                            waits[other] += 1
                        else:
                            above[other].append((y, x))
                            waits[y, x] += 1
            todo = [(y, x) for y in range(3) for x in range(3) if not waits[y, x]]
            while todo:
                for other in above[todo.pop(0)]:
                    waits[other] -= 1
                    if not waits[other]:
                        todo.append(other)
    """)
    trace = watch(code, args=([[9, 8, 4], [6, 5, 7], [3, 1, 2]],)).trace
    assert [lane.name for lane in trace.lanes] == ["todo"] and len(trace.visits) == 9


def test_a_tuple_of_rows_is_followed_when_its_name_gets_another():
    code = dedent("""
        def solution(field):
            for start in (0, 0), (1, 2):
                seen, todo = tuple([0] * 3 for _ in range(2)), [start]
                seen[start[0]][start[1]] = 1
                for y, x in todo:
                    for ny, nx in (y + 1, x), (y, x + 1), (y, x - 1):
                        if ny < 2 and 0 <= nx < 3 and field[ny][nx] and not seen[ny][nx]:
                            seen[ny][nx] = 1
                            todo.append((ny, nx))
            seen = tuple([0] * 3 for _ in range(2))
            return seen[0][0]
    """)
    trace = watch(code, args=([[1, 1, 0], [0, 1, 1]],)).trace
    assert "1" not in scene_at(trace, len(trace) - 1).grids[1].texts.values()


def test_a_grid_that_is_copied_for_each_neighbour_is_not_drawn_as_one_of_its_copies():
    code = dedent("""
        from copy import deepcopy
        def solution(field):
            todo = [(0, 0, 2, field)]
            while todo:
                y, x, left, own = todo.pop(0)
                for ny, nx in ((y + 1, x), (y, x + 1)) if left else ():
                    copy = deepcopy(own)
                    copy[ny][nx] += 5
                    todo.append((ny, nx, left - 1, copy))
    """)
    trace = watch(code, args=([[0, 0, 1], [1, 0, 0], [0, 1, 0]],)).trace
    assert trace.ground is None and len(trace.visits) == 7


def takes(trace):
    return [trace.sentence(step) for step in range(len(trace)) if trace.sentence(step).startswith("Take")]


TURNS = """
field, moves = ["...", ".#.", "..."], [(0, 1), (1, 0), (0, -1), (-1, 0)]
seen, todo = [[[0] * 4 for _ in range(3)] for _ in range(3)], []
for way in range(4):
    {seed}
    todo.append((0, 0, way))
while todo:
    y, x, way = todo.pop(0)
    print(way)
    {taken}
    ny, nx = y + moves[way][0], x + moves[way][1]
    if 0 <= ny < 3 and 0 <= nx < 3 and field[ny][nx] == ".":
        {step}
"""
EACH = "for new in way, (way + 1) % 4:\n            "


@pytest.mark.parametrize(
    ("seed", "taken", "step", "named"),
    [
        (
            "seen[0][0][way] = 1",
            "",
            EACH + "if not seen[ny][nx][new]: seen[ny][nx][new] = 1; todo.append((ny, nx, new))",
            True,
        ),
        (
            "seen[0][0][way] = 1",
            "",
            "if seen[ny][nx][way]: continue\n        seen[ny][nx][way] = 1\n        "
            + EACH
            + "todo.append((ny, nx, new))",
            True,
        ),
        (
            "",
            "if seen[y][x][way]: continue\n    seen[y][x][way] = 1",
            EACH + "todo.append((ny, nx, new))",
            False,
        ),
    ],
    ids=["marks as it adds", "marks the way that it came", "marks as it takes"],
)
def test_a_mark_for_one_item_does_not_give_another_its_layer(seed, taken, step, named):
    trace = watch(TURNS.format(seed=seed, taken=taken, step=step)).trace
    ways = "".join(part.text for part in trace.printed).split()
    said = [re.findall(r"in layer (\d)", sentence) for sentence in takes(trace)]
    assert len(ways) > 12 and said == [[way] if named else [] for way in ways]


def test_a_piece_that_has_hardly_moved_is_no_layer():
    code = dedent("""
        room = ["#####", "#...#", "#.#.#", "#.O.#", "#####"]
        todo, seen = [(3, 1, 1, 3)], []

        def roll(y, x, dy, dx):
            while room[y + dy][x + dx] != "#":
                y, x = y + dy, x + dx
                if room[y][x] == "O":
                    break
            return y, x

        while todo:
            y, x, b, a = todo.pop(0)
            if room[y][x] == "O":
                break
            for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
                new = roll(y, x, dy, dx) + roll(b, a, dy, dx)
                if room[new[2]][new[3]] != "O" and new not in seen:
                    seen.append(new)
                    todo.append(new)
    """)
    assert watch(code).trace.visits == [(3, 1, 1, 3), (3, 2, 1, 3)]


def test_a_layer_is_not_named_where_the_marks_are_all_that_shows_it():
    code = dedent("""
        field = ["....", "....", "...."]
        seen, todo = [[[0] * 2 for _ in range(4)] for _ in range(3)], [(0, 0, 0)]
        while todo:
            y, x, time = todo.pop(0)
            for ny, nx in (y + 1, x), (y, x + 1):
                if ny < 3 and nx < 4 and field[ny][nx] == "." and not seen[ny][nx][time % 2]:
                    seen[ny][nx][time % 2] = 1
                    todo.append((ny, nx, time + 1))
    """)
    said = takes(watch(code).trace)
    assert len(said) == 12 and not any("layer" in sentence for sentence in said)


def test_a_cell_joins_before_it_is_taken_where_each_call_gets_its_own_stack():
    code = dedent("""
        seen = [[1, 0, 0], [0, 0, 0]]
        def walk(todo):
            while todo:
                y, x = todo.pop()
                for ny, nx in (y, x + 1), (y + 1, x):
                    if ny < 2 and nx < 3 and not seen[ny][nx]:
                        seen[ny][nx] = 1
                        walk(todo + [(ny, nx)])
                        seen[ny][nx] = 0
        walk([(0, 0)])
    """)
    trace = watch(code).trace
    assert [trace.sentence(step) for step in (2, 3)] == [
        "(0, 1) joins the stack",
        "Take (0, 1) from the top of the stack",
    ]
    assert len(trace.visits) == 9 and {*trace.entries.search} == {0}


def test_a_table_of_moves_is_no_grid():
    code = dedent("""
        moves, todo = [(1, 0), (0, 1), (-1, 0), (0, -1)], [(0, 1), (1, 1)]
        while todo:
            way, speed = todo.pop(0)
            if moves[way][1] + moves[way][0] == speed:
                break
            todo.append((way, speed + 1))
    """)
    assert watch(code).trace.board is None


CARRIED = """
room = [list(row) for row in ["....."] * {rows}] + [[0, 0], [1, 1]]
todo, seen = [(room, 0, "")], set()
while todo:
    now, way, route = todo.pop(0)
    if (key := (*now[-2], *now[-1], way)) not in seen and now[-2][1] < 3:
        seen.add(key)
        new = now[:-2] + [[0, now[-2][1] + 1], now[-1]]
        for turn in 0, 1:
            todo.append((new, turn, route + str(turn)))
"""


@pytest.mark.parametrize("rows", [3, 10])
def test_a_board_that_ends_in_its_pieces_is_no_path_and_its_states_stay_apart(rows):
    trace = watch(CARRIED.format(rows=rows)).trace
    assert len({*trace.visits[:5]}) == 5


def test_a_long_state_is_cut_to_fit_its_chip():
    trace = watch(CARRIED.format(rows=3).replace("[1] < 3", "[1] < 0")).trace
    (chip,) = scene_at(trace, 0).strips[0].chips
    assert chip.text == "('.', '.', '.'…, 1, 1, 0, '')"


@pytest.mark.parametrize("test", ["maze[ny][nx] and not dist[ny][nx]", "not dist[ny][nx] and maze[ny][nx]"])
def test_a_blank_table_is_no_second_map_where_the_first_case_is_tiny(test):
    code = dedent(f"""
        for _ in range(int(input())):
            n, m = map(int, input().split())
            maze = [list(map(int, input().split())) for _ in range(n)]
            dist, todo = [[0] * m for _ in range(n)], [(0, 0)]
            dist[0][0] = 1
            for y, x in todo:
                for ny, nx in (y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x):
                    if 0 <= ny < n and 0 <= nx < m and {test}:
                        dist[ny][nx] = dist[y][x] + 1
                        todo.append((ny, nx))
    """)
    assert watch(code, "2\n1 2\n1 1\n3 2\n1 0\n1 1\n0 1\n").trace.ground.cells.name == "maze"

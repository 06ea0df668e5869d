"""The problems of part two: their model solutions against networkx and brute force, and their cases."""

from functools import cache
from itertools import islice, pairwise, product
from random import Random

import networkx as nx
import pytest

from mazelab.errors import MazeError
from mazelab.problems import problem
from mazelab.problems.grids import find, grid, put

STRAIGHT = {(0, 1), (0, -1), (1, 0), (-1, 0)}
KING = set(product((-1, 0, 1), repeat=2)) - {(0, 0)}
KNIGHT = {(dy, dx) for dy, dx in product(range(-2, 3), repeat=2) if abs(dy * dx) == 2}


def graph(rows, floor, moves=STRAIGHT):
    cells = {cell for symbol in floor for cell in find(rows, symbol)}
    return nx.Graph({(y, x): cells & {(y + dy, x + dx) for dy, dx in moves} for y, x in cells})


def moves_between(network, start, goal):
    return nx.shortest_path_length(network, start).get(goal) if start in network else None


def far_corner(rows):
    return len(rows) - 1, len(rows[0]) - 1


def grown(cells, room):
    return room & {(y + dy, x + dx) for y, x in cells for dy, dx in STRAIGHT}


def islands(rows):
    areas = [len(island) for island in nx.connected_components(graph(rows, "1"))]
    return f"{len(areas)}\n{max(areas, default=0)}"


def spread(rows):
    """Day by day."""
    clover, waiting, days = set(find(rows, "1")), set(find(rows, "0")), 0
    while new := grown(clover, waiting):
        clover, waiting, days = clover | new, waiting - new, days + 1
    return "-1" if waiting else str(days)


def fire(rows):
    """Minute by minute, with every place where the runner could be."""
    floor = set(graph(rows, ".JF"))
    burning, places = set(find(rows, "F")), set(find(rows, "J"))
    bottom, right = far_corner(rows)
    for minute in range(1, len(floor) + 1):
        if any(y in (0, bottom) or x in (0, right) for y, x in places):
            return str(minute)
        burning |= grown(burning, floor)
        places = grown(places, floor) - burning
    return "IMPOSSIBLE"


@cache
def chessboard(side):
    return graph(("." * side,) * side, ".", KNIGHT)


def knight(trips):
    return "\n".join(str(moves_between(chessboard(side), start, goal)) for side, start, goal in trips)


def diagonal(rows):
    moves = moves_between(graph(rows, "0", KING), (0, 0), far_corner(rows))
    return -1 if moves is None else moves + 1


def route(rows):
    network, (start,), (goal,) = graph(rows, ".AB"), find(rows, "A"), find(rows, "B")
    if not nx.has_path(network, start, goal):
        return "NO"
    letters = {(0, 1): "R", (0, -1): "L", (1, 0): "D", (-1, 0): "U"}
    word = "".join(letters[move] for move in steps(nx.shortest_path(network, start, goal)))
    return f"YES\n{len(word)}\n{word}"


def break_one_wall(rows):
    """Take each wall away in turn."""
    mazes = [rows, *(put(rows, wall, "0") for wall in find(rows, "1"))]
    lengths = {moves_between(graph(maze, "0"), (0, 0), far_corner(rows)) for maze in mazes} - {None}
    return str(min(lengths) + 1 if lengths else -1)


def fewest_walls(rows):
    def price(_, cell, __):
        return int(rows[cell[0]][cell[1]])

    return str(nx.dijkstra_path_length(graph(rows, "01").to_directed(), (0, 0), far_corner(rows), price))


REFERENCES = {
    solve.__name__.replace("_", "-"): solve
    for solve in (islands, spread, fire, knight, diagonal, route, break_one_wall, fewest_walls)
}
each_problem = pytest.mark.parametrize("name", REFERENCES)


def steps(cells):
    return [(ny - y, nx - x) for (y, x), (ny, nx) in pairwise(cells)]


@cache
def all_cases(name):
    chosen = problem(name)
    larger = [*chosen.growing(), *chosen.large(Random(0)), *chosen.extremes(Random(0))]
    return [*chosen.small(), *chosen.examples, chosen.probe, *larger]


def cases(name, up_to=150):
    return [case for case in all_cases(name) if problem(name).size(case) <= up_to]


@each_problem
def test_the_model_agrees_with_an_independent_solution(name):
    chosen = problem(name)
    for case in cases(name):
        assert chosen.accepts(case, chosen.answer(case), REFERENCES[name](case)), chosen.write(case)


@each_problem
def test_every_case_is_allowed_and_the_largest_size_is_reached(name):
    chosen = problem(name)
    assert all(map(chosen.allows, all_cases(name)))
    assert 0.99 * chosen.largest < max(map(chosen.size, all_cases(name))) <= chosen.largest


@each_problem
def test_small_cases_are_few_distinct_and_in_order(name):
    chosen = problem(name)
    small = list(chosen.small())
    assert len(set(small)) == len(small) <= 2000
    assert small == sorted(small, key=chosen.size)


@each_problem
def test_a_case_is_read_back_as_it_was_written(name):
    chosen = problem(name)
    for case in cases(name, up_to=3000):
        assert chosen.read(chosen.write(case)) == case


@each_problem
def test_shrinking_gives_other_allowed_cases_that_are_no_larger(name):
    chosen = problem(name)
    for case in cases(name)[::20]:
        for smaller in islice(chosen.smaller(case), 30):
            assert chosen.allows(smaller) and smaller != case
            assert chosen.size(smaller) <= chosen.size(case)


@each_problem
def test_a_model_without_one_of_its_moves_is_caught(name):
    chosen = problem(name)
    count = len(chosen.board(chosen.probe).moves)
    for missing in range(count):
        faulty = type(chosen)()
        faulty.solution = chosen.solution.replace(f"range({count})", str(sorted({*range(count)} - {missing})))
        answers = ((case, chosen.answer(case), faulty.answer(case)) for case in reversed(cases(name, 200)))
        assert not all(chosen.accepts(*answer) for answer in answers), f"move {missing}"


@each_problem
def test_each_example_can_be_drawn_and_explained(name):
    chosen = problem(name)
    assert chosen.name == name and len(chosen.hints) == 3
    for case in chosen.examples:
        board = chosen.board(case)
        assert all(map(board.inside, board.starts + board.goals))
        assert "\n" not in chosen.expectation(chosen.answer(case))


ANSWER_FROM_ROUTE = {
    "fire": lambda board, cells: len(cells),
    "knight": lambda board, cells: len(cells) - 1,
    "diagonal": lambda board, cells: len(cells),
    "route": lambda board, cells: len(cells) - 1,
    "break-one-wall": lambda board, cells: len(cells),
    "fewest-walls": lambda board, cells: sum(not board.is_floor(cell) for cell in cells),
}


@pytest.mark.parametrize("name", ANSWER_FROM_ROUTE)
def test_the_route_that_is_drawn_is_a_best_one(name):
    chosen = problem(name)
    for case in cases(name):
        board, cells, answer = chosen.board(case), chosen.route(case), chosen.answer(case)
        if answer == chosen.no_way or (name == "knight" and len(case) > 1):
            assert cells == []
            continue
        assert cells[0] == board.starts[0] and cells[-1] in board.goals
        assert set(steps(cells)) <= set(board.moves)
        assert str(ANSWER_FROM_ROUTE[name](board, cells)) in str(answer).split()


@pytest.mark.parametrize(
    ("printed", "is_right"),
    [
        ("YES\n3\nRDR", True),
        ("YES \r\n3\r\nDRR\r\n\r\n", True),
        ("YES\n3\nRRD", False),  # through the wall
        ("YES\n3\nRDL", False),  # to another cell
        ("YES\n3\nrdr", False),
        ("YES\n3\nR D R", False),
        ("YES\n4\nRDR", False),
        ("YES\n3\nRLRDR", False),
        ("YES\n5\nRLRDR", False),
        ("debug\nYES\n3\nRDR", False),
        ("YES\n3", False),
        ("NO", False),
        ("", False),
    ],
)
def test_route_accepts_any_shortest_word_and_nothing_else(printed, is_right):
    chosen, maze = problem("route"), grid("A.#/..B")
    assert chosen.accepts(maze, chosen.answer(maze), printed) is is_right


@pytest.mark.parametrize(
    ("name", "rows", "text"),
    [
        ("islands", "101/011", "2 3\n1 0 1\n0 1 1\n"),
        ("spread", "10#/000", "3 2\n1 0 -1\n0 0 0\n"),
        ("fire", "J.#/..F", "2 3\nJ.#\n..F\n"),
        ("route", "A.#/..B", "2 3\nA.#\n..B\n"),
        ("break-one-wall", "001/100", "2 3\n001\n100\n"),
        ("fewest-walls", "001/100", "3 2\n001\n100\n"),
    ],
)
def test_the_input_has_the_format_of_the_public_problem(name, rows, text):
    assert problem(name).write(grid(rows)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "takes input like this"),
        ("1\n8\na1\nh8", "takes input like this"),
        ("2\n8\n0 0\n1 2", "10 numbers must follow, not 5"),
        ("1\n3\n0 0\n1 2", "a side is 4 to 300"),
        ("1\n4\n0 0\n1 4", "a row or column is 0 to 3"),
    ],
)
def test_knight_says_what_is_wrong_with_an_input(text, message):
    with pytest.raises(MazeError, match=message):
        problem("knight").read(text)

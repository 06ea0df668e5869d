"""Formats that are inferred from samples, and the inputs that are made and shrunk in them."""

from itertools import islice

import networkx as nx
import pytest

from mazelab.formats import from_text, from_values
from mazelab.formats.making import Maker
from mazelab.formats.shrinking import smaller
from mazelab.formats.telling import describe, named

SIZES = "a line with the number of rows and the number of columns"
TOLD = {
    "2 3\n101\n111\n": f"{SIZES}; then a grid of `0` and `1`",
    "3 2\n0 -1 1\n1 1 0\n": "a line with the number of columns and the number of rows; "
    "then a grid of `0`, `1` and `-1`",
    "3\nRRG\nGBB\nRRR\n": "a line with the side; then a square grid of `B`, `G` and `R`",
    "....\n.ab.\naabb\n": "a 3×4 grid of `.`, `a` and `b`",
    "2\n1 2\n.#\n2 1\n#\n.\n": f"the number of cases, and for each: {SIZES}; then a grid of `#` and `.`",
    "1 3\n.#.\n2 1\n#\n.\n0 0\n": f"cases up to a line `0 0`, each with {SIZES}; then a grid of `#` and `.`",
    "2 1 3\nS.#\n\n#.E\n\n0 0 0\n": "cases up to a line `0 0 0`, each with a line with the number of floors, "
    "the number of rows and the number of columns; then a grid of `#`, `.`, `E` and `S`",
    "6\n3\n1 2\n2 5\n4 6\n": "a line with the 1st number; then a line with the number of items; "
    "then a list whose items have 2 values",
    "5 17\n": "a line with the 1st number and the 2nd number",
}


def maker_of(*texts):
    guess = from_text.guesses(list(texts))[0]
    return Maker(named(guess.format), guess.samples)


def made(maker, count=40):
    tries = (maker.make(2 + turn % 6, maker.rules) for turn in range(1000))
    found = list(islice(filter(None, tries), count))
    assert len(found) == count
    return found


@pytest.mark.parametrize("text", TOLD)
def test_the_likeliest_format(text):
    maker = maker_of(text)
    assert describe(maker.format, maker.symbols) == TOLD[text]
    assert maker.format.write(maker.samples[0]) == text


@pytest.mark.parametrize("text", TOLD)
def test_what_is_made_or_shrunk_reads_back(text):
    maker = maker_of(text)
    for given in made(maker, 15):
        simpler = list(smaller(maker.format, given, maker.commonest))
        allowed = [each for each in simpler if all(rule.holds(case) for rule in maker.rules for case in each)]
        assert given not in simpler
        for each in (given, *allowed[:5]):
            assert maker.format.read(from_text.lines_of(maker.format.write(each))) == each


def test_a_border_and_a_single_symbol_are_kept():
    maker = maker_of("4 5\n#####\n#S..#\n#.#G#\n#####\n")
    for given in made(maker):
        rows = maker.format.write(given).split()[2:]
        assert {*rows[0], *rows[-1], *(row[0] + row[-1] for row in rows)} <= {"#", "##"}
        assert ["".join(rows).count(symbol) for symbol in "SG"] == [1, 1]


def test_corners_are_kept_only_if_every_sample_has_them():
    def first_cells(maker):
        return {case[2].cells[0] for (case,) in made(maker)}

    assert first_cells(maker_of("2 3\n101\n111\n")) == {"1"}
    assert first_cells(maker_of("2 3\n101\n111\n", "1 2\n01\n")) == {"0", "1"}


def test_edges_stay_among_the_nodes_and_are_not_repeated():
    for ((nodes, _, edges),) in made(maker_of("6\n3\n1 2\n2 5\n6 4\n")):
        assert all(1 <= node <= nodes for edge in edges for node in edge)
        assert len({frozenset(edge) for edge in edges if len({*edge}) == 2}) == len(edges)


def test_arguments():
    sample = [["1", "0"], ["1", "1"]], ["ab", "cd"], [1, 0], 3
    (guess,) = from_values.guesses(["grid", "rows", "cell", "k"], [sample])
    assert guess.format.arguments(guess.samples[0]) == sample
    for given in made(Maker(*guess), 5):
        grid, rows, cell, _ = guess.format.arguments(given)
        assert {*grid[0]} <= {"0", "1"} and isinstance(rows[0], str) and len(cell) == 2


@pytest.mark.parametrize("text", ["", "3\n" + "".join(f"{n} " * n + "\n" for n in range(1, 12))])
def test_no_format(text):
    assert from_text.guesses([text]) == []


def test_a_grid_whose_side_is_not_given_keeps_it_and_the_numbers_above_it():
    rows = "1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1\n" * 4
    maker = maker_of(f"3 1\n{rows}1\n", f"3 2\n{rows}1 2\n")
    assert {(case[0], case[2].shape) for (case,) in made(maker, 5)} == {(3, (1, 8, 8))}


def test_an_edge_that_is_alike_in_long_samples_is_kept():
    maker = maker_of("5 3\n.x.\n..x\n.xx\n.x.\n...\n", "5 2\n.x\n..\n.x\n..\n.x\n")
    assert {row[0] for given in made(maker) for row in maker.format.write(given).split()[2:]} == {"."}


def test_two_grids_of_one_shape_keep_one_shape():
    (guess,) = from_values.guesses(["a", "b"], [([[1, 0, 1], [0, 1, 1]], [[0, 0, 1], [1, 1, 1]])])
    assert all(case[2].shape == case[3].shape for (case,) in made(Maker(*guess)))


def test_two_lists_are_told_apart():
    maker = maker_of("2 3\n1 9\n4 8\n7 2\n6 3\n9 5\n", "1 2\n2 7\n8 1\n6 4\n")
    told = describe(maker.format, maker.symbols)
    assert told.startswith("a line with the length of the 1st list and the length of the 2nd list")


def test_a_table_of_links_stays_symmetric_and_has_n_rows():
    (guess,) = from_values.guesses(["n", "links"], [(3, [[1, 1, 0], [1, 1, 0], [0, 0, 1]])])
    for given in made(Maker(*guess)):
        n, links = guess.format.arguments(given)
        assert len(links) == n and links == [list(column) for column in zip(*links, strict=True)]
        assert {links[node][node] for node in range(n)} == {1}


def test_a_number_that_is_a_side_by_chance_stays_free():
    (guess,) = from_values.guesses(["k", "grid"], [(2, [[1, 0, 1], [0, 1, 1]])])
    arguments = map(guess.format.arguments, made(Maker(*guess)))
    assert any(k != len(grid) for k, grid in arguments)


def test_rectangles_are_a_list_and_no_grid():
    boxes = [[1, 1, 7, 4], [3, 2, 5, 5], [4, 3, 6, 9]]
    guess = from_values.guesses(["boxes"], [(boxes[:count],) for count in (1, 2, 3)])[0]
    for given in made(Maker(*guess)):
        assert all(x < to_x and y < to_y for x, y, to_x, to_y in guess.format.arguments(given)[0])


def test_a_long_list_of_edges_with_no_cycle_gets_none():
    for ((_, _, edges),) in made(maker_of("8\n6\n1 2\n1 3\n2 4\n2 5\n6 7\n6 8\n")):
        assert not edges or nx.is_forest(nx.Graph(list(edges)))


def test_a_long_sample_hides_no_format_that_a_short_one_shows():
    short, long = (
        f"{side} {side}\n2 2\n{side - 1} {side - 1}\n" + ("#" + "." * (side - 1) + "\n") * side
        for side in (5, 60)
    )
    format = from_text.guesses([short, long])[0].format
    assert [field.kind for field in format.fields] == ["number"] * 6 + ["grid"]


def test_a_number_may_stand_in_place_of_a_word():
    maker = maker_of("2\n2 3\n.A$\n*.*\nab\n1 2\n$B\n0\n")
    words = {case[3] for given in made(maker) for case in given}
    assert "0" in words and {*"".join(words - {"0"})} == {"a", "b"}


def test_the_tiles_of_a_puzzle_are_shuffled():
    (guess,) = from_values.guesses(["tiles"], [([[1, 2, 3], [4, 0, 5]],), ([[4, 1, 2], [5, 0, 3]],)])
    blocks = {case[0] for (case,) in made(Maker(*guess))}
    assert len(blocks) > 30 and {(b.shape, *sorted(b.cells)) for b in blocks} == {((1, 2, 3), *range(6))}


def test_a_list_of_every_cell_stays_one_and_square_samples_do_not_bind_it():
    cells = [[y, x] for y in (1, 2, 3) for x in (1, 2, 3)]
    samples = [(3, 3, cells), (2, 2, [[2, 1], [1, 1], [1, 2], [2, 2]])]
    maker = Maker(*from_values.guesses(["rows", "cols", "cells"], samples)[0])
    firm = [rule for rule in maker.rules if rule.is_firm]
    inputs = [maker.format.arguments(given) for _ in range(200) if (given := maker.make(4, firm))]
    assert any(rows < cols for rows, cols, _ in inputs)
    for rows, cols, own in inputs:
        assert sorted(own) == [[y + 1, x + 1] for y in range(rows) for x in range(cols)]


def test_beside_a_grid_only_its_sides_bound_a_list():
    maker = maker_of("3 2 30\n0 0 1\n0 1 0\n0 0 0\n1 2 3 3\n3 2 2 1\n")
    assert maker.limits == {0}
    for (case,) in made(maker):
        assert (
            all(item[:2] != item[2:] for item in case[4]) and len({item[:2] for item in case[4]}) == case[1]
        )


def test_samples_that_repeat_a_grid_show_no_more_than_one():
    rows = "0 0 0 0 0\n0 1 0 1 1\n1 0 0 1 0\n"
    told = [
        [rule.says for rule in maker_of(*texts).rules if rule.is_told]
        for texts in ([f"3 5 7\n{rows}"], [f"3 5 {k}\n{rows}" for k in (7, 8, 9)])
    ]
    assert told[0] == told[1]


def test_two_arguments_may_name_a_cell():
    samples = [([[0, 0, 1], [0, 1, 1]], 0, 2), ([[1, 0], [1, 0]], 1, 0)]
    (guess,) = from_values.guesses(["image", "x", "y"], samples)
    assert all(image[x][y] == 1 for image, x, y in map(guess.format.arguments, made(Maker(*guess))))


def test_cells_that_are_numbered_once_each_stay_so():
    maker = maker_of("2\n1 3\n4 2\n", "4\n7 2 16 9\n1 12 4 14\n8 15 3 10\n13 5 11 6\n")
    grids = [case[1] for (case,) in made(maker)]
    assert all(sorted(grid.cells) == [*range(1, len(grid.cells) + 1)] for grid in grids)
    assert len({grid.shape for grid in grids}) > 3


def test_both_cells_of_an_item_keep_off_the_walls():
    maker = maker_of("5 2\n0 0 1 0 0\n0 1 1 0 1\n0 0 0 0 0\n1 0 0 1 0\n0 1 1 0 0\n1 1 3 4\n5 4 1 5\n")
    for ((_, _, grid, trips),) in made(maker):
        assert {grid.at((0, y - 1, x - 1)) for trip in trips for y, x in (trip[:2], trip[2:])} == {0}


def test_one_grid_in_three_samples_is_no_sign_that_its_letters_are_counted():
    rows = [[*"KLMN"], [*"NKPR"], [*"QMRR"]]
    guess = from_values.guesses(["rows", "word"], [(rows, word) for word in ("KL", "MPR", "QQ")])[0]
    rules = Maker(guess.format, guess.samples).rules
    assert rules and not [rule.says for rule in rules if rule.quota and rule.is_firm]

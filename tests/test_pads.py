"""The quiz, the editor and the small widgets, driven as the browser drives them."""

from random import Random

import pytest

import mazelab
from mazelab import Maze
from mazelab.widgets import drawings


def feedback(quiz, action, value=None):
    quiz.act(action, value)
    return quiz.view().notes[0]


def answer(quiz):
    kind, right, _ = quiz.questions[0]
    quiz.act("distance" if kind == "distance" else "press" if right else "none", right)


def test_each_wrong_answer_gets_its_reason():
    quiz = mazelab.quiz("110/111")
    assert feedback(quiz, "press", [0, 1]) == "(0, 1) has not joined the queue yet."
    assert feedback(quiz, "press", [0, 2]) == "(0, 2) is a wall."
    answer(quiz)
    assert feedback(quiz, "press", [1, 1]) == "(1, 1) is not a neighbour of (0, 0)."
    assert feedback(quiz, "press", [1, 0]) == "(1, 0) will join, but right is tried before down."
    assert feedback(quiz, "none") == "Look right: (0, 1) is floor, and it is new."
    answer(quiz)
    assert feedback(quiz, "distance", 1) == "Not 1: (0, 0) is at distance 1, and this is one step further."
    for _ in range(3):
        answer(quiz)
    assert feedback(quiz, "press", [1, 0]) == "(1, 0) joined later than (0, 1)."
    assert feedback(quiz, "press", [0, 0]) == "(0, 0) has left the queue already."
    answer(quiz)
    assert feedback(quiz, "press", [0, 0]) == "(0, 0) was seen already."
    assert (quiz.score, quiz.asked) == (2, 7)


@pytest.mark.parametrize(("kind", "solve"), [("queue", mazelab.bfs), ("stack", mazelab.dfs)])
def test_a_whole_round_and_a_new_maze(kind, solve):
    quiz = mazelab.quiz(kind=kind, ask="leaves")
    first = quiz.maze
    for cell in solve(first).order:
        assert feedback(quiz, "press", list(cell)).startswith("Yes")
    assert quiz.score == quiz.asked == len(solve(first).order)
    assert "done" in quiz.view().scene.sentence
    quiz.act("deal")
    assert quiz.maze != first and quiz.questions
    assert (quiz.score, quiz.asked) == (0, 0)


@pytest.mark.parametrize("rows", ["1", "11", "111/111/111", "1111/1011/1111"])
def test_each_new_maze_is_different_and_has_walls(rows):
    quiz = mazelab.quiz(rows)
    for _ in range(40):
        last = quiz.maze
        quiz.act("deal")
        assert quiz.maze != last and not quiz.maze.floor.all()


def test_a_stroke_paints_and_is_undone_at_once():
    editor = mazelab.editor([[1] * 4] * 4)
    editor.act("press", [1, 0])
    editor.act("drag", [1, 3])
    assert editor.maze == Maze("1111/0000/1111/1111")
    assert editor.view().scene.sentence == "BFS: no way"
    editor.act("press", [1, 1])
    assert editor.view().scene.sentence == "BFS: 7 cells"
    for _ in range(3):
        editor.act("undo")
    assert editor.maze == Maze([[1] * 4] * 4)


def test_moving_the_start_leaves_the_walls_that_it_crosses():
    editor = mazelab.editor("111/101/111")
    editor.act("press", [0, 0])
    editor.act("drag", [1, 1])
    editor.act("drag", [0, 2])
    assert editor.maze == Maze("111/101/111", start=(0, 2))
    assert Maze.parse(editor.view().controls[-1].value) == editor.maze


def test_reset_can_be_undone_and_undo_redone():
    editor = mazelab.editor("111/111")
    editor.act("press", [0, 1])
    for action, rows in (("reset", "111"), ("undo", "101"), ("undo", "111"), ("redo", "101")):
        editor.act(action)
        assert editor.maze == Maze(f"{rows}/111")


@pytest.fixture
def kept_in(tmp_path, monkeypatch):
    path = tmp_path / "drawings" / "one.txt"
    monkeypatch.setattr(drawings, "path_for", lambda maze: path)
    return path


@pytest.mark.parametrize("shape", [(1, 1), (1, 2), (2, 1), (1, 4), (4, 1), (2, 2), (3, 2), (12, 11)])
def test_any_drawing_comes_back_as_it_was(kept_in, shape):
    random, first = Random(0), Maze.random(*shape, kind="open")
    for _ in range(60):
        editor = mazelab.editor(first)
        for action in ("press", "drag"):
            editor.act(action, [random.randrange(side) for side in shape])
        assert mazelab.editor(first).maze == editor.maze


def test_a_damaged_drawing_is_named_and_left_alone(kept_in):
    kept_in.parent.mkdir()
    kept_in.write_text("2 2\n11\n1")
    editor = mazelab.editor("11/11")
    editor.act("press", [0, 1])
    assert "one.txt cannot be read" in editor.view().notes[-1]
    assert kept_in.read_text() == "2 2\n11\n1"


def test_a_drawing_that_cannot_be_kept_says_so(kept_in):
    kept_in.parent.write_text("a file is in the way")
    editor = mazelab.editor("11/11")
    editor.act("press", [0, 1])
    assert "cannot be kept" in editor.view().notes[-1]
    assert editor.maze == Maze("10/11")


def test_resize_and_randomise():
    editor = mazelab.editor("10/11")
    editor.act("cols", 3)
    assert editor.maze == Maze("101/111")
    editor.act("rows", 10**6)
    assert editor.maze.shape == (60, 3)
    editor.act("kind", "open")
    assert editor.maze.floor.all()


def test_a_challenge_that_raises_says_so():
    assert "ZeroDivisionError" in repr(mazelab.editor(challenge=lambda maze: 1 / 0))


def test_the_compass_shows_where_minus_one_lands():
    compass = mazelab.compass("101/111")
    compass.act("direction", 1)
    assert repr(compass) == "From (0, 0), go left: (0, -1) is outside, but maze[0][-1] silently reads (0, 2)"
    compass.act("press", [1, 0])
    compass.act("direction", 2)
    assert repr(compass).endswith("maze[2][0] raises IndexError")


def test_queue_and_stack():
    lines = mazelab.queue_and_stack()
    for action in ("take", "add", "take", "take"):
        lines.act(action)
    assert lines.view().notes == ("Out of the queue: A B C", "Out of the stack: C D B")


def test_explore_follows_its_controls():
    explorer = mazelab.explore(
        lambda order: mazelab.watch(mazelab.dfs([[1] * 5] * 5, order)), order=["RLDU", "LURD"]
    )
    assert explorer.player.trace.answer == 17
    explorer.controls["order"].value = "LURD"
    assert explorer.children[1].trace.answer == 9

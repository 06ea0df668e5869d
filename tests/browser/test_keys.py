"""A widget takes only its own keys."""

import nbformat
import pytest
from lab import NOTEBOOK, position
from playwright.sync_api import expect

OPEN = "[[1] * 4] * 3"
WIDGETS = {
    "player": f"mazelab.watch(mazelab.problem('maze').solution, {OPEN})",
    "together": f"mazelab.together(*(mazelab.watch(solve, {OPEN}) for solve in (mazelab.bfs, mazelab.dfs)))",
    "explore": f"mazelab.explore(lambda order: mazelab.watch(mazelab.bfs({OPEN}, order)), order=['RLDU'])",
    "report": "mazelab.check('def solution(maze):\\n    return 0')",
    "quiz": f"mazelab.quiz({OPEN})",
    "editor": f"mazelab.editor({OPEN})",
    "compass": f"mazelab.compass({OPEN})",
    "queue_and_stack": "mazelab.queue_and_stack()",
}
FOCUSABLE = "[tabindex='0'], :is(button, select, input, textarea):enabled"
# Whatever would make the notebook run the cell again is only counted, so that the widget stays as it is.
COUNT_RUNS = """() => {
    const execute = jupyterapp.commands.execute.bind(jupyterapp.commands);
    window.runs = 0;
    jupyterapp.commands.execute = async (id, args) => (/:run/.test(id) ? runs++ : execute(id, args));
}"""


def show(lab, widget):
    path = lab.new(f"import mazelab\n{WIDGETS[widget]}", "notes = 'mine'")
    root = lab.run(0).locator(".ml")
    expect(root).to_be_visible()
    return root, path


@pytest.mark.parametrize("widget", WIDGETS)
def test_saving_and_running_belong_to_the_notebook(lab, page, widget):
    root, path = show(lab, widget)
    root.locator(".ml-sentence").first.click()
    before = root.inner_text()
    page.evaluate(COUNT_RUNS)
    for number, part in enumerate([root, *root.locator(FOCUSABLE).all()], 1):
        lab.notebook(f"model.cells.get(1).sharedModel.setSource('notes = {number}')")
        part.focus()
        page.keyboard.press("Shift+Enter")
        page.wait_for_function(f"runs === {number}")
        page.keyboard.press("Control+s")
        page.wait_for_function(f"!{NOTEBOOK}.model.dirty")
        assert nbformat.read(path, 4).cells[1].source == f"notes = {number}"
    assert root.inner_text() == before


@pytest.mark.parametrize("widget", ["player", "quiz", "editor"])
def test_shift_enter_after_a_click_on_the_maze_goes_on_to_the_next_cell(lab, page, widget):
    root, _ = show(lab, widget)
    page.mouse.click(*position(root.locator("canvas").first, (3, 4), (0, 0)))
    page.keyboard.press("Shift+Enter")
    expect(lab.cell(0).locator(".jp-InputPrompt")).to_have_text("[2]:")
    assert lab.notebook("content.activeCellIndex") == 1


def test_space_plays_from_anywhere_in_the_player(lab, page):
    root, _ = show(lab, "player")
    root.get_by_label("Speed").select_option("1")
    root.get_by_role("button", name="Forward").click()
    for part in [None, *root.locator(FOCUSABLE).all()]:
        if part:
            part.focus()
        page.keyboard.press("Space")
        expect(root.get_by_role("button", name="Pause")).to_be_visible()
        page.keyboard.press("Space")
        expect(root.get_by_role("button", name="Play")).to_be_visible()
    assert lab.notebook("content.activeCellIndex") == 0


def test_undo_in_the_editor_leaves_other_cells_alone(lab, page):
    root, _ = show(lab, "editor")
    text = root.get_by_label("As text")
    lab.cell(1).locator(".cm-line").click()
    page.keyboard.type(" + 'typed'")
    source = lab.notebook("model.cells.get(1).sharedModel.source")
    page.mouse.click(*position(root.locator("canvas"), (3, 4), (1, 1)))
    expect(text).to_have_value("3 4\n1111\n1011\n1111\n")
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(text).to_have_value("3 4\n1111\n1111\n1111\n")
    page.keyboard.press("Control+Shift+z")
    expect(text).to_have_value("3 4\n1111\n1011\n1111\n")
    assert "typed" in source
    assert lab.notebook("model.cells.get(1).sharedModel.source") == source
    assert lab.notebook("model.cells.get(0).sharedModel.source").endswith(WIDGETS["editor"])


def test_the_editor_by_keyboard(lab, page):
    root, _ = show(lab, "editor")
    text = root.get_by_label("As text")
    page.mouse.click(*position(root.locator("canvas"), (3, 4), (0, 3)))
    for key in ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Shift+ArrowRight"]:
        page.keyboard.press(key)
    expect(text).to_have_value("3 4\n1110\n1111\n0011\n")
    for label, number, begins in (("Rows", "29", "29 4"), ("Columns", "35", "29 35")):
        root.get_by_label(label).fill(number)
        page.keyboard.press("Enter")
        expect(root.locator("canvas")).to_have_attribute("aria-label", f"maze, {begins.replace(' ', ' by ')}")
    assert lab.notebook("model.cells.length") == 2


def test_the_quiz_forgives_a_double_click_and_takes_typing_from_the_maze(lab, page):
    root, _ = show(lab, "quiz")
    notes, canvas = root.locator(".ml-notes"), root.locator("canvas")
    page.mouse.dblclick(*position(canvas, (3, 4), (0, 0)))
    page.mouse.dblclick(*position(canvas, (3, 4), (0, 1)))
    expect(notes).to_contain_text("2 of 2")
    for typed, says in (("2.4", "Not 2.4"), ("2", "one more than (0, 0)")):
        page.mouse.click(*position(canvas, (3, 4), (2, 2)))
        page.keyboard.type(typed + "9")
        canvas.click(position={"x": 2, "y": 2})
        page.keyboard.press("Backspace")
        page.keyboard.press("Enter")
        expect(notes).to_contain_text(says)
    root.get_by_role("button", name="New maze").click()
    expect(notes).to_contain_text("0 of 0")

"""Run, save, stop and open again, with JupyterLab's default settings."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest
from lab import NOTEBOOK, Lab, position, serve
from playwright.sync_api import expect

from mazelab import course

ERRORS = "text=/model not found|Error displaying|Loading widget|NameError/"
EDITOR = "import mazelab\neditor = mazelab.editor([[1] * 4] * 3)\neditor"


def plays(player, says):
    player.get_by_role("button", name="To the start").click()
    player.get_by_role("button", name="Forward").click()
    expect(player.locator(".ml-sentence").first).to_contain_text(says)


@pytest.mark.parametrize("command", [("mazelab",), ("jupyterlab", "mazelab-lessons", "--allow-root")])
def test_a_lesson_comes_back_alive(page, tmp_path, command):
    with serve(tmp_path) as server:
        lab = Lab(page, server)
        lab.open(course.file_name(4))
        for index in (1, 3, 5, 7, 11, 13, 15):  # not all, so JupyterLab will not trust the notebook
            lab.run(index)
        expect(page.locator(".ml-pad")).to_be_attached()
        lab.command("docmanager:save")
        page.goto("about:blank")
    for _ in ("the second day", "the third"):
        with serve(tmp_path, command=command) as server:
            lab = Lab(page, server)
            lab.open(None if command == ("mazelab",) else course.file_name(4))
            assert lab.notebook("context.path") == course.file_name(4)
            for index in (5, 7, 13):
                plays(lab.cell(index).locator(".ml-player"), "Take (0, 0) from the front")
            expect(lab.cell(15).locator("img")).to_be_visible()
            expect(lab.cell(15)).to_contain_text("This needs Python")
            expect(page.locator(".ml-pad")).to_have_count(0)
            expect(page.locator(ERRORS)).to_have_count(0)
            lab.command("docmanager:save")
            page.goto("about:blank")


def test_a_restart_and_the_way_back(lab, page):
    lab.new(
        "import mazelab\nmaze = '11/11'",
        "mazelab.watch(mazelab.bfs, maze)",
        "mazelab.explore(lambda order: mazelab.watch(mazelab.dfs(maze, order)), order=['RLDU', 'DURL'])",
        "mazelab.quiz(maze)",
        "print('not asked for')",
    )
    for index in range(4):
        lab.run(index)
    expect(page.locator(".ml-pad")).to_be_attached()
    lab.restart()
    expect(page.locator(".ml-pad")).to_have_count(0)
    expect(lab.cell(2)).to_contain_text("its menus need Python")
    plays(lab.cell(1), "from the front of the queue")
    plays(lab.cell(2), "from the top of the stack")
    lab.cell(3).get_by_role("button", name="Run the cells down to here").click()
    page.mouse.click(*position(lab.cell(3).locator("canvas"), (2, 2), (0, 0)))
    expect(lab.cell(3).locator(".ml-notes")).to_contain_text("(0, 0) is the oldest")
    expect(page.locator(".ml-asleep")).to_have_count(0)
    expect(lab.cell(4).locator(".jp-OutputArea-output")).to_have_count(0)


def test_after_a_reload_a_widget_still_has_its_kernel(lab, page):
    path = lab.new("import mazelab\nmazelab.queue_and_stack()")
    lab.run(0).get_by_role("button", name="Take one").click()
    expect(page.locator(".ml-notes")).to_contain_text("queue: A")
    lab.command("docmanager:save")
    lab.open(path.name)
    page.get_by_role("button", name="Take one").click()
    expect(page.locator(".ml-notes")).to_contain_text("queue: A B")


def test_a_drawing_survives_its_cell_and_its_kernel(lab, page):
    path = lab.new(EDITOR, EDITOR)
    output = lab.run(0)
    text = output.get_by_label("As text")
    for cell in ((1, 1), (1, 2)):
        page.mouse.click(*position(output.locator("canvas"), (3, 4), cell))
    page.mouse.click(*position(output.locator("canvas"), (3, 4), (0, 1)))
    page.mouse.click(*position(output.locator("canvas"), (3, 4), (1, 0)))
    drawn = "3 4\n1011\n0001\n1111\n"
    expect(text).to_have_value(drawn)
    page.wait_for_function(f"/no way/.test({NOTEBOOK}.model.cells.get(0).outputs.get(0).data['text/plain'])")
    lab.command("docmanager:save")
    assert nbformat.read(path, 4).cells[0].outputs[0].data["text/plain"] == "Editor, 3×4. BFS: no way"
    expect(lab.run(0).get_by_label("As text")).to_have_value(drawn)

    lab.restart()
    expect(output.locator("img")).to_have_attribute("alt", "Editor, 3×4. BFS: no way")
    lab.run(0)
    expect(text).to_have_value(drawn)
    for button, rows in (("Undo", "1011\n1001"), ("Reset", "1111\n1111"), ("Undo", "1011\n1001")):
        output.get_by_role("button", name=button).click()
        expect(text).to_have_value(f"3 4\n{rows}\n1111\n")
    expect(lab.run(1).get_by_label("As text")).to_have_value("3 4\n1111\n1111\n1111\n")


def test_a_reload_does_not_bring_back_an_older_editor(lab, page):
    path = lab.new(EDITOR)
    expect(lab.run(0).locator(".ml-pad")).to_be_visible()
    lab.command("docmanager:save")
    output = lab.run(0)
    output.get_by_role("button", name="Randomise").click()
    expect(output.get_by_role("button", name="Undo")).to_be_enabled()
    drawn = output.get_by_label("As text").input_value()
    lab.open(path.name)
    output.get_by_role("button", name="Run the cells down to here").click()
    expect(output.get_by_label("As text")).to_have_value(drawn)

    lab.open(shutil.copy(path, path.with_stem("copy")).name)
    expect(lab.run(0).get_by_label("As text")).to_have_value(drawn)
    output.get_by_role("button", name="Reset").click()
    expect(output.get_by_role("button", name="Reset")).to_be_disabled()
    lab.open(path.name)
    expect(lab.run(0).get_by_label("As text")).to_have_value(drawn)


def test_an_error_on_the_way_back_is_shown_and_costs_no_output(lab, page):
    lab.new("import mazelab", "print('\\n' * 60)", "mazelab.quiz()")
    for index in range(3):
        lab.run(index)
    lab.notebook("model.cells.get(0).sharedModel.setSource('1 / 0')")
    lab.restart()
    page.get_by_role("button", name="Run the cells down to here").click()
    expect(lab.cell(0).locator(".jp-OutputArea-output")).to_be_in_viewport()
    expect(lab.cell(2).locator("img")).to_be_attached()


def test_a_player_is_let_go_when_its_cell_is_run_again(lab, page):
    lab.new(
        "import gc, weakref, mazelab\nmade = []",
        "player = mazelab.watch(mazelab.bfs, '11')\nmade.append(weakref.ref(player))\ndisplay(player)",
        "gc.collect()\n[ref() is None for ref in made]",
    )
    for index in (0, 1, 1, 1):
        lab.run(index)
    expect(lab.run(2)).to_contain_text("[True, True, False]")
    plays(lab.cell(1), "Take (0, 0)")


def test_a_lesson_that_is_only_opened_does_not_look_run(lab, page):
    lab.open(course.file_name(9))
    expect(page.locator(".jp-OutputArea img").first).to_be_visible()
    assert set(page.locator(".jp-CodeCell .jp-InputPrompt").all_text_contents()) == {"[ ]:"}
    assert not lab.notebook("model.dirty")


def test_what_earlier_versions_saved_still_opens(lab, page):
    """saved.ipynb has an output of each kind that a release has written. Never write it again."""
    shutil.copy(Path(__file__).with_name("saved.ipynb"), lab.server.lessons)
    lab.open("saved.ipynb")
    expect(lab.cell(0).locator("img")).to_be_visible()
    plays(lab.cell(1), "Take (0, 0) from the front of the queue")
    expect(lab.cell(1).locator(".ml-printed")).to_have_text("searching")
    expect(page.locator(ERRORS)).to_have_count(0)


def test_players_of_format_2_still_open(lab, page):
    """saved-2.ipynb has floors, a tree, and two players that part. Never write it again."""
    shutil.copy(Path(__file__).with_name("saved-2.ipynb"), lab.server.lessons)
    lab.open("saved-2.ipynb")
    plays(lab.cell(0), "Take (0, 0, 0) from the front of the queue")
    plays(lab.cell(1), "Take 3 from the front of the queue")
    lab.cell(2).scroll_into_view_if_needed()
    expect(lab.cell(2).locator(".ml-sentence").last).to_contain_text("Reference: (0, 1) joins")
    expect(page.locator(ERRORS)).to_have_count(0)


def test_a_player_from_a_later_version_shows_its_picture(lab, page):
    notebook = json.loads(Path(__file__).with_name("saved.ipynb").read_bytes())
    view = notebook["cells"][1]["outputs"][0]["data"]["application/vnd.jupyter.widget-view+json"]
    view["mazelab"]["player"]["format"] = 1000
    (lab.server.lessons / "later.ipynb").write_text(json.dumps(notebook))
    lab.open("later.ipynb")
    expect(lab.cell(1).locator("img")).to_be_visible()

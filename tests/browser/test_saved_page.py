"""The page that `player.save` writes, which runs the same JavaScript as a notebook."""

from pathlib import Path

import pytest
from lab import position
from playwright.sync_api import expect

import mazelab
from mazelab.widgets.layout import plan
from mazelab.widgets.scene import FILLS, VOID, scene_at

PROGRAMS = Path(__file__).parents[1] / "programs" / "ladder"
OWN = Path(__file__).parents[1] / "own_programs"
SHOWN = """player => ({
    sentence: player.querySelector(".ml-sentence").textContent,
    chips: [...player.querySelectorAll(".ml-chip")].map((chip) => chip.textContent),
    states: [...player.querySelectorAll(".ml-tree g")].map((g) => [g.textContent, g.getAttribute("class")]),
    variables: [...player.querySelectorAll(".ml-variable b")].map((value) => value.textContent),
})"""
COLOURS = """(canvas, [rows, cols, size, margin]) => Array.from({ length: rows * cols }, (_, n) => {
    const cell = [n % cols, Math.floor(n / cols)];
    const [x, y] = cell.map((at) => (margin + (at + 0.8) * size) * devicePixelRatio);
    const pixel = canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3);
    return "#" + [...pixel].map((byte) => byte.toString(16).padStart(2, "0")).join("");
})"""


@pytest.fixture
def show(page, tmp_path):
    def show(player):
        player.save(tmp_path / "search.html")
        page.set_viewport_size({"width": 830, "height": 720})
        page.goto((tmp_path / "search.html").as_uri())
        expect(page.locator(".ml-player")).to_be_focused()
        return page.locator(".ml-sentence")

    return show


def test_a_page_plays_offline_and_source_stays_text(show, page, model, serious_violations):
    comment = "# </script><script>document.title = 'ran'</script> <!-- {css} 미로"
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    sentence = show(mazelab.watch(f"{comment}\n{model}", "11/01"))
    page.keyboard.press("ArrowRight")
    expect(sentence).to_have_text("Take (0, 0) from the front of the queue")
    expect(page.locator(".ml-line").first).to_contain_text(comment)
    assert page.title() == "your code · mazelab"
    assert requests == [page.url]
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert serious_violations() == []


def test_every_way_to_move(show, page, model):
    sentence = show(mazelab.watch(model, "111/111/111"))

    def step(unit, key, says):
        page.get_by_label("Step by").select_option(unit)
        page.locator(".ml-player").press(key)
        expect(sentence).to_contain_text(says)

    step("wave", "ArrowRight", "Take (0, 0)")
    step("wave", "ArrowRight", "Take (0, 1)")
    step("wave", "ArrowRight", "Take (0, 2)")
    step("cell", "ArrowLeft", "Take (1, 0)")
    step("line", "ArrowRight", "Line 14 has run")
    step("neighbour", "ArrowLeft", "Take (1, 0)")
    step("line", "ArrowLeft", "Line 12 has run")
    step("neighbour", "ArrowRight", "Take (1, 0)")
    step("neighbour", "End", "The code returns 5")
    page.get_by_role("slider").fill("2")
    expect(sentence).to_have_text("(0, 1) joins the queue at distance 2")
    page.get_by_label("Speed").select_option("60")
    page.get_by_role("button", name="Play").click()
    expect(sentence).to_have_text("The code returns 5")


def test_pointing_at_a_waiting_item_frames_its_cell(show, page):
    show(mazelab.watch(mazelab.bfs, "111/111"))
    canvas = page.locator("canvas").first
    page.mouse.click(*position(canvas, (2, 3), (1, 0)))
    page.mouse.move(0, 0)
    plain = canvas.screenshot()
    page.locator(".ml-chip").last.hover()
    assert canvas.screenshot() != plain


@pytest.mark.parametrize(
    "name",
    [
        "islands/right_recursion",
        "fire/right_two_searches",
        "break-one-wall/right_state_last",
        "fewest-walls/right_heapq",
        "floors",
        "regions_from_cells",
        "sinking",
        "calls_first",
        "numbers",
        "roads",
    ],
)
def test_the_browser_and_the_still_picture_show_the_same_scene(show, page, name):
    if "/" in name:
        problem = mazelab.problem(name.partition("/")[0])
        player = mazelab.watch(PROGRAMS / f"{name}.py", problem.write(problem.examples[0]), problem.name)
    else:
        player = mazelab.watch(OWN / f"{name}.py", OWN / f"{name}.txt")
    show(player)
    (layout,) = plan(player.traces).layouts
    for step in range(0, len(player.trace) - 1, 3):
        page.get_by_role("slider").fill(str(step))
        scene, shown = scene_at(player.trace, step), page.locator(".ml-player").evaluate(SHOWN)
        assert shown["sentence"] == scene.sentence
        assert shown["variables"] == [value for _, value in scene.variables]
        assert shown["chips"] == [chip.text + chip.note for strip in scene.strips for chip in strip.chips]
        nodes = [node for wave in scene.waves for node in wave.nodes]
        assert shown["states"] == [[node.text, f"ml-state-{node.role.lower()}"] for node in nodes]
        for n, grid in enumerate(scene.grids):
            frame = [*grid.fills.shape, layout.frames[n].size, layout.frames[n].margin]
            colours = page.locator("canvas").nth(n).evaluate(COLOURS, frame)
            wanted = ["#000000" if fill == VOID else FILLS[fill] for fill in grid.fills.flat]
            wrong = sum(colour != own for colour, own in zip(colours, wanted, strict=True))
            assert wrong <= 2 * bool(grid.current)  # frames and arrows cover parts of two cells


def test_from_one_search_to_the_next(show, page, serious_violations):
    sentence = show(mazelab.watch(OWN / "two_dams.py", OWN / "two_dams.txt"))
    number = page.get_by_role("spinbutton", name="Search")
    page.get_by_role("button", name="Next search").click()
    expect(sentence).to_have_text("A new search begins at (0, 0)")
    page.keyboard.press("PageDown")
    expect(number).to_have_value("3")
    number.fill("900")
    number.press("Enter")
    expect(number).to_have_value("45")
    assert serious_violations() == []


def test_a_click_on_a_state_shows_it_join(show, page, serious_violations):
    sentence = show(mazelab.watch(OWN / "words.py", OWN / "words.txt"))
    page.keyboard.press("End")
    page.locator(".ml-tree g", has_text="card").click()
    expect(sentence).to_contain_text("'card' joins")
    assert serious_violations() == []

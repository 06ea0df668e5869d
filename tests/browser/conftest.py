import pytest
from axe_playwright_python.sync_playwright import Axe
from lab import Lab, serve
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser(tool):
    path = tool("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A 1280-pixel window on a dense screen. Any error in its console fails the test."""
    page, errors = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=2), []
    page.on(
        "console",
        lambda message: message.type == "error" and errors.append(f"{message.text} {message.location}"),
    )
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    page.close()
    assert errors == []


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def lab(page, server):
    return Lab(page, server)


@pytest.fixture
def serious_violations(page):
    def find():
        found = Axe().run(page, context=".ml").response["violations"]
        return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]

    return find

"""Starting the course with the `mazelab` command, and driving it in a browser. Benchmarks use this too."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import nbformat

NOTEBOOK = "jupyterapp.shell.currentWidget"


class Server(NamedTuple):
    address: str
    token: str
    lessons: Path


@contextmanager
def serve(folder, python=sys.executable, command=("mazelab",)):
    """Every setting is JupyterLab's default, except that a test can reach the application."""
    (folder / "jupyter_lab_config.json").write_text(json.dumps({"LabApp": {"expose_app_in_browser": True}}))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Server(f"http://localhost:{port}", secrets.token_hex(), folder / "mazelab-lessons")
    env = {
        "JUPYTER_PORT": str(port),
        "JUPYTER_TOKEN": server.token,
        "JUPYTER_CONFIG_DIR": str(folder),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "workspaces"),
    }
    command = [python, "-m", *command, "--no-browser"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=os.environ | env, stdout=log, stderr=log) as process,
    ):
        try:
            while not _answers(server):
                assert process.poll() is None, (folder / "log").read_text()
                time.sleep(0.1)
            yield server
        finally:
            process.terminate()


def _answers(server):
    with suppress(OSError), urllib.request.urlopen(f"{server.address}/api"):
        return True
    return False


class Lab:
    def __init__(self, page, server):
        self.page, self.server = page, server
        page.set_default_timeout(60_000)
        page.add_locator_handler(
            page.get_by_role("button", name="No", exact=True), lambda no: no.click()
        )  # news

    def open(self, name=None):
        """With no name, whatever the `mazelab` command opens."""
        place = f"lab/workspaces/{secrets.token_hex(4)}/tree/{name}" if name else ""
        self.page.goto(f"{self.server.address}/{place}?token={self.server.token}")
        self.page.wait_for_function(
            f"window.{NOTEBOOK.replace('.', '?.')}?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def new(self, *sources):
        name = f"{secrets.token_hex(4)}.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), self.server.lessons / name)
        self.open(name)
        return self.server.lessons / name

    def cell(self, index):
        return self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell").nth(index)

    def notebook(self, expression):
        """The value of a JavaScript expression about the notebook in front."""
        return self.page.evaluate(f"{NOTEBOOK}.{expression}")

    def restart(self):
        self.page.evaluate(f"async () => {{ await {NOTEBOOK}.sessionContext.restartKernel() }}")

    def shift_enter(self, index, source=None):
        """Click a cell's code, perhaps replace it, and run it as a learner does. Returns its output area."""
        if source is not None:
            self.notebook(f"model.cells.get({index}).sharedModel.setSource({json.dumps(source)})")
        self.cell(index).scroll_into_view_if_needed()
        self.cell(index).locator(".cm-line").last.click()
        self.page.keyboard.press("Shift+Enter")
        return self.cell(index).locator(".jp-Cell-outputArea")

    def command(self, name, arguments=None):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments or {}],
        )

    def run(self, index, wait=True):
        """Run one cell, and return its output area."""
        self.page.evaluate(f"index => {{ {NOTEBOOK}.content.activeCellIndex = index }}", index)
        if wait:
            self.command("notebook:run-cell")
        else:
            self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
        return self.cell(index).locator(".jp-Cell-outputArea")


def position(canvas, shape, cell, margin=20):
    """Where a cell's centre is on the page."""
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    size = (box["width"] - 2 * margin) / shape[1]
    return box["x"] + margin + (cell[1] + 0.5) * size, box["y"] + margin + (cell[0] + 0.5) * size

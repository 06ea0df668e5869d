"""Run notebooks again and store their outputs: `python .ci/refresh_lessons.py [NOTEBOOK...]`.

With no notebook named, it runs them all and draws the README's picture too.

A widget dies with its kernel, and a stored one shows "model not found". So we keep its picture and text.
"""

import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import mazelab

ROOT = Path(__file__).parents[1]
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True).execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)
        cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in sys.argv[1:] or sorted(ROOT.glob("notebooks/*.ipynb")):
        began = time.monotonic()
        refresh(path)
        print(f"{Path(path).name}: {time.monotonic() - began:.1f} s")
    if not sys.argv[1:]:
        player = mazelab.watch(mazelab.problem("maze").solution, "11101/10111/11100/00111")
        player.save(ROOT / "docs" / "player.gif")

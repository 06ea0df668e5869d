"""Run notebooks again and store their outputs: `python .ci/refresh_lessons.py [NOTEBOOK...]`.

With no notebook named, it runs them all and draws the README's picture too.

Of a widget we keep only its picture and text, which read well anywhere. A player's picture shows the search
in full flow. Where that would give away a prediction, the cell's metadata has `"picture": "Take (1, 0)"`,
for the first step whose sentence begins so.
"""

import re
import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import mazelab

ROOT = Path(__file__).parents[1]
WIDGET = "application/vnd.jupyter.widget-view+json"
FIX = r'<details class="ml-fix".*?</details>'  # it comes as an update, which nbval does not see
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
REDRAW = """
_.step = next(n for n in range(len(_.trace)) if _.trace.sentence(n).startswith({!r}))
display(_)
"""


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    cells, redrawn = notebook.cells, []
    notebook.cells = []
    for cell in cells:
        notebook.cells.append(cell)
        if "picture" in cell.metadata:
            notebook.cells.append(nbformat.v4.new_code_cell(REDRAW.format(cell.metadata.picture)))
            redrawn.append((cell, len(notebook.cells) - 1))
    NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True).execute()
    for cell, helper in redrawn:
        old, new = cell.outputs[-1], notebook.cells[helper].outputs[-1]
        old.data, old.metadata = new.data, new.metadata
    notebook.cells = cells
    notebook.metadata = nbformat.from_dict(METADATA)
    for count, cell in enumerate((cell for cell in cells if cell.cell_type == "code"), 1):
        for numbered in (cell, *(output for output in cell.outputs if "execution_count" in output)):
            numbered.execution_count = count
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)
            if "text/html" in output.get("data", {}):
                output.data["text/html"] = re.sub(FIX, "", output.data["text/html"])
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

"""Keeping an editor's drawing, so that it is still there when its cell is run again, or another day.

Each editor has a text file beside the notebook. It holds the mazes that Undo goes back through, oldest
first, with a blank line between them.
"""

from collections import Counter
from hashlib import sha256
from pathlib import Path

from IPython.core.getipython import get_ipython

from mazelab.maze import Maze

FOLDER = ".mazelab-drawings"
MOST_KEPT = 50
_made: Counter[tuple[str, Maze]] = Counter()  # editors so far, by the run of a cell and their first maze


def path_for(first: Maze) -> Path | None:
    """An editor is known by its cell and the maze that it starts from. Outside a notebook it has no file."""
    request = getattr(get_ipython(), "parent_header", None)
    if not request:
        return None
    metadata, run = request["metadata"], request["header"]["msg_id"]
    cell = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id", "")
    _made[run, first] += 1
    name = sha256(f"{cell} {_made[run, first]} {first.text()}".encode()).hexdigest()[:16]
    return Path(FOLDER, f"{name}.txt").absolute()


def load(path: Path) -> list[Maze]:
    if not path.exists():
        return []
    return [Maze.parse(text, wall=0) for text in path.read_text("utf-8").split("\n\n")]


def store(path: Path, history: list[Maze]) -> None:
    """The file is replaced whole, so a kernel that dies meanwhile leaves the last one."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_text("\n".join(maze.text() for maze in history[-MOST_KEPT:]), "utf-8")
    draft.replace(path)

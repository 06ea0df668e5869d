"""An interrupt or a missing file is no bug of ours, so it is said in one line, without our code."""

import traceback
from types import TracebackType
from typing import Any

NOT_BUGS = KeyboardInterrupt, OSError


def show(shell: Any, kind: type, error: Any, calls: TracebackType, tb_offset: int | None = None) -> None:
    """IPython calls this for any of NOT_BUGS. One that did not pass through mazelab is shown as usual."""
    packages = (frame.f_globals.get("__package__") or "" for frame, _ in traceback.walk_tb(calls))
    if any(package.partition(".")[0] == "mazelab" for package in packages):
        error._render_traceback_ = lambda: [f"{kind.__name__}: {str(error) or 'the cell was stopped'}"]
    shell.showtraceback((kind, error, calls), tb_offset=tb_offset)

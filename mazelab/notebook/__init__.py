"""What IPython needs: how our plain data is displayed, and the cell magics. `import mazelab` sets it up."""

from typing import Any

from mazelab import progress
from mazelab.notebook import display, magics


def set_up(shell: Any) -> None:
    formatters = shell.display_formatter
    formatters.mimebundle_formatter.for_type_by_name("mazelab.maze.maze", "Maze", display.maze_bundle)
    formatters.mimebundle_formatter.for_type_by_name(
        "mazelab.problems.base", "Problem", display.problem_bundle
    )
    formatters.mimebundle_formatter.for_type_by_name("mazelab.grid", "Board", display.board_bundle)
    shell.register_magics(magics.Magics)
    if hasattr(shell, "kernel"):  # a terminal can show only text
        formatters.ipython_display_formatter.for_type_by_name(
            "mazelab.judge.report", "Report", display.show_report
        )
        progress.bar = display.progress_bar

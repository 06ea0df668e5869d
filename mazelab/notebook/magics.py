"""The cell magics: `%%check`, `%%watch` and `%%maze`."""

import re
from typing import Any

from IPython.core import inputtransformer2, magic

import mazelab
from mazelab.errors import InputError
from mazelab.grid import read_cell


@magic.magics_class
class Magics(magic.Magics):
    shell: Any

    @magic.no_var_expand
    @magic.cell_magic
    def check(self, line: str, cell: str) -> Any:
        """%%check [PROBLEM]: judge the code in this cell."""
        name, options = _split(line, "problem")
        return mazelab.check(_numbered(cell), options.get("problem") or name or None)

    @magic.no_var_expand
    @magic.cell_magic
    def watch(self, line: str, cell: str) -> Any:
        """%%watch [MAZE] [--problem NAME]: play the code in this cell. MAZE is any expression."""
        from mazelab.submission.submit import submit

        expression, options = _split(line, "problem")
        problem = submit(cell, options.get("problem")).problem
        try:
            maze = expression or problem.write(problem.examples[0])
            if not re.fullmatch(r"[01/]*", expression):  # rows such as 11/01 are no division
                maze = self.shell.ev(expression)
        except (NameError, SyntaxError) as error:
            raise InputError(
                f"%%watch is followed by a maze, such as a variable that holds one: {error}"
            ) from None
        return mazelab.watch(_numbered(cell), maze, problem.name)

    @magic.no_var_expand
    @magic.cell_magic
    def maze(self, line: str, cell: str) -> Any:
        """%%maze [NAME] [--wall 1] [--start ROW,COL] [--goal ROW,COL]: read this cell into `maze`."""
        name, options = _split(line, "wall", "start", "goal")
        if name and not name.isidentifier():
            raise InputError(f"%%maze is followed by the name of a variable, and {name!r} is not one")
        if options.get("wall", "0") not in ("0", "1"):
            raise InputError(f"--wall is 0 or 1, not {options['wall']!r}")
        values: dict[str, Any] = {
            key: (int if key == "wall" else read_cell)(text) for key, text in options.items()
        }
        maze = self.shell.user_ns[name or "maze"] = mazelab.Maze.parse(_numbered(cell), **values)
        return maze


def keep_dots(lines: list[str]) -> list[str]:
    """Turn a `%%maze` cell into its call before IPython can take a row of three dots for a prompt."""
    if lines and lines[0].split()[:1] == ["%%maze"]:
        lines = inputtransformer2.cell_magic(lines)  # type: ignore[no-untyped-call]
    return lines


def _numbered(cell: str) -> str:
    """The magic's own line is line 1 of the cell, so leave a blank one in its place."""
    return "\n" + cell


def _split(line: str, *allowed: str) -> tuple[str, dict[str, str]]:
    """What comes before the options, and the options, each written `--name value` or `name=value`."""
    first, *rest = re.split(rf"(?:^|\s)(?:--(\w+)[ =]?|({'|'.join(allowed)})=)", line)
    options = {
        a or b: value.strip(" '\"") for a, b, value in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    }
    if unknown := options.keys() - set(allowed):
        raise InputError(f"there is no option --{min(unknown)} here. Choose from: --{', --'.join(allowed)}")
    return first.strip(), options

"""The JavaScript in static/mazelab. That folder is also a JupyterLab extension, as it stands."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

EXTENSIONS = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)


def static(name: str) -> str:
    return (EXTENSIONS / "mazelab" / name).read_text("utf-8")


def script(name: str) -> str:
    """A module and all that it imports, as the one text that a widget or a page needs."""
    names, needs = [name], {}
    for each in names:
        needs[each] = IMPORT.findall(static(each))
        names += [other for other in needs[each] if other not in names]
    return "\n".join(IMPORT.sub("", static(each)) for each in TopologicalSorter(needs).static_order())

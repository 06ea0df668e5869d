"""The problems that `check` can judge, one module each. A module's PROBLEM is found by its name."""

import pkgutil
from importlib import import_module
from typing import Any

from mazelab.errors import CodeError
from mazelab.problems.base import Problem

PARTS = ("maze_search", "exercises", "ladder")


def _modules(parts: tuple[str, ...] = PARTS) -> dict[str, str]:
    return {
        module.name.replace("_", "-"): f"{__name__}.{part}.{module.name}"
        for part in parts
        for module in pkgutil.iter_modules(import_module(f"{__name__}.{part}").__path__)
        if not module.name.startswith("_")
    }


def names(*parts: str) -> list[str]:
    """The name of every problem; or of those in some of the PARTS."""
    return list(_modules(parts or PARTS))


def problem(name: str) -> Problem[Any]:
    """The problem of this name. A notebook shows its statement, with hints and solution folded."""
    modules = _modules()
    if name not in modules:
        raise CodeError(f"there is no problem named {name!r}. Choose from: {', '.join(modules)}")
    found: Problem[Any] = import_module(modules[name]).PROBLEM
    return found

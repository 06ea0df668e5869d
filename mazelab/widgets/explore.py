"""`explore`: like ipywidgets' `interact`, for a function that returns a player."""

from collections.abc import Callable
from typing import Any

import ipywidgets
from PIL.Image import Image

from mazelab.errors import InputError
from mazelab.widgets.base import Pictured
from mazelab.widgets.player import Player


class Explorer(Pictured, ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, make: Callable[..., Player], choices: dict[str, Any]) -> None:
        self.make = make
        self.controls = {name: _control(name, choice) for name, choice in choices.items()}
        self.player = self._made()
        self.bar = ipywidgets.HBox(list(self.controls.values()), layout={"flex_flow": "row wrap"})
        super().__init__([self.bar, self.player])
        for control in self.controls.values():
            control.observe(self._change, "value")

    def _made(self) -> Player:
        player = self.make(**{name: control.value for name, control in self.controls.items()})
        if not isinstance(player, Player):
            raise InputError("the function given to explore must return what watch or together returns")
        return player

    def _change(self, _: object) -> None:
        old = self.player
        try:
            self.player = self._made()
        except Exception as error:  # in a callback, nobody would see it
            self.children = self.bar, ipywidgets.Label(f"{type(error).__name__}: {error}")
            return
        self.children = self.bar, self.player
        if old is not self.player:
            old.sleep()

    def sleep(self) -> None:
        super().sleep()
        self.player.sleep()

    def kept(self) -> dict[str, Any]:
        return self.player.kept() | {"has_menus": True}

    def picture(self) -> Image:
        return self.player.picture()

    def __repr__(self) -> str:
        return repr(self.player)


def explore(make: Callable[..., Player], **choices: Any) -> Explorer:
    """Show `make(**values)` under a control for each choice: a list, a (low, high) pair, or a widget."""
    return Explorer(make, choices)


def _control(name: str, choice: Any) -> Any:
    control = ipywidgets.interactive.widget_from_abbrev(choice)
    if control is None:
        raise InputError(f"{name} must be a list of options, a (low, high) pair or a widget, not {choice!r}")
    control.description = control.description or name
    return control

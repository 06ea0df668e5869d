"""A Pad shows a Scene and some controls. Each input goes to Python, which answers with the next Scene."""

from typing import Any, NamedTuple

import numpy as np
import traitlets
from anywidget import AnyWidget
from PIL.Image import Image

from mazelab.grid import Cell
from mazelab.widgets.base import Pictured
from mazelab.widgets.export import static
from mazelab.widgets.layout import WIDTH, Layout, fit
from mazelab.widgets.pack import STYLE, frames
from mazelab.widgets.picture import picture
from mazelab.widgets.scene import Grid, Scene


class Control(NamedTuple):
    """Using it calls the Pad's method `on_<action>` with its value."""

    kind: str  # button, number, select, checkbox; or text, which can only be copied
    action: str
    label: str
    value: Any = None
    options: tuple[str, ...] = ()
    enabled: bool = True
    key: str = ""  # presses a button while the maze has the keyboard
    focus: bool = False  # should it get the keyboard now?


class View(NamedTuple):
    scene: Scene
    controls: list[Control]
    notes: tuple[str, ...] = ()  # lines under the sentence
    mood: str = ""  # "right" or "wrong" marks the first note


class Pad(Pictured, AnyWidget):
    _esm = static("dom.js", "grid.js", "stage.js", "pad.js")
    _css = static("style.css")
    _style = traitlets.Dict(STYLE).tag(sync=True)
    _view = traitlets.Dict().tag(sync=True)
    name = ""  # for screen readers

    def __init__(self) -> None:
        super().__init__(_style=STYLE, _view=self._packed())
        self.on_msg(lambda _, message, buffers: self.act(message["action"], message.get("value")))

    def view(self) -> View:
        raise NotImplementedError

    def on_press(self, cell: Cell) -> None:
        """A cell was clicked, or chosen by keyboard."""

    def on_drag(self, cell: Cell) -> None:
        """The pointer, held down, came to another cell."""

    def act(self, action: str, value: Any = None) -> None:
        """Do what the learner asked, and redraw."""
        getattr(self, f"on_{action}")(tuple(value) if isinstance(value, list) else value)
        self._view = self._packed()

    def _packed(self) -> dict[str, Any]:
        scene, controls, notes, mood = self.view()
        strips = [
            strip._asdict() | {"chips": [chip._asdict() for chip in strip.chips]} for strip in scene.strips
        ]
        return {
            "name": self.name,
            "sentence": scene.sentence,
            "notes": notes,
            "mood": mood,
            "grids": list(map(_packed_grid, scene.grids)),
            "strips": strips,
            "layout": frames(_layout(scene)),
            "controls": [control._asdict() for control in controls],
        }

    def picture(self) -> Image:
        scene = self.view().scene
        return picture([scene], [_layout(scene)], [], "A still picture: run this cell to use it.")


def _layout(scene: Scene) -> Layout:
    rows, cols = scene.grids[0].fills.shape if scene.grids else (1, 1)
    return fit((rows, cols), len(scene.grids), 0, WIDTH, 340)


def _packed_grid(grid: Grid) -> dict[str, Any]:
    texts = [grid.texts.get(cell, "") for cell in np.ndindex(grid.fills.shape)]
    plain = {"shape": grid.fills.shape, "fills": grid.fills.ravel().tolist(), "texts": texts}
    return grid._asdict() | plain | {"arrow": grid.arrow and grid.arrow._asdict()}

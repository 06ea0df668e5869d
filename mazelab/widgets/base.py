"""What all our widgets share: each is shown as the widget, its picture, and text that states the facts."""

from typing import Any

from PIL.Image import Image

from mazelab.widgets.picture import png

WIDGET = "application/vnd.jupyter.widget-view+json"
Bundle = tuple[dict[str, Any], dict[str, Any]]


class Pictured:
    """A saved notebook keeps only the picture and the text, since a widget dies with its kernel."""

    model_id: Any

    def picture(self) -> Image:
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        data, size = png(self.picture())
        return {"text/plain": repr(self), "image/png": data, **view_of(self)}, {"image/png": size}


def view_of(widget: Any) -> dict[str, Any]:
    return {WIDGET: {"version_major": 2, "version_minor": 1, "model_id": widget.model_id}}

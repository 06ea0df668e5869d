"""Saving what a player shows: as one offline page, or as a GIF."""

import base64
import html
import io
import json
from importlib.resources import files
from pathlib import Path

import numpy as np

from mazelab.errors import InputError
from mazelab.progress import progress
from mazelab.tracing.trace import Trace
from mazelab.widgets.layout import layouts
from mazelab.widgets.pack import pack, stops
from mazelab.widgets.picture import code_of, indexed, picture
from mazelab.widgets.scene import scene_at

PLAYER = ("dom.js", "grid.js", "stage.js", "replay.js", "code.js", "player.js")
MOST_FRAMES = 200
FRAME_TIME, LAST_FRAME_TIME = 350, 3000  # milliseconds


def static(*names: str) -> str:
    """Files from static/, joined: that is our whole build step."""
    return "\n".join((files(__package__) / "static" / name).read_text("utf-8") for name in names)


def save(traces: tuple[Trace, ...], path: str | Path) -> None:
    path = Path(path)
    makers = {".html": page, ".htm": page, ".gif": gif}
    if path.suffix.lower() not in makers:
        raise InputError(
            f"cannot save as {path}: end the name with .html for a page, or .gif for an animation"
        )
    if not path.parent.is_dir():
        raise InputError(f"cannot save as {path}: there is no folder {path.parent}")
    path.write_bytes(makers[path.suffix.lower()](traces))


def page(traces: tuple[Trace, ...]) -> bytes:
    data = json.dumps(pack(traces), default=lambda buffer: base64.b64encode(buffer).decode())
    return (
        static("page.html")
        .format(
            title=html.escape(" and ".join(trace.title for trace in traces)),
            css=static("style.css"),
            data=data.replace("<", "\\u003c"),  # so that no text of the learner's can end the <script>
            script=static(*PLAYER, "page.js"),
        )
        .encode(errors="replace")
    )


def gif(traces: tuple[Trace, ...]) -> bytes:
    """A frame for each step; in a long search for each cell, or for evenly spread ones."""
    longest, places = max(traces, key=len), layouts(traces)
    steps = np.flatnonzero(stops(longest) >= (len(longest) > MOST_FRAMES and bool(longest.lanes)))
    steps = steps[np.linspace(0, len(steps) - 1, min(len(steps), MOST_FRAMES)).round().astype(int)]
    frames = []
    with progress("Drawing") as update:
        for step in steps.tolist():
            scenes = [scene_at(trace, min(step, len(trace) - 1)) for trace in traces]
            frames.append(indexed(picture(scenes, places, code_of(traces), scale=1.5)))
            update(0.8 * len(frames) / len(steps))
        times = [FRAME_TIME if len(frames) >= len(longest) else FRAME_TIME // 3] * (len(frames) - 1) + [
            LAST_FRAME_TIME
        ]
        frames[0].save(
            data := io.BytesIO(), "GIF", save_all=True, append_images=frames[1:], duration=times, loop=0
        )
    return data.getvalue()

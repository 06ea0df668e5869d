"""A Scene as an image: what a notebook shows until it is run, and each frame of a GIF."""

import io
import textwrap
from typing import Any

from PIL import Image, ImageColor

from mazelab import palette
from mazelab.tracing.trace import Trace
from mazelab.widgets.grid_picture import draw_grid
from mazelab.widgets.layout import CHARACTER, TITLE, WIDTH, Layout
from mazelab.widgets.pen import Pen
from mazelab.widgets.scene import FILLS, Scene, Strip

PAD, HEADER, STRIP, CHIP, CODE_LINE = 8, 30, 44, 54, 15
LIT = "#f8dfa8"  # the running line
Code = list[tuple[int, str]]


def picture(
    scenes: list[Scene], layouts: list[Layout], code: Code, caption: str = "", scale: float = 2
) -> Image.Image:
    """Scenes side by side, the code beside the first, and a caption below."""
    width = WIDTH / len(scenes)
    body = max(*(layout.height for layout in layouts), CODE_LINE * min(len(code), 22) + 44 if code else 0)
    below = HEADER + body + STRIP * max(len(scene.strips) for scene in scenes)
    pen = Pen(WIDTH + 2 * PAD, below + 2 * PAD + 20 * bool(caption), scale)
    for number, (scene, layout) in enumerate(zip(scenes, layouts, strict=True)):
        left = PAD + number * width
        pen.origin = left, PAD
        sentence = textwrap.shorten(scene.sentence, int(width / 7.2), placeholder="…")
        pen.text(0, 12, sentence, min(15, width / 0.62 / max(len(sentence), 1)), font="Sans-Bold")
        for row, strip in enumerate(scene.strips):
            pen.origin = left, PAD + HEADER + body + row * STRIP
            _strip(pen, strip, width - PAD)
        for grid, size, margin, (x, y) in zip(
            scene.grids, layout.sizes, layout.margins, layout.places, strict=False
        ):
            pen.origin = left + x + margin, PAD + HEADER + y + TITLE + margin
            draw_grid(pen, grid, size, margin)
    if code:
        pen.origin = PAD + layouts[0].width + 4, PAD + HEADER
        _code(pen, code, scenes[0], WIDTH - layouts[0].width)
    pen.origin = PAD, PAD + below
    pen.text(0, 12, caption, 12, palette.FAINT, font="Sans-Oblique")
    return pen.image


def indexed(image: Image.Image) -> Image.Image:
    """The picture in a fixed set of colours: small as a file, and steady from one frame to the next."""
    signals = (
        palette.ROUTE,
        palette.OTHER_ROUTE,
        palette.ACCEPTED,
        palette.INK,
        palette.FAINT,
        palette.LINE,
        LIT,
    )
    greys = (f"#{level:x}{level:x}{level:x}" for level in range(15))
    colours = Image.new("P", (1, 1))
    colours.putpalette([part for colour in (*FILLS, *signals, *greys) for part in ImageColor.getrgb(colour)])
    return image.quantize(palette=colours, dither=Image.Dither.NONE)


def png(image: Image.Image) -> tuple[bytes, dict[str, Any]]:
    """The bytes of a picture drawn at scale 2, and its size for a notebook."""
    indexed(image).save(data := io.BytesIO(), "PNG")
    return data.getvalue(), {"width": image.width // 2}


def code_of(traces: tuple[Trace, ...]) -> Code:
    return traces[0].code if len(traces) == 1 else []


def _strip(pen: Pen, strip: Strip, width: float) -> None:
    pen.text(0, 14, strip.name[:11], 11, font="SansMono-Bold")
    pen.text(0, 29, f"holds {strip.length:,}", 10, palette.FAINT)
    pen.text(126, 21, strip.ends[0], 11, palette.FAINT, "rm")
    room = int((width - 180) // CHIP)
    chips = (
        strip.chips
        if strip.length <= room
        else [*strip.chips[: room // 2], None, *strip.chips[-((room - 1) // 2) :]]
    )
    for number, chip in enumerate(chips):
        x = 132 + number * CHIP
        if chip:
            pen.box(x, 5, CHIP - 4, 32, palette.WAITING, palette.FAINT)
            pen.text(
                x + CHIP / 2 - 2,
                15 if chip.note else 21,
                chip.text,
                min(11, 84 / len(chip.text)),
                anchor="mm",
            )
            pen.text(x + CHIP / 2 - 2, 29, chip.note[:8], 10, anchor="mm")
        else:
            pen.text(x + CHIP / 2 - 2, 21, "…", 14, anchor="mm")
    pen.text(134 + max(len(chips), 0.3) * CHIP, 21, strip.ends[1], 11, palette.FAINT)


def _code(pen: Pen, code: Code, scene: Scene, width: float) -> None:
    first = max(0, min(scene.line - 11, len(code) - 22))
    shown, room = code[first : first + 22], int(width // CHARACTER)
    pen.box(0, 0, width, len(shown) * CODE_LINE + 4, None, palette.LINE)
    for row, (number, text) in enumerate(shown):
        if first + row == scene.line:
            pen.box(1, 2 + row * CODE_LINE, width - 2, CODE_LINE, LIT)
        line = f"{number or '':>3} {text}"
        pen.text(
            2,
            2 + (row + 0.5) * CODE_LINE,
            line if len(line) <= room else line[: room - 1] + "…",
            11.5,
            font="SansMono",
        )
    values = "  ".join(f"{name}={value}".replace(" ", "\xa0") for name, value in scene.variables if value)
    for row, text in enumerate(textwrap.wrap(values, room, max_lines=2, placeholder=" …")):
        pen.text(2, (len(shown) + 1.2 + row) * CODE_LINE, text, 11.5, font="SansMono")

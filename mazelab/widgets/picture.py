"""A Scene as an image: what a notebook shows until it is run, and each frame of a GIF."""

import io
import math
import textwrap
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from mazelab import palette
from mazelab.grid import Cell
from mazelab.tracing.trace import Trace
from mazelab.widgets.layout import CHARACTER, MARGIN, TITLE, WIDTH, Layout
from mazelab.widgets.scene import FILLS, INKS, WAITING, Arrow, Grid, Scene, Strip

PAD, HEADER, STRIP, CHIP, CODE_LINE = 8, 30, 44, 54, 15
COLOURS = np.array([ImageColor.getrgb(fill) for fill in FILLS], np.uint8)
Code = list[tuple[int, str]]


@cache
def _font(name: str, size: float) -> ImageFont.FreeTypeFont:
    """matplotlib brings these fonts. Finding them does not import it."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return ImageFont.truetype(Path(spec.origin).parent / "mpl-data/fonts/ttf" / f"DejaVu{name}.ttf", size)


class Pen:
    """Draws in CSS pixels, from an origin that can be moved."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        self.image = Image.new("RGB", (round(width * scale), round(height * scale)), palette.FLOOR)
        self.draw, self.scale, self.origin = ImageDraw.Draw(self.image), scale, (0.0, 0.0)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round((self.origin[0] + x) * self.scale), round((self.origin[1] + y) * self.scale)

    def box(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        fill: str | None,
        edge: str | None = None,
        thick: float = 1,
    ) -> None:
        self.draw.rectangle((self.at(x, y), self.at(x + w, y + h)), fill, edge, round(thick * self.scale))

    def line(self, points: list[tuple[float, float]], colour: str, thick: float = 1) -> None:
        self.draw.line([self.at(*point) for point in points], colour, max(1, round(thick * self.scale)))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str = palette.INK,
        anchor: str = "lm",
        font: str = "Sans",
    ) -> None:
        self.draw.text(self.at(x, y), text, colour, _font(font, round(size * self.scale)), anchor)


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
            _grid(pen, grid, size, margin)
    if code:
        pen.origin = PAD + layouts[0].width, PAD + HEADER
        _code(pen, code, scenes[0], WIDTH - layouts[0].width)
    pen.origin = PAD, PAD + below
    pen.text(0, 12, caption, 12, palette.FAINT, font="Sans-Oblique")
    return pen.image


def png(image: Image.Image) -> tuple[bytes, dict[str, Any]]:
    """The bytes of a picture drawn at scale 2, and its size for a notebook."""
    image.quantize(128, Image.Quantize.FASTOCTREE).save(data := io.BytesIO(), "PNG")
    return data.getvalue(), {"width": image.width // 2}


def code_of(traces: tuple[Trace, ...]) -> Code:
    return traces[0].code if len(traces) == 1 else []


def _grid(pen: Pen, grid: Grid, size: float, margin: int) -> None:
    rows, cols = grid.fills.shape
    (left, top), (right, bottom) = pen.at(0, 0), pen.at(cols * size, rows * size)
    cells = Image.fromarray(grid.fills).resize(
        (max(1, right - left), max(1, bottom - top)), Image.Resampling.NEAREST
    )
    cells.putpalette(COLOURS.tobytes())
    pen.image.paste(cells, (left, top))
    pen.text(0, -margin - TITLE / 2, grid.title, 12, font="SansMono-Bold")
    for row in range(0, rows + 1, 1 if size >= 8 else rows):
        pen.line([(0, row * size), (cols * size, row * size)], palette.LINE)
    for col in range(0, cols + 1, 1 if size >= 8 else cols):
        pen.line([(col * size, 0), (col * size, rows * size)], palette.LINE)
    if margin == MARGIN:
        _axes(pen, rows, cols, size)
    if len(grid.route) > 1:
        pen.line([_centre(cell, size) for cell in grid.route], palette.ROUTE, max(1, size / 9))
    for cell, colour in ((grid.current, palette.INK), (grid.pointed, palette.OTHER_ROUTE)):
        if cell and 0 <= cell[0] < rows and 0 <= cell[1] < cols:
            pen.box(cell[1] * size, cell[0] * size, size, size, None, colour, 2)
    if size >= 12:
        _contents(pen, grid, size)
    if grid.arrow:
        _arrow(pen, grid.arrow, size)


def _axes(pen: Pen, rows: int, cols: int, size: float) -> None:
    every = tick_every(size)
    for row in range(0, rows, every):
        pen.text(-4, (row + 0.5) * size, str(row), 10 if rows < 100 else 7, palette.FAINT, "rm")
    for col in range(0, cols, every):
        pen.text((col + 0.5) * size, -8, str(col), 10, palette.FAINT, "mm")


def tick_every(size: float) -> int:
    """How many cells lie between two row numbers."""
    every: int = next(
        n * 10**power for power in range(9) for n in (1, 2, 5) if n * 10**power * size >= 15 + 8 * power
    )
    return every


def _contents(pen: Pen, grid: Grid, size: float) -> None:
    for row, col in np.argwhere(grid.fills == WAITING):
        pen.box((col + 0.1) * size, (row + 0.1) * size, size * 0.8, size * 0.8, None, palette.FAINT)
    route = set(grid.route)
    for cell, text in grid.texts.items():
        x, y = _centre(cell, size)
        if cell in route and text:
            pen.box(x - size * 0.28, y - size * 0.22, size * 0.56, size * 0.44, FILLS[grid.fills[cell]])
        if (points := min(size * 0.5, 15, size * 1.4 / max(len(text), 1))) >= 6:
            pen.text(x, y, text, points, INKS[grid.fills[cell]], "mm")
    for cell, label in grid.labels:
        x, y = _centre(cell, size)
        if not grid.texts.get(cell):
            pen.text(
                x,
                y,
                label,
                min(size * 0.5, 16),
                palette.INK if not grid.fills[cell] else INKS[grid.fills[cell]],
                "mm",
                "Sans-Bold",
            )
        elif size >= 24:
            pen.text(x - size * 0.3, y - size * 0.3, label, 9, INKS[grid.fills[cell]], "mm", "Sans-Bold")


def _arrow(pen: Pen, arrow: Arrow, size: float) -> None:
    (x0, y0), (x1, y1) = _centre(arrow.source, size), _centre(arrow.target, size)
    angle, length, head = math.atan2(y1 - y0, x1 - x0), math.hypot(x1 - x0, y1 - y0), max(size / 5, 3)
    colour = palette.ACCEPTED if arrow.joins else palette.REFUSED

    def along(far: float, aside: float = 0) -> tuple[float, float]:
        return x0 + far * math.cos(angle) - aside * math.sin(angle), y0 + far * math.sin(
            angle
        ) + aside * math.cos(angle)

    tip = length - size * 0.28
    pen.line([along(size * 0.28), along(tip - head / 2 * arrow.joins)], colour, max(size / 12, 1.5))
    if arrow.joins:
        pen.draw.polygon(
            [pen.at(*p) for p in (along(tip), along(tip - head, head * 0.7), along(tip - head, -head * 0.7))],
            colour,
        )
    else:
        pen.line([along(tip, head), along(tip, -head)], colour, max(size / 12, 1.5))


def _centre(cell: Cell, size: float) -> tuple[float, float]:
    return (cell[1] + 0.5) * size, (cell[0] + 0.5) * size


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
    pen.box(0, 0, width, len(shown) * CODE_LINE + 4, "#f6f7f9", palette.LINE)
    for row, (number, text) in enumerate(shown):
        if first + row == scene.line:
            pen.box(1, 2 + row * CODE_LINE, width - 2, CODE_LINE, "#f8dfa8")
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

"""Text: how wide it is, which colour reads on a cell, and a quick way to draw a great deal of it."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D

from mazelab import palette

PLAIN: dict[str, Any] = {"parse_math": False, "usetex": False}  # a $ is only a dollar sign
CENTRED: dict[str, Any] = {"horizontalalignment": "center", "verticalalignment": "center"}
CAPITAL_HEIGHT = 0.73  # of the font size; digits are as tall


class CellText(Text):
    """A short text, centred on its position. Drawn from remembered outlines, it needs no typesetting."""

    def draw(self, renderer: RendererBase) -> None:
        x, y = self.get_transform().transform(self.get_position())
        if not self.get_visible() or (self.axes and not self.axes.bbox.padded(1).contains(x, y)):
            return
        scale = renderer.points_to_pixels(float(self.get_fontsize()))
        place = Affine2D.from_values(scale, 0, 0, scale, x, y)  # type: ignore[arg-type]
        outline = _outline(self.get_text(), self.get_fontweight() == "bold")
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        renderer.draw_path(pen, outline, place, to_rgba(self.get_color(), self.get_alpha()))
        pen.restore()


def write(ax: Axes, y: float, x: float, text: str, size: float, colour: Any, bold: bool = False) -> None:
    label = CellText(x, y, text, color=colour, fontproperties=_font(bold, size), **CENTRED, **PLAIN)
    label.set_zorder(5)
    label.set_in_layout(False)
    ax.add_artist(label)


@lru_cache(256)
def _font(bold: bool, size: float) -> FontProperties:
    return FontProperties(family=["DejaVu Sans"], weight="bold" if bold else "normal", size=size)


@cache
def _advance(letter: str, bold: bool) -> float:
    if not letter.isascii():
        return 0.84 if letter < "\u2e80" else 1.0  # East Asian letters are square
    width, _, _ = text_to_path.get_text_width_height_descent(letter, _font(bold, 100), ismath=False)
    return round(float(width) / 100, 2)


@cache
def _glyph(letter: str, bold: bool) -> Path:
    return TextPath((0, 0), letter, prop=_font(bold, 1))


@lru_cache(4096)
def _outline(text: str, bold: bool) -> Path:
    x, glyphs = -width_of(text, bold) / 2, []
    for letter in text:
        if not letter.isspace():
            glyph = _glyph(letter, bold)
            glyphs.append(Path(np.add(glyph.vertices, (x, -CAPITAL_HEIGHT / 2)), glyph.codes))
        x += _advance(letter, bold)
    return Path.make_compound_path(*glyphs)


def width_of(text: str, bold: bool = False) -> float:
    """The width of one line, as a multiple of the font size."""
    return sum(_advance(" " if letter.isspace() else letter, bold) for letter in text)


def wrap(text: str, width: float) -> list[str]:
    """`text` as lines that are at most `width` font sizes wide, where its words allow."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if width_of(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def ink_on(background: Any) -> str:
    """Dark or white, whichever is easier to read on this colour."""
    red, green, blue = (part**2.2 for part in to_rgb(background))
    return palette.INK if 0.21 * red + 0.72 * green + 0.07 * blue > 0.2 else palette.FLOOR

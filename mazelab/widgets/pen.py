"""Drawing with Pillow, in CSS pixels."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from mazelab import palette


@cache
def _font(name: str, size: float) -> ImageFont.FreeTypeFont:
    """matplotlib brings these fonts. Finding them does not import it."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    path = Path(spec.origin).parent / "mpl-data/fonts/ttf" / f"DejaVu{name}.ttf"
    return ImageFont.truetype(str(path), max(1, size))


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

"""Drawing with Pillow, in CSS pixels."""

from PIL import Image, ImageDraw

from mazelab import palette
from mazelab.widgets.fonts import lettering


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
    ) -> float:
        """`anchor` is lm, mm or rm: (x, y) is the left, middle or right of the text. Returns its width."""
        mask, width, pad = lettering(text, font, round(size * self.scale))
        left, middle = self.at(x, y)
        left -= round(width * "lmr".index(anchor[0]) / 2)
        self.image.paste(colour, (left - pad, middle - 2 * pad), mask)
        return width / self.scale

    def width(self, text: str, size: float, font: str = "Sans") -> float:
        return lettering(text, font, round(size * self.scale)).width / self.scale

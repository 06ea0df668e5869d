"""A figure as a small, sharp PNG."""

from io import BytesIO

import numpy as np
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from numpy.typing import NDArray
from PIL import Image

PIXELS_AN_INCH = 100  # CSS pixels
DENSITY = 2
MOST_COLOURS = 20_000  # a picture with more is like a photograph, and a palette would spoil it
COMMONEST = 160  # colours that are always kept

Colours = NDArray[np.uint8]  # red, green and blue, one colour a line


def png(figure: Figure, area: Bbox | None = None) -> tuple[bytes, dict[str, int]]:
    """The PNG at twice the density, and its size in CSS pixels. `area`, in inches, is the part to draw."""
    area = area or figure.bbox_inches
    width, height = (round(side * PIXELS_AN_INCH) for side in area.size)
    spare = 0.01  # of a pixel, because matplotlib rounds sizes down
    area = Bbox.from_bounds(area.x0, area.y0, *(np.add((width, height), spare) / PIXELS_AN_INCH))
    raw, packed = BytesIO(), BytesIO()
    dpi = PIXELS_AN_INCH * DENSITY
    figure.savefig(raw, format="rgba", dpi=dpi, bbox_inches=area, facecolor="auto", transparent=False)
    pixels = np.frombuffer(raw.getbuffer(), "<u4").reshape(height * DENSITY, width * DENSITY)
    _with_palette(pixels).save(packed, "png")
    return packed.getvalue(), {"width": width, "height": height}


def _with_palette(pixels: NDArray[np.uint32]) -> Image.Image:
    """The picture in 256 colours: flat areas stay exact, and the file is far smaller."""
    image = Image.fromarray(pixels.view(np.uint8).reshape(*pixels.shape, 4))
    counted = image.getcolors(MOST_COLOURS)
    if counted is None:
        return image
    colours = np.array([colour for _, colour in counted], np.uint8)
    if colours[:, 3].min() < 255:
        return image
    kept = _choose(colours[:, :3], np.array([count for count, _ in counted]))
    index = np.zeros(1 << 24, np.uint8)  # for every possible colour
    index[colours.view("<u4").ravel() & 0xFFFFFF] = _gaps(colours[:, :3], kept).argmin(axis=1)
    image = Image.fromarray(index.take(pixels & 0xFFFFFF))
    image.putpalette(kept.tobytes())
    return image


def _choose(colours: Colours, counts: NDArray[np.int_]) -> Colours:
    """The commonest colours, and then, one by one, the colour that is missed the most."""
    kept = np.argsort(-counts, kind="stable")[:COMMONEST].tolist()
    gaps = _gaps(colours, colours[kept]).min(axis=1)
    while len(kept) < 256 and gaps.any():
        kept.append(int((gaps * counts).argmax()))
        gaps = np.minimum(gaps, _gaps(colours, colours[kept[-1:]])[:, 0])
    return np.asarray(colours[kept])


def _gaps(colours: Colours, choices: Colours) -> NDArray[np.float32]:
    """The squared distance from each colour to each choice."""
    a, b = (np.ascontiguousarray(each.T, np.float32) for each in (colours, choices))
    return np.asarray((a * a).sum(axis=0)[:, None] + (b * b).sum(axis=0) - 2 * np.einsum("ci,cj->ij", a, b))

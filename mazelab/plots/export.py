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


def png(figure: Figure, area: Bbox | None = None) -> tuple[bytes, dict[str, int]]:
    """The PNG at twice the density, and its size in CSS pixels. `area`, in inches, is the part to draw."""
    area = area or figure.bbox_inches
    width, height = (round(side * PIXELS_AN_INCH) for side in area.size)
    spare = 0.01  # of a pixel, because matplotlib rounds sizes down
    area = Bbox.from_bounds(area.x0, area.y0, *(np.add((width, height), spare) / PIXELS_AN_INCH))
    raw, packed = BytesIO(), BytesIO()
    dpi = PIXELS_AN_INCH * DENSITY
    figure.savefig(raw, format="rgba", dpi=dpi, bbox_inches=area, facecolor="auto", transparent=False)
    pixels = np.frombuffer(raw.getbuffer(), np.uint32).reshape(height * DENSITY, width * DENSITY)
    _with_palette(pixels).save(packed, "png")
    return packed.getvalue(), {"width": width, "height": height}


def _with_palette(pixels: NDArray[np.uint32]) -> Image.Image:
    """The picture in its 256 commonest colours: flat areas stay exact, and the file is a third the size."""
    flat = pixels.ravel()
    starts = np.flatnonzero(np.concatenate([[True], flat[1:] != flat[:-1]]))  # of runs of one colour
    lengths = np.diff(starts, append=flat.size)
    colours, runs = np.unique(flat[starts], return_inverse=True)
    rgba = colours.view(np.uint8).reshape(-1, 4)
    if len(colours) > MOST_COLOURS or rgba[:, 3].min() < 255:
        return Image.fromarray(pixels.view(np.uint8).reshape(*pixels.shape, 4))
    kept = rgba[np.argsort(-np.bincount(runs, lengths), kind="stable")[:256], :3]
    image = Image.fromarray(np.repeat(_nearest(rgba[:, :3], kept)[runs], lengths).reshape(pixels.shape))
    image.putpalette(kept.tobytes())
    return image


def _nearest(colours: NDArray[np.uint8], choices: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each colour, the index of the choice that is most like it."""
    wanted, offered = colours.T.astype(np.float32), choices.T.astype(np.float32, order="C")
    gaps = (offered**2).sum(axis=0) - 2 * np.einsum("ci,cj->ij", wanted, offered)
    return np.asarray(gaps.argmin(axis=1), np.uint8)

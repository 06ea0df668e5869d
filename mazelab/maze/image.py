"""Reading a black-and-white picture whose cells are squares of one or more pixels."""

import io
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from mazelab.errors import MazeError
from mazelab.maze.limits import MAX_PIXELS, check_shape
from mazelab.maze.sketch import Floor, Sketch

FORMATS = ("PNG", "GIF", "BMP", "JPEG", "TIFF", "WEBP", "PPM")
DARK, LIGHT = 96, 160  # of 255: a pixel is black if every channel is below one, white if above the other
TOO_LARGE = f"the image is over the limit of {MAX_PIXELS:,} pixels"


def read_image(data: bytes, wall: int | None) -> Sketch:
    """White is floor, unless wall=1."""
    white = _white(_open(data))
    pixels = _without_margin(~white if wall == 1 else white)
    side = _cell_side(pixels)
    floor = pixels[::side, ::side]
    check_shape(*floor.shape)
    return Sketch(floor.copy())


def _open(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height <= MAX_PIXELS:
                ImageOps.exif_transpose(image, in_place=True)
                return _opaque(image)
    except Image.DecompressionBombError:
        pass
    except Exception as error:  # Pillow's decoders raise many kinds
        raise MazeError("the image is damaged or cut short: save it again as a PNG") from error
    raise MazeError(TOO_LARGE)


def _opaque(image: Image.Image) -> Image.Image:
    """Grey or RGB, as it would look on white paper."""
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _white(image: Image.Image) -> Floor:
    white, black = np.ones((2, image.height, image.width), bool)
    for band in image.getbands()[:3]:
        channel = np.asarray(image.getchannel(band))
        white &= channel > LIGHT
        black &= channel < DARK
    black |= white
    if not black.all():
        y, x = divmod(int(np.argmin(black)), image.width)
        raise MazeError(
            f"the pixel at row {y}, column {x} is neither black nor white: "
            "use black for walls and white for floor, with no colour and no smoothing"
        )
    return np.array(white)


def _without_margin(pixels: Floor) -> Floor:
    """Paper all round an outer wall with two gaps is not a way round the maze."""
    rows, cols = np.flatnonzero(~pixels.all(axis=1)), np.flatnonzero(~pixels.all(axis=0))
    if not len(rows) or 0 in (rows[0], cols[0]) or pixels[-1].min() == 0 or pixels[:, -1].min() == 0:
        return pixels
    inner = pixels[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    border = np.concatenate([inner[0], inner[:, -1], inner[-1, ::-1], inner[::-1, 0]])
    gaps = np.count_nonzero(border & ~np.roll(border, 1))
    walled = not inner[0, 0] and not inner[-1, -1] and border.mean() < 0.25 and inner[1:-1, 1:-1].any()
    return inner if walled and gaps <= 2 else pixels


def _cell_side(pixels: Floor) -> int:
    """The largest square that the picture can be cut into."""
    bands = np.concatenate([_bands(pixels), _bands(pixels.T)])
    if len(bands) == 2:
        return 1
    side = int(np.gcd.reduce(bands))
    if len(bands) >= 10 and bands.min() > side:
        raise MazeError(
            f"the image's cells are not equal squares (the smallest is {bands.min()} pixels across): "
            "draw every cell, wall or floor, with the same whole number of pixels"
        )
    return side


def _bands(pixels: Floor) -> NDArray[Any]:
    """The heights of the runs of equal rows."""
    changes = np.flatnonzero((pixels[1:] != pixels[:-1]).any(axis=1)) + 1
    return np.diff(changes, prepend=0, append=len(pixels))

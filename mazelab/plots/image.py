"""The cells of a grid as one image, which is quick to draw at any size."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Colormap, Normalize, to_rgba_array
from matplotlib.image import AxesImage
from matplotlib.transforms import Bbox, IdentityTransform
from numpy.typing import NDArray
from PIL import Image

from mazelab import palette
from mazelab.plots.arrays import Numbers
from mazelab.plots.ground import Mask

# Where many cells share a pixel, a reached cell counts for more than a wall, so that the mixed
# colour can still be read on the colour bar.
PLAIN_WEIGHT = 0.2


class GridImage(AxesImage):
    """Like `imshow`, with walls. Cells have sharp edges when large, and are averaged when tiny."""

    def __init__(
        self,
        ax: Axes,
        floor: Mask,
        values: Numbers,
        cmap: Colormap | None = None,
        norm: Normalize | None = None,
    ):
        rows, cols = floor.shape
        super().__init__(ax, cmap=cmap, norm=norm, interpolation="nearest", origin="upper")
        self.floor = floor
        self.set_data(values)
        ax.add_image(self)
        self.set_extent((-0.5, cols - 0.5, rows - 0.5, -0.5))

    def colours(self) -> NDArray[np.uint8]:
        """Red, green, blue and weight for every cell."""
        values: Any = self.get_array()
        plain = to_rgba_array([palette.WALL, palette.FLOOR], PLAIN_WEIGHT)
        table = np.vstack([plain, self.cmap(np.arange(self.cmap.N))])
        pixels = np.round(table * 255).astype(np.uint8).view(np.uint32).ravel()
        index = self.floor.astype(np.uint16)
        reached = self.floor & ~np.ma.getmaskarray(values)
        if reached.any():
            index += reached * (1 + self._shades(values.data))
        return np.asarray(pixels.take(index)).view(np.uint8).reshape(*self.floor.shape, 4)

    def _shades(self, values: Numbers) -> NDArray[np.uint16]:
        """Each value's place in the colour map."""
        low, high = self.get_clim()
        if values.dtype.kind == "i" and 0 <= low < high < values.size and values.max() <= high:
            return self._shades(np.arange(float(high) + 1)).take(values, mode="clip")  # a table is quicker
        with np.errstate(invalid="ignore", over="ignore"):
            places = np.nan_to_num(np.ma.filled(self.norm(values), 0) * self.cmap.N)
        return np.asarray(places.clip(0, self.cmap.N - 1), np.uint16)

    def make_image(self, renderer: Any, magnification: float = 1.0, unsampled: bool = False) -> Any:
        """The part of the grid that is in view, in the renderer's pixels, bottom row first."""
        rows, cols = self.floor.shape
        to_screen = self.get_transform()
        whole = Bbox(to_screen.transform([(-0.5, -0.5), (cols - 0.5, rows - 0.5)]))
        view = Bbox.intersection(whole, self.get_clip_box() or whole)
        if view is None:
            return None, 0, 0, None
        left, bottom, right, top = (round(edge * magnification) for edge in view.extents)
        if left == right or bottom == top:
            return None, 0, 0, None
        cells = Bbox(to_screen.inverted().transform(view.get_points()) + 0.5)
        pixels = _resized(self.colours(), cells, right - left, top - bottom)
        return pixels, left / magnification, bottom / magnification, IdentityTransform()


def _resized(colours: NDArray[np.uint8], cells: Bbox, width: int, height: int) -> NDArray[np.uint8]:
    rows, cols, _ = colours.shape
    box: Any = max(cells.xmin, 0), max(cells.ymin, 0), min(cells.xmax, cols), min(cells.ymax, rows)
    image = Image.fromarray(colours)
    if width < 2 * abs(cells.width) or height < 2 * abs(cells.height):
        image, box = _averaged(image, box, width, height), None
    image.putalpha(255)
    pixels = np.asarray(image.resize((width, height), Image.Resampling.NEAREST, box))
    return pixels[:: -1 if cells.height < 0 else 1, :: -1 if cells.width < 0 else 1].copy()


def _averaged(image: Image.Image, box: Any, width: int, height: int) -> Image.Image:
    """Cells too small to tell apart, mixed. Coarse dots and rounded colours keep the file small."""
    cells_a_pixel = (box[2] - box[0]) / width
    dot = 2 if max(width, height) > 600 or cells_a_pixel > 2 else 1
    mixed = image.resize((max(1, width // dot), max(1, height // dot)), Image.Resampling.HAMMING, box)
    return mixed.point([5 * round(level / 5) for level in range(256)] * 4)

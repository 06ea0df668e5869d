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
PLAIN_WEIGHT = 0.3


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
        colours = pixels[self.floor.view(np.uint8)]
        reached = self.floor & ~np.ma.getmaskarray(values)
        if reached.any():
            shades = np.ma.filled(self.norm(values.data[reached]), 0) * self.cmap.N
            colours[reached] = pixels[2 + shades.clip(0, self.cmap.N - 1).astype(np.intp)]
        return np.ascontiguousarray(colours).view(np.uint8).reshape(*self.floor.shape, 4)

    def make_image(self, renderer: Any, magnification: float = 1.0, unsampled: bool = False) -> Any:
        """The part of the grid that is in view, in the renderer's pixels, bottom row first."""
        rows, cols = self.floor.shape
        to_screen = self.get_transform()
        whole = Bbox(to_screen.transform([(-0.5, -0.5), (cols - 0.5, rows - 0.5)]))
        view = Bbox.intersection(whole, self.get_clip_box() or whole)
        if view is None:
            return None, 0, 0, None
        left, bottom, right, top = np.round(view.extents * magnification).astype(int).tolist()
        if left == right or bottom == top:
            return None, 0, 0, None
        cells = Bbox(to_screen.inverted().transform(view.get_points()) + 0.5)
        pixels = _resized(self.colours(), cells, right - left, top - bottom)
        return pixels, left / magnification, bottom / magnification, IdentityTransform()


def _resized(colours: NDArray[np.uint8], cells: Bbox, width: int, height: int) -> NDArray[np.uint8]:
    rows, cols, _ = colours.shape
    box = max(cells.xmin, 0), max(cells.ymin, 0), min(cells.xmax, cols), min(cells.ymax, rows)
    sharp = width >= 2 * abs(cells.width) and height >= 2 * abs(cells.height)
    method = Image.Resampling.NEAREST if sharp else Image.Resampling.HAMMING
    image = Image.fromarray(colours).resize((width, height), method, box)
    image.putalpha(255)
    return np.asarray(image)[:: -1 if cells.height < 0 else 1, :: -1 if cells.width < 0 else 1].copy()

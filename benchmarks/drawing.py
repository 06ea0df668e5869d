"""Pictures"""

import io
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib
import matplotlib.pyplot as plt
from timing import row, seconds

import mazelab

matplotlib.use("agg")


def to_png(figure):
    figure.savefig(io.BytesIO(), format="png", dpi=100)
    plt.close(figure)


def imshow(dist):
    figure, ax = plt.subplots()
    figure.colorbar(ax.imshow(dist))
    to_png(figure)


def heatmap(found):
    to_png(mazelab.heatmap(found).figure)


def run():
    for side, kind in ((15, "loops"), (1000, "open"), (1000, "scattered")):
        found = mazelab.bfs(mazelab.Maze.random(side, side, 7, kind))
        ours, theirs = seconds(partial(heatmap, found), 9), seconds(partial(imshow, found.dist), 9)
        row(f"`heatmap` to PNG, {side}×{side} {kind}", ours, imshow=theirs)
    small = mazelab.Maze.random(7, 7, 7)
    row(
        "`heatmaps` to PNG, two 7×7",
        seconds(lambda: to_png(mazelab.heatmaps(mazelab.bfs(small), mazelab.dfs(small))[0].figure)),
    )
    player = mazelab.watch(mazelab.problem("maze").solution, small)
    with TemporaryDirectory() as folder:
        for suffix in ("html", "gif"):
            save = partial(player.save, Path(folder) / f"search.{suffix}")
            row(f"`player.save` as .{suffix}, 7×7, {len(player.trace)} steps", seconds(save, 3))

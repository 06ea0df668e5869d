"""Files: encodings, images and limits."""

import io
import subprocess
import sys

import pytest
from PIL import Image, ImageOps

from mazelab import Maze, MazeError

MAZE = Maze(["#.#####", "#...#.#", "#.#.#.#", "#.#...#", "#####.#"])


def picture(side=1, maze=MAZE):
    rows, cols = maze.shape
    return Image.fromarray(maze.floor).convert("L").resize((cols * side, rows * side), Image.NEAREST)


def saved(image, kind="PNG"):
    stream = io.BytesIO()
    image.save(stream, kind)
    return io.BytesIO(stream.getvalue())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_byte_order_marks(tmp_path, encoding):
    path = tmp_path / "미로.PNG"
    path.write_text("S█\n G", encoding)
    assert Maze.load(path) == Maze.load(str(path)) == Maze("10/11")


def test_a_title_in_another_encoding_does_no_harm():
    assert Maze.read(io.BytesIO("미로 1\n101\n111".encode("cp949"))) == Maze("101/111")


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
@pytest.mark.parametrize("side", [1, 3])
def test_image_modes(mode, side):
    assert Maze.read(saved(picture(side).convert(mode))) == MAZE


@pytest.mark.parametrize("kind", ["GIF", "BMP", "JPEG", "TIFF", "PPM"])
def test_image_formats(kind):
    assert Maze.read(saved(picture(10), kind)) == MAZE


def test_clear_pixels_are_white():
    image = Image.new("RGBA", picture().size, "black")
    image.putalpha(ImageOps.invert(picture()))
    assert Maze.read(saved(image)) == MAZE


def test_a_margin_is_not_a_way_round():
    assert Maze.read(saved(ImageOps.expand(picture(4), 7, "white"))) == MAZE


def test_white_may_be_the_wall():
    assert Maze.read(saved(ImageOps.invert(picture())), wall=1) == MAZE


def test_a_coloured_pixel_is_named():
    image = picture().convert("RGB")
    image.putpixel((3, 1), (255, 0, 0))
    with pytest.raises(MazeError, match="row 1, column 3 is neither black nor white"):
        Maze.read(saved(image))


def test_cells_of_unequal_size():
    with pytest.raises(MazeError, match="not equal squares"):
        Maze.read(saved(picture().resize((60, 43), Image.NEAREST)))


def test_an_image_cut_short():
    with pytest.raises(MazeError, match="damaged"):
        Maze.read(io.BytesIO(saved(picture(9)).read()[:60]))


@pytest.mark.parametrize("size", [b"10000 10000", b"90000 90000"])
def test_a_huge_image_is_refused_by_its_header(size):
    with pytest.raises(MazeError, match="limit"):
        Maze.read(io.BytesIO(b"P4 " + size + b" "))


def test_a_huge_file_is_refused_unread(tmp_path):
    with open(tmp_path / "huge", "wb+") as stream:
        stream.truncate(100_000_001)
        with pytest.raises(MazeError, match="100 MB"):
            Maze.read(stream)
        assert stream.tell() == 0


def test_text_does_not_load_pillow():
    code = "import io, sys, mazelab; mazelab.Maze.read(io.BytesIO(b'11')); assert 'PIL' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)

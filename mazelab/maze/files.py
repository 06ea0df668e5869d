"""Reading a maze from bytes, which hold an image or text."""

import io
import os
import re
from contextlib import suppress
from typing import BinaryIO

from mazelab.errors import MazeError
from mazelab.grid import Cell
from mazelab.maze.limits import MAX_BYTES, check_bytes
from mazelab.maze.sketch import Sketch
from mazelab.maze.text import read_text

_IMAGE = re.compile(
    rb"\x89PNG|GIF8[79]a|BM.{4}\0\0|\xff\xd8\xff|II\*\0|MM\0\*|RIFF.{4}WEBP|P[1-6]\s+[#\d]", re.S
)
_CHUNK = 1 << 20


def read_stream(stream: BinaryIO, start: Cell | None, goal: Cell | None, wall: int | None) -> Sketch:
    data = _contents(stream)
    if _IMAGE.match(data):
        from mazelab.maze.image import read_image

        return read_image(data, wall)
    import webencodings

    text, _ = webencodings.decode(data, "utf-8")
    return read_text(text, start, goal, wall)


def _contents(stream: BinaryIO) -> bytes:
    if isinstance(stream, io.TextIOBase):
        raise MazeError("Maze.read needs bytes: open the file with 'rb', or give its text to Maze.parse")
    with suppress(OSError, AttributeError):  # not every stream is a file
        check_bytes(os.fstat(stream.fileno()).st_size)
    data = io.BytesIO()
    while data.tell() <= MAX_BYTES and (chunk := stream.read(_CHUNK)):
        data.write(chunk)
    check_bytes(data.tell())
    return data.getvalue()

"""Telling a title from a damaged first row, which must never be dropped."""

import re

from mazelab.errors import MazeError
from mazelab.grid import Cell
from mazelab.maze.lines import Line
from mazelab.maze.symbols import DIGITS, FLOORS, SYMBOLS, WALLS
from mazelab.maze.tokens import SEPARATORS, fields, numbers, unwrap

NAMED_ENDPOINT = re.compile(
    r"\b(?:(start|entrance|source|src)|goal|end|exit|finish|target|dest|destination)(?:_?(?:pos|point|cell))?"
    r"""[\s"':=,;(\[{]{1,40}+([0-9]{1,9})[\s,;]{1,40}+([0-9]{1,9})""",
    re.IGNORECASE,
)
_PROSE = re.compile(rf"[^\W\d_{SYMBOLS}Il]|\ufffd|\d[-/:]\d\d")  # I and l may be misread 1s
_UNDERLINE = re.compile(r"\s*+(?:[-=~*_]{3,}+|//.*+)[\s,;]*+")
_TRUTH = re.compile("true|false", re.IGNORECASE)


def count_title_lines(lines: list[Line]) -> int:
    """How many lines at the top are a title: they have words, and do not look like the row below."""
    worded = 0
    while worded < len(lines) and _has_words(lines[worded].text, under_words=worded > 0):
        worded += 1
    if worded in (0, len(lines)):
        return 0
    below = lines[worded].text
    if len(numbers(below)) in (1, 2) and set(below) & set("23456789"):
        return worded  # a header follows, and will be checked against the grid
    width = _width(below)
    symbols = DIGITS if set("".join(fields(below))) & set(DIGITS) else WALLS + FLOORS
    return next((at for at in range(worded) if _looks_like_row(lines[at].text, width, symbols)), worded)


def check_named_endpoints(text: str, start: Cell | None, goal: Cell | None) -> None:
    """Words such as `start = (2, 3)` do not say how they count, so they may only agree with our choice."""
    for found in NAMED_ENDPOINT.finditer(text):
        name, chosen = ("start", start) if found[1] else ("goal", goal)
        named = int(found[2]), int(found[3])
        if chosen and named != chosen:
            number = text.count("\n", 0, found.start()) + 1
            raise MazeError(
                f"line {number} names the {name} {named}, but not how rows and columns are counted: "
                f"pass {name}=(row, col), counted from 0 (--{name} ROW,COL)"
            )


def _has_words(text: str, under_words: bool) -> bool:
    return bool(_PROSE.search(_TRUTH.sub("", text)) or (under_words and _UNDERLINE.fullmatch(text)))


def _width(row: str) -> int:
    parts = fields(row)
    return len(parts) if all(len(part) == 1 for part in parts) else len(unwrap(row))


def _looks_like_row(text: str, width: int, symbols: str) -> bool:
    if _is_one_slip(text):
        return True
    parts = [part for part in fields(text) if part != " "]
    if len(parts) == 1 and " " not in parts[0]:
        return _looks_packed(parts[0], width, symbols)
    cells = sum(len(part) == 1 and part in symbols for part in parts)
    ink = [mark for mark in text if mark not in SEPARATORS]
    return (
        2 * cells > min(len(parts), max(width, 2))
        or (len(parts) == width and (cells > 0 or len(set(parts)) == 1) and not _is_sentence(text))
        or 3 * sum(mark in symbols for mark in ink) > 2 * len(ink)
        or any(sum(map(part.count, symbols)) >= max(width - 1, 3, 0.8 * len(part)) for part in parts)
    )


def _is_one_slip(text: str) -> bool:
    """All cells but for one character, and no word: `S k#`, but not `Stage` or `A,B,C`."""
    strangers = sum(mark not in SYMBOLS + SEPARATORS for mark in text)
    return strangers == 1 and not re.search(r"[^\W\d]{3}|A[,;\t]B", text, re.IGNORECASE)


def _looks_packed(word: str, width: int, symbols: str) -> bool:
    cells = sum(map(word.count, symbols))
    stem = word.rstrip("=:#_-0123456789")
    is_name = stem.isalpha() and (len(set(stem)) > 2 or not stem.isascii())
    return 2 * cells >= len(word) or cells >= max(width - 1, 3) or (len(word) == width and not is_name)


def _is_sentence(text: str) -> bool:
    """Begins like "# Maze", "// Maze" or "My maze", which a row of digits does not."""
    return bool(re.match(r"\s*+(?://|#++ [^\W\d]{2}|([^\W\d]{2,}+) (?!\1)[^\W\d]{2})", text))

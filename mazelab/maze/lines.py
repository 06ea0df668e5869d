"""Cutting text into numbered lines, and clearing away what only dresses a table up."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mazelab.errors import MazeError
from mazelab.maze.symbols import DIGITS, FLOORS, WALLS, Place
from mazelab.maze.tokens import SEPARATORS, fields

_RESPELT = {"\r\n": "\n", "\r": "\n", "\f": "\n", "\x1a": ""}
_RESPELT_UNICODE = {
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2007\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f", ""),  # invisible
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2018\u2019", "'"),
    **{chr(ord(plain) + 0xFEE0): plain for plain in "0123456789,;#."},  # full-width forms
}
_FENCE = re.compile(r"""\s*+(?:(?:```|~~~)\w*+|(?:\"\"\"|''')(?:\.[a-z]{4}.*+)?[;,)]*+)\s*+""")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:+\s]++")
_TOP = 50  # a table's head is looked for in this many lines


class Line(NamedTuple):
    number: int  # from 1, as an editor counts
    text: str


def normalise(text: str) -> str:
    """One spelling for line ends, spaces, quotes and digits."""
    for old, new in (_RESPELT if text.isascii() else _RESPELT | _RESPELT_UNICODE).items():
        if old[0] in text:
            text = text.replace(old, new)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise MazeError(f"line {line} has a NUL byte, so this is not text: save it as UTF-8 text, CSV or PNG")
    return text


def split_lines(text: str, first: int = 1) -> list[Line]:
    return [Line(number, line) for number, line in enumerate(text.split("\n"), first) if line]


def without_blanks(lines: list[Line]) -> list[Line]:
    """A row of bare separators is blank, and so is a code fence."""
    return [line for line in lines if line.text[0] in "01#." or not _is_blank(line.text)]


def without_table_rule(lines: list[Line]) -> list[Line]:
    """Remove a Markdown table's |---|---|. The row above it stays, unless it names the columns."""
    for at, rule in enumerate(lines[:_TOP]):
        if at and _TABLE_RULE.fullmatch(rule.text):
            head = lines[at - 1]
            kept = [] if _names_columns(head.text) else [head]
            return lines[: at - 1] + kept + lines[at + 1 :]
    return lines


def without_numbering(lines: list[Line]) -> list[Line]:
    """Remove a first row that numbers the columns, and then a first column that numbers the rows."""
    top = fields(lines[0].text[:100_000])
    cornered = len(top) > 2 and not top[0].isdigit()
    if len(lines) < 2 or not _counts_up(top[cornered:], least=2 if top[:1] == [" "] else 3):
        return lines
    rows = [fields(line.text) for line in lines[1:]]
    labels = [label for row in rows for label in row[:1]]
    if all(len(row) == len(top) - cornered + 1 for row in rows) and _counts_up(labels, least=1):
        return [Line(line.number, ",".join(row[1:])) for line, row in zip(lines[1:], rows, strict=True)]
    return lines[1:] if len(top) > 2 and len(top) == len(rows[0]) and not cornered else lines


def places(lines: Sequence[Line]) -> Place:
    """Names a row by its line, and by its index too if rows share a line."""

    def place(y: int) -> str:
        number = lines[y].number
        shared = sum(line.number == number for line in lines[max(y - 1, 0) : y + 2]) > 1
        return f"line {number} (row {y})" if shared else f"line {number}"

    return place


def _is_blank(text: str) -> bool:
    return not text.replace('""', "").strip(SEPARATORS) or bool(_FENCE.fullmatch(text))


def _names_columns(text: str) -> bool:
    names = [name for name in fields(text) if name != " "]
    all_differ = len(set(names)) == len(names)
    return all_differ and set(names).isdisjoint(DIGITS + WALLS + FLOORS) and not set(names) <= set("SGEsge")


def _counts_up(labels: list[str], least: int) -> bool:
    counts = ([str(first + n) for n in range(len(labels))] for first in (0, 1))
    return len(labels) >= least and labels in counts

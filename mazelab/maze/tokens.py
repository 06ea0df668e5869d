"""The tokeniser: one line, however it is punctuated, becomes one character for each cell."""

import re

from mazelab.errors import MazeError

SEPARATORS = "|;,\t "  # a line is split at the first of these that it has
QUOTES = "\"'"

_CELL_THEN_GAP = re.compile(r"[^|;,\t ]([|;,\t ]{1,8})")
_BIT = re.compile(r"\+?([01])(?:\.0*+)?(?:e[+-]?0++)?[flu]?")  # 1, 1.0, 1.0e+00, 1f
_WORDS = {"true": "1", "false": "0", "": " "}
_NUMBERS = re.compile(r"[0-9]{1,9}(?:(?:[\s,;|]++|\s*+[x×]\s*+)[0-9]{1,9}){0,3}")


def tokenise(text: str, number: int, unit: str = "line") -> str:
    """The cells of a line; an empty field gives a space. A message calls the line `unit number`."""
    text = unwrap(text)
    if not _has_separator(text):
        return text if text.isdigit() or not text or len(text) > 30 else _lone_cell(text)
    if evenly_spaced := _evenly_spaced(text):
        return evenly_spaced
    parts = _split(text)
    cells = {part: cell_of(part) for part in dict.fromkeys(parts)}
    for cell in cells.values():
        if len(cell) != 1:
            raise MazeError(
                f"{unit} {number} has {shorten(cell)!r} where one cell should be: "
                "write one symbol for each cell, such as 1 or 0, and remove other text"
            )
    return "".join(map(cells.__getitem__, parts))


def fields(text: str) -> list[str]:
    """The parts of a line, each a single character if it is one cell."""
    return [cell_of(part) for part in _split(unwrap(text))]


def cell_of(part: str) -> str:
    """The usual spelling of a field: `"1"`, `1.0` and `true` all give 1."""
    part = part.strip().strip(QUOTES).strip()
    bit = _BIT.fullmatch(part.lower())
    return bit[1] if bit else _WORDS.get(part.lower(), part)


def numbers(text: str) -> list[int]:
    """The whole numbers of a line that holds up to four of them and nothing else."""
    text = text.replace('"', "").strip(SEPARATORS)
    return list(map(int, re.findall("[0-9]+", text))) if _NUMBERS.fullmatch(text) else []


def unwrap(text: str) -> str:
    """Remove what surrounds a row: spaces, last separators, a table's bars, brackets, quotes."""
    text = text.rstrip(SEPARATORS).lstrip().removeprefix("|")
    if text.endswith('""'):  # empty columns, from a spreadsheet that quotes every field
        text = text.replace('""', "").rstrip(SEPARATORS)
    if text[:1] + text[-1:] in ("[]", "{}", "()"):
        text = text[1:-1].rstrip(SEPARATORS).lstrip()
    return text[1:-1].strip() if is_quoted(text) else text


def is_quoted(text: str) -> bool:
    return len(text) > 1 and text[0] in QUOTES and text.find(text[0], 1) == len(text) - 1


def shorten(text: str) -> str:
    return text if len(text) <= 30 else text[:27] + "..."


def _has_separator(text: str) -> bool:
    return " " in text or "," in text or "\t" in text or ";" in text or "|" in text


def _lone_cell(text: str) -> str:
    """Text with no separator is packed cells, unless it spells one cell, such as `1.0`."""
    cell = cell_of(text)
    return cell if cell in ("0", "1") and text[-1] not in ".fF" and ("." in text or text.isalpha()) else text


def _split(text: str) -> list[str]:
    separator = next((mark for mark in "|;," if mark in text), None)
    if separator is None and "\t" in text and " " not in text:
        separator = "\t"
    return text.split(separator)


def _evenly_spaced(text: str) -> str:
    """The cells, if the same gap follows each one. Slices find them far faster than splitting does."""
    found = _CELL_THEN_GAP.match(text)
    if not found or len(found[1].strip(" ")) > 1:
        return ""
    step = len(found[1]) + 1
    cells = text[::step]
    even = all(text[at::step] == mark * (len(cells) - 1) for at, mark in enumerate(found[1], 1))
    return cells if even and not _has_separator(cells) else ""

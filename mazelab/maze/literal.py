"""Finding the rows inside the brackets of a Python, JSON, C, C# or Java literal. Nothing is evaluated."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mazelab.errors import MazeError
from mazelab.maze.lines import Line, split_lines
from mazelab.maze.symbols import FLOORS, GOALS, STARTS, SYMBOLS, WALLS
from mazelab.maze.title import NAMED_ENDPOINT
from mazelab.maze.tokens import SEPARATORS, numbers, shorten

MAX_DEPTH = 20

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_COMMENT = r"""(?:#|//)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"""
_LONG_STRING = r"(?s:\"{3}.*?(?:\"{3}|\Z)|'{3}.*?(?:'{3}|\Z))"
_SIZES = r"(?<=\w) ?(?:\[[\w +]*+,?[\w +]*+\]){1,3}(?=\s*+[={\w])"  # the brackets of `int maze[4][6] =`
_NOISE = re.compile(rf"""(?=["'#/\[]| \[)(?:{_LONG_STRING}|({_STRING})|{_COMMENT}|{_SIZES})""")
_TO_BRACKET = re.compile(rf"""[^][(){{}}"']*+(?:([][(){{}}])|{_STRING}|["']|\Z)""")
_STRINGS = re.compile(_STRING)
_BEFORE_ROW = re.compile(r"[\s,]*+(?:new\b[\w<>\s]*+|[A-Za-z][\w.<>]*+\s*+)?")  # `, new int`
_AFTER_ROWS = re.compile(r"[\s,]*+")
_STRAY_CELLS = re.compile(r"""(?<![\w.])[01][\s,]++[01]\b|["'][01#.][01#. ]++["']|^[ \t]*+[01#.]{2}""", re.M)


@dataclass(slots=True)
class Group:
    """A pair of brackets: `code[start:end]` is what they hold."""

    start: int
    end: int = 0
    inner: list["Group"] = field(default_factory=list)


Span = tuple[int, int]


def find_literal(text: str) -> tuple[list[Line], list[Line]] | None:
    """The lines of numbers above the literal, and a line for each of its rows. None if there is none."""
    if not any(bracket in text for bracket in "[{("):
        return None
    code = _NOISE.sub(_blank_out, text)
    grids = list(_grids(code, _groups(code)))
    if not grids:
        return None
    grid = max(grids, key=lambda group: group.end - group.start)
    rows = _rows(code, grid)
    if not rows or (len(rows) == 1 and text[grid.end :].partition("\n")[2].strip()[:1] in list(SYMBOLS)):
        return None  # brackets in a title
    header = [line for line in split_lines(code[: code.rfind("\n", 0, grid.start) + 1]) if _is_header(line)]
    _check_outside(code, grid, header)
    return header, rows


def _blank_out(found: re.Match[str]) -> str:
    """Spaces in place of a comment or of sizes. A string stays, and so does a drawn row such as `#..#`."""
    drawn = found[0][0] == "#" and not found[0].strip(WALLS + FLOORS + STARTS + GOALS + SEPARATORS + "[]{}()")
    return found[0] if found[1] or drawn else re.sub(".", " ", found[0])


def _groups(code: str) -> list[Group]:
    """The outermost brackets, each with those that it holds."""
    stack = [Group(0)]
    for found in _TO_BRACKET.finditer(code):
        if found[1] in ("[", "{", "("):
            stack.append(Group(found.end()))
            stack[-2].inner.append(stack[-1])
            if len(stack) > MAX_DEPTH:
                raise MazeError(f"{_place(code, found.end())} has too many open brackets: a maze needs two")
        elif found[1] and len(stack) > 1:
            stack.pop().end = found.end() - 1
    for group in reversed(stack[1:]):
        if group.inner or code[group.start - 1] != "(":
            raise MazeError(
                f"the {code[group.start - 1]!r} in {_place(code, group.start)} is never closed: "
                "is the end of the maze missing?"
            )
    return [group for group in stack[0].inner if group.end]


def _grids(code: str, groups: list[Group]) -> Iterator[Group]:
    """The groups that may be a maze: a list of rows in brackets, in quotes, or on lines of their own."""
    for group in groups:
        if not group.inner:
            strings = _STRINGS.findall(code, group.start, group.end)
            several_lines = "\n" in code[group.start : group.end].strip()
            listed = several_lines or (strings and (len(groups) == 1 or max(map(len, strings)) > 3))
            if listed and _mostly_cells(code, group):
                yield group
        elif not _holds_rows(code, group):
            yield from _grids(code, group.inner)
        elif _mostly_cells(code, group) or code[group.start - 1] != "(":
            yield group


def _holds_rows(code: str, group: Group) -> bool:
    if any(row.inner for row in group.inner):
        return False
    between = "".join(code[start:end] for start, end in _between(group, _spans(group)))
    wraps_one_list = len(group.inner) == 1 and code[group.start - 1] + code[group.inner[0].start - 1] == "(["
    return not wraps_one_list and not any(mark in between for mark in ":=;")


def _mostly_cells(code: str, group: Group) -> bool:
    sample = code[group.start : min(group.end, group.start + 1000)].lower()
    sample = sample.replace("true", "1").replace("false", "0")
    cells = sum(map(sample.count, set(SYMBOLS) | {"' ", '" '}))
    return cells > sum(letter.isalnum() and letter not in SYMBOLS for letter in sample) and ":" not in sample


def _rows(code: str, grid: Group) -> list[Line]:
    spans = _spans(grid) or [found.span() for found in _STRINGS.finditer(code, grid.start, grid.end)]
    if not spans:
        return _flat_rows(code, grid)
    gaps = _between(grid, spans)
    rows, number, counted_to = [], 1, 0
    for (start, end), gap in zip(spans, gaps, strict=False):
        _check_gap(code, gap, _BEFORE_ROW if grid.inner else _AFTER_ROWS)
        number, counted_to = number + code.count("\n", counted_to, start), start
        rows.append(Line(number, code[start:end].replace("\n", " ")))
    _check_gap(code, gaps[-1], _AFTER_ROWS)
    return rows


def _flat_rows(code: str, grid: Group) -> list[Line]:
    """One list of numbers, whose line breaks show the rows."""
    lines = split_lines(code[grid.start : grid.end], code.count("\n", 0, grid.start) + 1)
    rows = [line for line in lines if line.text.strip()]
    if all(len(line.text.strip(SEPARATORS)) == 1 for line in rows):
        raise MazeError(f"{_place(code, grid.start)} opens one flat list: put each row in its own brackets")
    return rows


def _spans(group: Group) -> list[Span]:
    return [(row.start - 1, row.end + 1) for row in group.inner]


def _between(group: Group, spans: list[Span]) -> list[Span]:
    """The stretches before, between and after the spans."""
    edges = [group.start, *(edge for span in spans for edge in span), group.end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _check_gap(code: str, gap: Span, allowed: re.Pattern[str]) -> None:
    if not allowed.fullmatch(code, *gap):
        stray = code[slice(*gap)].strip(", \t\n")
        raise MazeError(
            f"{_place(code, code.index(stray, gap[0]))} has {shorten(stray)!r} where a row should be: "
            "put each row in brackets or quotes"
        )


def _is_header(line: Line) -> bool:
    return bool(numbers(line.text))


def _check_outside(code: str, grid: Group, header: list[Line]) -> None:
    """Code may stand around the maze, but more cells may not."""
    outside = (
        code[: grid.start] + "_" + "\n" * code.count("\n", grid.start, grid.end) + "_" + code[grid.end :]
    )
    known = {line.number for line in header}
    for line in split_lines(NAMED_ENDPOINT.sub(lambda found: "\n" * found[0].count("\n"), outside)):
        if line.number not in known and _STRAY_CELLS.search(line.text):
            raise MazeError(
                f"line {line.number} has cells outside the maze that opens in {_place(code, grid.start)}: "
                "check the brackets, and keep one maze in a file"
            )


def _place(code: str, at: int) -> str:
    number = code.count("\n", 0, at) + 1
    return f"line {number}"

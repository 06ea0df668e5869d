"""The `mazelab` command."""

import argparse
import json
import re
import shlex
import sys
from pathlib import Path

from mazelab.errors import InputError
from mazelab.grid import Cell


def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.command(arguments)
    except (InputError, OSError) as error:
        print(f"mazelab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mazelab", description="With no command, opens the course.")
    commands = parser.add_subparsers(title="commands")
    solve = commands.add_parser("solve", help="print the length of a maze's shortest route")
    solve.add_argument("file", nargs="?", help="a maze as text or an image (default: standard input)")
    solve.add_argument("--dfs", action="store_true", help="search with a stack")
    solve.add_argument("--wall", type=int, choices=(0, 1), help="the digit that is a wall")
    solve.add_argument("--start", type=_cell, metavar="ROW,COL")
    solve.add_argument("--goal", type=_cell, metavar="ROW,COL")
    solve.set_defaults(command=_solve)
    return parser


def _cell(text: str) -> Cell:
    row, col = map(int, text.split(","))
    return row, col


def _solve(arguments: argparse.Namespace) -> int:
    from mazelab import Maze, bfs, dfs

    options = {"start": arguments.start, "goal": arguments.goal, "wall": arguments.wall}
    maze = Maze.load(arguments.file, **options) if arguments.file else Maze.read(sys.stdin.buffer, **options)
    print((dfs if arguments.dfs else bfs)(maze).length)
    return 0

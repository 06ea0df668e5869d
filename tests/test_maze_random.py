"""The seeded generators."""

from itertools import product

import pytest

from mazelab import Maze, MazeError, bfs, dfs
from mazelab.maze import KINDS


def loops(maze):
    """In a connected maze, each link beyond those of a tree makes one loop."""
    floor = maze.floor
    return (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum() - floor.sum() + 1


@pytest.mark.parametrize("kind", KINDS)
def test_every_size_joins_its_corners(kind):
    for rows, cols, seed in product(range(1, 10), range(1, 10), range(3)):
        maze = Maze.random(rows, cols, seed, kind)
        found = bfs(maze)
        assert (maze.shape, maze.start, maze.goal) == ((rows, cols), (0, 0), (rows - 1, cols - 1))
        assert found.length > 0
        if kind != "scattered":
            assert found.visited == maze.floor.sum()
        if kind == "perfect":
            assert loops(maze) == 0
        if kind == "loops" and min(rows, cols) > 2:
            assert loops(maze) > 0


@pytest.mark.parametrize("size", range(5, 16))
def test_loops_often_mislead_the_stack(size):
    mazes = [Maze.random(size, size, seed) for seed in range(40)]
    assert sum(dfs(maze).length > bfs(maze).length for maze in mazes) >= 20


@pytest.mark.parametrize(
    ("kind", "rows"),
    [
        ("loops", "1111101/0010101/0010101/1110111/1010101/1111111"),
        ("perfect", "1111101/0000101/0000101/1110101/1010101/1011111"),
        ("scattered", "1101111/1111100/1101111/1111111/1100011/1111011"),
    ],
)
def test_a_seed_always_gives_the_same_maze(kind, rows):
    assert Maze.random(6, 7, seed=1, kind=kind) == Maze(rows)
    assert Maze.random(6, 7, seed=-1, kind=kind) != Maze(rows)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((0, 3), "at least one row"),
        ((3, 2.5), "cols must be a whole number"),
        ((3, 3, None), "seed must be a whole number"),
        ((3, 3, 0, "loop"), "one of 'loops', 'perfect'"),
        ((10**6, 10**6), "limit"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(MazeError, match=message):
        Maze.random(*arguments)

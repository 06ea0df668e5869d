"""The problems of part two: the same loop, each with one change."""

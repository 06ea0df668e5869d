# ruff: noqa: F401
from collections import deque


def solution(maps):
    return -1

# ruff: noqa: E701, I001
import sys
from collections import deque

class Solution:
    def __init__(self):
        self.n, self.m = map(int, sys.stdin.readline().split())
        self.board = [sys.stdin.readline().strip() for _ in range(self.n)]

    def adjacent(self, r, c):
        if r: yield r - 1, c
        if c: yield r, c - 1
        if r + 1 < self.n: yield r + 1, c
        if c + 1 < self.m: yield r, c + 1

    def solve(self):
        self.cost = {}
        self.cost[0, 0] = 1
        self.q = deque([(0, 0)])
        while self.q:
            here = self.q.popleft()
            for r, c in self.adjacent(*here):
                if self.board[r][c] == '0' or (r, c) in self.cost:
                    continue
                self.cost[r, c] = self.cost[here] + 1
                self.q.append((r, c))
        return self.cost[self.n - 1, self.m - 1]

if __name__ == '__main__':
    print(Solution().solve())

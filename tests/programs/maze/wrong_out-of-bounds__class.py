from collections import deque


class Node:
    def __init__(self, row, col, depth):
        self.row = row
        self.col = col
        self.depth = depth


class Game:
    MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))

    def __init__(self, maps):
        self.maps = maps
        self.n = len(maps)
        self.m = len(maps[0])
        self.visited = [[False] * self.m for _ in maps]
        self.queue = deque()

    def can_go(self, row, col):
        if not (0 <= row <= self.n and 0 <= col <= self.m):
            return False
        return self.maps[row][col] == 1 and not self.visited[row][col]

    def visit(self, row, col, depth):
        self.visited[row][col] = True
        self.queue.append(Node(row, col, depth))

    def run(self):
        self.visit(0, 0, 1)
        while self.queue:
            node = self.queue.popleft()
            if node.row == self.n - 1 and node.col == self.m - 1:
                return node.depth
            for dr, dc in self.MOVES:
                if self.can_go(node.row + dr, node.col + dc):
                    self.visit(node.row + dr, node.col + dc, node.depth + 1)
        return -1


def solution(maps):
    return Game(maps).run()

JUMPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]

for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    level = {start}
    seen = {start}
    moves = 0
    while goal not in level:
        following = set()
        for r, c in level:
            for a, b in JUMPS:
                cell = (r + a, c + b)
                if 0 <= cell[0] < n and 0 <= cell[1] < n and cell not in seen:
                    seen.add(cell)
                    following.add(cell)
        level = following
        moves += 1
    print(moves)

def solution(maps):
    width = len(maps[0])
    height = len(maps)
    board = [[-1 for _ in range(width)] for _ in range(height)]
    board[0][0] = 1
    todo = [[0, 0]]
    while len(todo) > 0:
        now = todo.pop(0)
        for move in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
            x = now[0] + move[0]
            y = now[1] + move[1]
            if -1 < x < width and -1 < y < height and maps[y][x] == "1" and board[y][x] == -1:
                board[y][x] = board[now[1]][now[0]] + 1
                todo.append([x, y])
    return board[-1][-1]

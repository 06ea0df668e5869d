def main():
    width, height = map(int, input().split())
    field = [input().split() for _ in range(height)]
    today = [(r, c) for r in range(height) for c in range(width) if field[r][c] == "1"]
    left = sum(row.count("0") for row in field)
    days = 0
    while today and left:
        tomorrow = []
        for r, c in today:
            for nr, nc in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
                if 0 <= nr < height and 0 <= nc < width and field[nr][nc] == "0":
                    field[nr][nc] = "1"
                    tomorrow.append((nr, nc))
        left -= len(tomorrow)
        today = tomorrow
        days += 1
    print(-1 if left else days)


if __name__ == "__main__":
    main()

import sys


def main():
    n, m, *rows = sys.stdin.read().split()
    n, m = int(n), int(m)
    cells = list("".join(rows))
    a, b = cells.index("A"), cells.index("B")
    queue = [a]
    for p in queue:
        if p >= m and cells[p - m] in ".B":
            cells[p - m] = "U"
            queue.append(p - m)
        if p < (n - 1) * m and cells[p + m] in ".B":
            cells[p + m] = "D"
            queue.append(p + m)
        if p % m > 0 and cells[p - 1] in ".B":
            cells[p - 1] = "L"
            queue.append(p - 1)
        if p % m < m - 1 and cells[p + 1] in ".B":
            cells[p + 1] = "R"
            queue.append(p + 1)
    if cells[b] == "B":
        sys.stdout.write("NO\n")
        return
    back = {"U": m, "D": -m, "L": 1, "R": -1}
    path = []
    while b != a:
        path.append(cells[b])
        b += back[cells[b]]
    sys.stdout.write(f"YES\n{len(path)}\n{''.join(path[::-1])}\n")


main()

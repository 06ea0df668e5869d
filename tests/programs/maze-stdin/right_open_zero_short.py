# ruff: noqa: SIM115
_, *a = open(0)
a = [[*s.strip(), "0"] for s in a]
a += [["0"] * len(a[0])]
q = [(0, 0, 1)]
for i, j, d in q:
    if (i + 2, j + 2) == (len(a), len(a[0])):
        print(d)
        break
    for y, x in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if a[y][x] > "0":
            a[y][x] = "0"
            q += [(y, x, d + 1)]

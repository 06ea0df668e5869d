def solution(maps):
    n, m = len(maps), len(maps[0])
    level = [0, 0]
    seen = {(0, 0)}
    answer = 0
    while level:
        answer += 1
        following = []
        for i, j in level:
            if i == n - 1 and j == m - 1:
                return answer
            for p in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                if p not in seen and p[0] in range(n) and p[1] in range(m) and maps[p[0]][p[1]]:
                    seen.add(p)
                    following.append(p)
        level = following
    return -1

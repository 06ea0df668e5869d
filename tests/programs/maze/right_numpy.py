from collections import deque

import numpy as np


def solution(maps):
    arr = np.array(maps)
    n, m = arr.shape
    dist = np.zeros((n, m), dtype=int)
    dist[0, 0] = 1
    q = deque([(0, 0)])
    while q:
        i, j = q.popleft()
        for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
            if 0 <= a < n and 0 <= b < m and arr[a, b] == 1 and dist[a, b] == 0:
                dist[a, b] = dist[i, j] + 1
                q.append((a, b))
    return int(dist[-1, -1]) or -1

import numpy as np


def solution(maps):
    free = np.array(maps, dtype=bool)
    wave = np.zeros_like(free)
    wave[0, 0] = True
    steps = 1
    while wave.any():
        if wave[-1, -1]:
            return steps
        free &= ~wave
        grown = np.zeros_like(free)
        grown[1:] |= wave[:-1]
        grown[:-1] |= wave[1:]
        grown[:, 1:] |= wave[:, :-1]
        grown[:, :-1] |= wave[:, 1:]
        wave = grown & free
        steps += 1
    return -1

def solution(first, last, words):
    wave, seen, steps = [first], {first}, 0
    while wave:
        later = []
        for word in wave:
            if word == last:
                return steps
            for other in words:
                if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                    seen.add(other)
                    later.append(other)
        wave, steps = later, steps + 1
    return 0

"""Some programs queue a row and a column separately. We log that as one queue of tuples."""

from collections import defaultdict

from mazelab.tracing.ops import Kind, Op, numbers


def zip_queues(ops: list[Op]) -> None:
    """It is so if the first take is of a single number, and more follow at once, from any queue."""
    first = next((i for i, op in enumerate(ops) if op[0] is Kind.TAKE and op[4]), len(ops))
    takes = [op for op in ops[first : first + 6] if op[0] is Kind.TAKE and len(op[4]) == 1]
    boxes = list({op[1]: id(op[3]) for op in takes if op[2] <= takes[0][2] + 3}.values())
    if len(boxes) < 2:
        return
    pending: dict[tuple[bool, int], list[Op]] = defaultdict(list)
    zipped = []
    for op in ops:
        if id(op[3]) not in boxes or op[0] not in (Kind.TAKE, Kind.ADD, Kind.FILL):
            zipped.append(op)
            continue
        taking = op[0] is Kind.TAKE
        filled = [(Kind.ADD, *op[1:4], numbers(item), item) for item in op[5]] if op[0] is Kind.FILL else [op]
        pending[taking, id(op[3])] += filled
        while all(len(pending[taking, box]) >= boxes.count(box) for box in boxes):
            parts = [pending[taking, box].pop(0) for box in boxes]
            key = tuple(number for part in parts for number in part[4])
            zipped.append((parts[0][0], parts[0][1], op[2], parts[0][3], key, op[5] if taking else key))
    ops[:] = zipped

"""A process that outlives the parent by a moment, and ends its children if it was killed.

A child cannot do this for itself, since it may be deep inside one long call, or not be Python at all.
This file is run as a script. The parent writes each child's number to it: once when that child starts, and
again when it has ended. The pipe closes when the parent dies, however it dies.
"""

import sys


def main(folder: str) -> None:
    running: set[int] = set()
    for line in sys.stdin:
        running ^= {int(line)}
    import shutil
    from contextlib import suppress

    import psutil

    for number in running:
        with suppress(psutil.Error):
            child = psutil.Process(number)
            for member in [child, *child.children(recursive=True)]:
                with suppress(psutil.Error):
                    member.kill()
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])

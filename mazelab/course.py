"""The lessons: their names, and copying them to where a learner can keep them."""

from pathlib import Path

LESSONS = (
    ("00-start-here", "Start here"),
    ("01-a-maze-is-a-grid", "A maze is a grid"),
    ("02-the-dx-dy-trick", "The dx/dy trick"),
    ("03-the-queue", "The queue"),
    ("04-the-visited-array", "The visited array and BFS"),
    ("05-the-distance-array", "The distance array"),
    ("06-why-a-queue", "Why a queue"),
    ("07-the-coding-test", "Solve it as in a coding test"),
    ("08-the-bug-clinic", "The bug clinic"),
    ("09-flood-fill", "Flood fill"),
    ("10-many-starts", "Many starts at once"),
    ("11-other-moves", "Other moves"),
    ("12-state", "When a cell is not enough"),
    ("13-when-steps-cost", "When steps cost"),
    ("14-how-it-grows", "How it grows"),
)


def file_name(lesson: int) -> str:
    return f"{LESSONS[lesson][0]}.ipynb"


def title(lesson: int) -> str:
    return f"lesson {lesson}, {LESSONS[lesson][1]}"


def originals() -> Path:
    """A wheel carries the notebooks inside the package; a clone has them beside it."""
    package = Path(__file__).parent
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"


def copy_missing(folder: Path) -> list[Path]:
    """Copy the notebooks that `folder` lacks. A file that is there already is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for original in sorted(originals().glob("*.ipynb")):
        contents, copy = original.read_bytes(), folder / original.name
        try:
            with copy.open("xb") as file:
                file.write(contents)
        except FileExistsError:
            continue
        copied.append(copy)
    return copied

"""The learner's own copy of the lessons."""

import os
import time

import nbformat

from mazelab import course


def save_later(path, seconds):
    os.utime(path, (time.time() + seconds,) * 2)


def test_the_lesson_saved_last_is_opened(tmp_path):
    course.copy_missing(tmp_path)
    assert course.last_worked_on(tmp_path) == course.file_name(0)
    save_later(tmp_path / course.file_name(9), 10)
    save_later(tmp_path / course.file_name(4), 20)
    assert course.last_worked_on(tmp_path) == course.file_name(4)


def test_a_lesson_that_is_copied_later_is_no_work(tmp_path):
    for path in course.copy_missing(tmp_path):
        save_later(path, -100)
    save_later(tmp_path / course.file_name(4), -50)
    (tmp_path / course.file_name(7)).unlink()
    assert course.copy_missing(tmp_path) == [tmp_path / course.file_name(7)]
    assert course.last_worked_on(tmp_path) == course.file_name(4)


def test_a_copy_has_its_pictures_but_does_not_look_run(tmp_path):
    for path in course.copy_missing(tmp_path):
        copy, original = nbformat.read(path, 4), nbformat.read(course.originals() / path.name, 4)
        nbformat.validate(copy)
        assert [cell.source for cell in copy.cells] == [cell.source for cell in original.cells]
        for cell in (cell for cell in copy.cells if cell.cell_type == "code"):
            assert cell.execution_count is None
            assert all({"image/png", "text/markdown"} & output.data.keys() for output in cell.outputs)
            assert cell.outputs or not cell.source.startswith("mazelab.watch(")

"""Whatever the code does, we get a report and no process is left."""

import _thread
import signal
import sys
import threading
import time

import psutil
import pytest

import mazelab
from mazelab.judge.check import check_command

FAULTS = {
    "endless loop": ("while True: pass", "too-slow", "still running"),
    "endless built-in": ("sum(range(10**15))", "too-slow", "CPU time"),
    "caught and retried": (
        "while True:\n        try: 1 / 0\n        except Exception: pass",
        "too-slow",
        "still running",
    ),
    "sleep": ("__import__('time').sleep(1000)", "too-slow", "only waited"),
    "memory": ("hoard = [b'x' * 10**8 for _ in range(40)]", "crashed", "too much memory"),
    "printing": ("while True: print('x' * 10_000)", "crashed", "printed more than"),
    "recursion": ("solution(maze)", "crashed", "RecursionError"),
    "exit": ("exit(3)", "crashed", "called exit(3)"),
    "hard exit": ("__import__('os')._exit(3)", "crashed", "ended abruptly"),
    "abort": ("__import__('os').abort()", "crashed", "ended abruptly"),
    "syntax": ("if maze", "crashed", "SyntaxError at line 2"),
    "error": ("return maze[0] + 1", "crashed", "TypeError at line 2"),
    "empty Queue": ("__import__('queue').Queue().get()", "crashed", "waits for ever"),
}


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(psutil.Process().children(recursive=True))
    yield
    assert set(psutil.Process().children(recursive=True)) <= before


@pytest.mark.parametrize("fault", FAULTS)
def test_check(fault):
    body, verdict, words = FAULTS[fault]
    report = mazelab.check(f"def solution(maze):\n    {body}", "maze")
    assert (report.verdict, report.mistake) == (verdict, None)
    assert words in report.summary
    assert "mazelab" not in repr(report)


@pytest.mark.parametrize("fault", FAULTS)
def test_watch(fault):
    player = mazelab.watch(f"def solution(maze):\n    {FAULTS[fault][0]}", "11/11", "maze")
    assert not player.trace.finished
    assert player.trace.sentence(len(player.trace) - 1).startswith("The code ")
    assert player.picture().width > 0


@pytest.mark.parametrize("how", ["check", "watch", "command"])
def test_stop_does_not_wait_for_the_program(how, tmp_path):
    """`interrupt_main` is how Stop works on Windows: it sends no signal, so it ends no blocking read."""
    began, ended, script = tmp_path / "began", tmp_path / "ended", tmp_path / "waits.py"
    script.write_text(f"import time\nopen({str(began)!r}, 'w')\ntime.sleep(2.5)\nopen({str(ended)!r}, 'w')")

    def stop():
        while not began.exists():
            time.sleep(0.01)
        _thread.interrupt_main()

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    threading.Thread(target=stop, daemon=True).start()
    runs = {
        "check": lambda: mazelab.check(script),
        "watch": lambda: mazelab.watch(script, "11/11"),
        "command": lambda: check_command(f'"{sys.executable}" "{script}"'),
    }
    with pytest.raises(KeyboardInterrupt):
        runs[how]()
    assert not ended.exists()

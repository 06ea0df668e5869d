"""Importing a large library when it is first needed."""

import signal
import threading
from importlib import import_module
from types import ModuleType


def import_whole(name: str) -> ModuleType:
    """Stop waits for the import to end: half of matplotlib would be no use until the kernel is restarted."""
    if threading.current_thread() is not threading.main_thread() or not callable(
        signal.getsignal(signal.SIGINT)
    ):
        return import_module(name)
    stops = []
    usual = signal.signal(signal.SIGINT, lambda number, _: stops.append(number))
    try:
        return import_module(name)
    finally:
        signal.signal(signal.SIGINT, usual)
        if stops:
            signal.raise_signal(signal.SIGINT)

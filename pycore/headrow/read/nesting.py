"""Python's usual recursion limit is reached before ours on nesting is."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from .. import limits

_CALLS_PER_LEVEL = 8
_lock = Lock()


@contextmanager
def room_for_nesting() -> Iterator[None]:
    """Adds to the limit and then takes as much away, so that threads may read side by side."""
    _move_limit(_CALLS_PER_LEVEL * limits.NESTING)
    try:
        yield
    finally:
        _move_limit(-_CALLS_PER_LEVEL * limits.NESTING)


def _move_limit(calls: int) -> None:
    with _lock:
        sys.setrecursionlimit(sys.getrecursionlimit() + calls)

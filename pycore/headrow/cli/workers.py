"""Reading several files at once, each in a process of its own."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from .request import STANDARD_STREAM

T = TypeVar("T")

# Below this, starting processes takes longer than they save.
_BYTES_WORTH_SHARING = 1_000_000
# Each may hold a file of the largest size in memory.
_MOST_WORKERS = 4
# Reading makes millions of objects that stay alive. At Python's default of a collection every
# few hundred, a large share of the run goes into looking at them again.
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def collect_garbage_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def worker_count(files: Sequence[str], wanted: int | None) -> int:
    paths = list(map(Path, files))
    with suppress(OSError):  # it is reported when the file is read
        # Standard input and pipes belong to this process.
        if STANDARD_STREAM not in files and all(
            path.is_file() or not path.exists() for path in paths
        ):
            size = sum(path.stat().st_size for path in paths if _is_worth_sharing(path))
            usual = min(os.cpu_count() or 1, _MOST_WORKERS) if size >= _BYTES_WORTH_SHARING else 1
            return min(wanted or usual, len(files))
    return 1


def _is_worth_sharing(path: Path) -> bool:
    """Recognition uses every core by itself, and each process would load the models."""
    return path.exists() and path.suffix.lower() not in (".png", ".jpg", ".jpeg", ".webp")


@contextmanager
def started(tasks: Sequence[Callable[[], T]], workers: int) -> Iterator[Sequence[Callable[[], T]]]:
    """For each task, a function that gives its result or raises what it raised."""
    if workers == 1:
        yield tasks
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_prepare_worker)
    try:
        yield [pool.submit(task).result for task in tasks]
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    collect_garbage_seldom()

"""Standard output and standard error, safe for text that came from a page."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence

from ..export.names import one_line
from ..model import HeadrowError

# What the command offers for errors whose message serves the extension too.
_WAY_ON = {"pdfPasswordNeeded": " Use --password, or set HEADROW_PASSWORD."}
_ERASE_LINE = "\r\x1b[K"


class Console:
    """Reports to the user, and remembers whether anything failed."""

    def __init__(self, quiet: bool = False) -> None:
        self.failed = False
        self._quiet = quiet
        self._erase_bar = ""

    def fail(self, *parts: object) -> None:
        self.failed = True
        self._say(parts)

    def note(self, *parts: object) -> None:
        if not self._quiet:
            self._say(parts)

    def progress(self, files: Sequence[str]) -> Iterable[str]:
        if self._quiet or len(files) == 1 or not sys.stderr.isatty():
            return files
        from tqdm import tqdm

        self._erase_bar = _ERASE_LINE
        return tqdm(files, unit="file", leave=False)

    def page_progress(self) -> Callable[[int, int], None] | None:
        """For one file's pages, since a scanned one takes seconds."""
        if self._quiet or not sys.stderr.isatty():
            return None

        def show(done: int, total: int) -> None:
            said = f"Read {done} of {total} pages" if done < total else ""
            print(f"{_ERASE_LINE}{said}", end="", file=sys.stderr, flush=True)

        self._erase_bar = _ERASE_LINE
        return show

    def _say(self, parts: Sequence[object]) -> None:
        line = one_line(": ".join(map(str, ("headrow", *parts))))
        print(self._erase_bar + line, file=sys.stderr)


def cause_of(error: Exception) -> str:
    if isinstance(error, HeadrowError):
        return str(error.message) + _WAY_ON.get(error.message.key, "")
    if isinstance(error, IsADirectoryError):
        return "This is a folder, not a file."
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, MemoryError):
        return "There is not enough memory."
    if type(error).__name__ == "BrokenProcessPool":  # its module is slow to import
        return "A process that read files was ended, perhaps for lack of memory. Try --jobs 1."
    return f"A fault in Headrow stopped the work ({type(error).__name__}: {error})."


def write_out(data: bytes) -> None:
    try:
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only a part, and fails on the next try
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError:
        # Python would try what is left once more at exit, and report that in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise

"""Waiting for what a browser does in its own time."""

import time

# Long enough for a cold engine on a busy machine. A passing test never waits it out.
TIMEOUT_SECONDS = 60


def wait_for(find, what):
    """The first true value that `find` gives."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}")
        time.sleep(0.05)
    return found


class Downloads:
    """The folder that a browser saves to."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder = folder

    def files(self):
        """The finished ones. Browsers put an empty or hidden file in place while they write."""
        return {
            path
            for path in self.folder.glob("[!.]*")
            if path.suffix not in (".crdownload", ".part") and path.exists() and path.stat().st_size
        }

    def after(self, action):
        """Does something, and returns the file that it saves."""
        before = self.files()
        action()
        (file,) = wait_for(lambda: self.files() - before, "a download")
        return file

    def clear(self):
        for file in self.files():
            file.unlink()

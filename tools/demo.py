"""Opens Chromium on the sample page, with the extension loaded in a profile of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .environment import DIST, ROOT

EXTENSION = DIST / "chrome"
SAMPLES = ROOT / "docs" / "samples"

# Google Chrome is not among them: it ignores --load-extension.
_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%LOCALAPPDATA%\Chromium\Application\chrome.exe",
    r"%PROGRAMFILES%\Chromium\Application\chrome.exe",
)

_BY_HAND = f"""To load the extension yourself, in Chrome, Chromium or Edge:
  1. Open chrome://extensions and switch on "Developer mode".
  2. Click "Load unpacked" and choose {EXTENSION}
  3. Open a page with a table and click Headrow's icon."""


def find_chromium() -> str | None:
    """The program that the variable CHROMIUM names, or else one in a usual place."""
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else _CHROMIUMS
    return next(filter(None, (shutil.which(os.path.expandvars(name)) for name in names)), None)


def extension_id(folder: Path) -> str:
    """Chromium names an unpacked extension by a hash of its path, in the letters a to p."""
    path = str(folder.resolve()).encode("utf-16-le" if os.name == "nt" else "utf-8")
    return "".join(chr(ord("a") + int(digit, 16)) for digit in sha256(path).hexdigest()[:32])


def open_browser() -> int:
    chromium = find_chromium()
    if chromium is None or not _has_display():
        print("Chromium was not found." if chromium is None else "There is no display.", _BY_HAND)
        return 0
    # Under the checkout, since a Chromium installed as a snap cannot see the system's /tmp.
    with (
        tempfile.TemporaryDirectory(dir=DIST, ignore_cleanup_errors=True) as profile,
        _serving(SAMPLES) as address,
    ):
        _pin_icon(Path(profile))
        print("Click Headrow's icon in the toolbar. Close the browser to finish.", flush=True)
        browser = subprocess.run(
            [chromium, *_switches(profile), address], capture_output=True, check=False
        )
    if browser.returncode:
        print(browser.stderr.decode(errors="replace"), _BY_HAND, sep="\n", file=sys.stderr)
    return browser.returncode


def _has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _switches(profile: str) -> list[str]:
    switches = [
        f"--user-data-dir={profile}",
        f"--load-extension={EXTENSION}",
        "--no-first-run",
        "--no-default-browser-check",
    ]
    if sys.platform == "linux" and os.geteuid() == 0:
        switches.append("--no-sandbox")  # Chromium does not start as root otherwise
    return switches


def _pin_icon(profile: Path) -> None:
    preferences = {"extensions": {"pinned_extensions": [extension_id(EXTENSION)]}}
    (profile / "Default").mkdir()
    (profile / "Default" / "Preferences").write_text(json.dumps(preferences))


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def _serving(folder: Path) -> Iterator[str]:
    """Over loopback, because an extension may read file: pages only once the user allows it."""
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/index.html"
        finally:
            server.shutdown()

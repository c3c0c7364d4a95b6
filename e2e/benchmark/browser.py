"""Single measurements in the real extension. Times are in milliseconds."""

import time
from pathlib import Path

import psutil

from tools.environment import NODE_MODULES, read_json

from .page import orders_page

_STOPWATCH = Path(__file__).with_name("stopwatch.js")
# The browser finishes what the last step left it to do, as it would between a user's clicks.
_SETTLING_SECONDS = 0.8

_SHEETJS_EXPORT = """() => {
  const start = performance.now();
  const book = XLSX.utils.table_to_book(document.querySelector("table"));
  XLSX.write(book, { type: "array", bookType: "xlsx" });
  return performance.now() - start;
}"""

# A timer can fire only between the page's tasks, so its longest wait is the longest of them.
_WATCH_PAUSES = """() => {
  let last = performance.now(), longest = 0;
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  globalThis.longestPause = () => (clearInterval(timer), longest);
}"""

_FORGET = "Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])"

_BARE_START = """async (info) => {
  const start = performance.now();
  const lockFileContents = JSON.stringify({ info, packages: {} });
  await loadPyodide({ indexURL: "/python/", stdLibURL: "/python/stdlib.zip", lockFileContents });
  return performance.now() - start;
}"""


class Bench:
    """One page with its popup open.

    Playwright cannot watch a popup from its first moment, so each run loads the open one anew.
    """

    def __init__(self, chromium, address):
        self.chromium = chromium
        self._page = chromium.context.new_page()
        self._page.goto(address, timeout=0)
        self._popup = chromium.popup(self._page)
        self._popup_address = self._popup.url
        self._popup.add_init_script(path=_STOPWATCH)

    def last_preview(self):
        """Of any page, which is then closed."""
        self._restart("stopwatch.answered")  # the engine may still be starting
        milliseconds = self._restart("stopwatch.answered")
        self.chromium.close_popup()
        self._page.close()
        return milliseconds

    def _leave(self):
        """As closing the popup does: the engine drops the table, and the page its highlight."""
        self._popup.goto(f"{self.chromium.origin}/manifest.json")
        self._popup.evaluate(_FORGET)
        time.sleep(_SETTLING_SECONDS)

    def _restart(self, outcome, fragment=""):
        self._leave()
        self._popup.goto(self._popup_address + fragment, wait_until="commit")
        return self._popup.evaluate(outcome)


class Orders(Bench):
    """The generated table."""

    def __init__(self, chromium, site, rows):
        super().__init__(chromium, site.add(orders_page(rows)))
        self._page.add_script_tag(path=NODE_MODULES / "xlsx" / "dist" / "xlsx.full.min.js")
        self.capture_to_file()

    def sheetjs(self):
        self._leave()
        return self._page.evaluate(_SHEETJS_EXPORT)

    def bare_pyodide_start(self):
        """From the extension's own files, with nothing of Headrow's."""
        self._leave()
        pyodide = NODE_MODULES / "pyodide"
        # A window of its own, since a new tab in this one would close the popup.
        page = self.chromium.open_window("manifest.json")
        page.evaluate((pyodide / "pyodide.js").read_text(encoding="utf-8") + ";0")
        time.sleep(_SETTLING_SECONDS)
        milliseconds = page.evaluate(_BARE_START, read_json(pyodide / "pyodide-lock.json")["info"])
        page.close()
        return milliseconds

    def cold_preview(self):
        self._leave()
        self._popup.evaluate("chrome.offscreen.closeDocument()")
        return self.warm_preview()

    def first_preview(self):
        """As after installing or updating, when the engine has kept no image of itself."""
        self._popup.evaluate("caches.delete('engine')")
        return self.cold_preview()

    def warm_preview(self):
        return self._restart("stopwatch.previewed")

    def first_rows(self):
        return self._restart("stopwatch.previewed.then(() => stopwatch.firstRows)")

    def capture_to_file(self):
        return self._restart("stopwatch.exported", "#export")

    def click_to_file(self):
        return self._on_preview("stopwatch.exportExcel()")

    def header_change(self):
        return self._on_preview("stopwatch.changeHeader()")

    def longest_pause(self):
        """Of the page, while it is captured and highlighted."""
        self._leave()
        self._page.evaluate(_WATCH_PAUSES)
        self._on_preview("0")
        return self._page.evaluate("longestPause()")

    def megabytes(self):
        """Of the extension's process, which has made a workbook: its heap never shrinks."""
        processes = psutil.Process(self.chromium.process.pid).children(recursive=True)
        own = [one for one in processes if "--extension-process" in " ".join(one.cmdline())]
        return max(one.memory_info().rss for one in own) / 1e6

    def _on_preview(self, action):
        self.warm_preview()
        time.sleep(_SETTLING_SECONDS)
        return self._popup.evaluate(action)

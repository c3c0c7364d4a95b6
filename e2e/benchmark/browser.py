"""Single measurements in the real extension. Times are in milliseconds."""

import time
from pathlib import Path

import psutil

from tools.environment import NODE_MODULES, read_json

from .page import orders_page

_STOPWATCH = Path(__file__).with_name("stopwatch.js")
# The engine finishes what it does after an answer, as it would while a user reads the preview.
_SETTLING_SECONDS = 0.7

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

_BARE_START = """async (info) => {
  const start = performance.now();
  const lockFileContents = JSON.stringify({ info, packages: {} });
  await loadPyodide({ indexURL: "/python/", stdLibURL: "/python/stdlib.zip", lockFileContents });
  return performance.now() - start;
}"""


class Bench:
    """One page with its popup open.

    Playwright cannot watch a popup from its first moment, so each run reloads the open one.
    """

    def __init__(self, chromium, site, rows):
        self._chromium = chromium
        self._page = chromium.context.new_page()
        self._page.goto(site.add(orders_page(rows)), timeout=0)
        self._page.add_script_tag(path=NODE_MODULES / "xlsx" / "dist" / "xlsx.full.min.js")
        self._popup = chromium.popup(self._page)
        self._popup.add_init_script(path=_STOPWATCH)
        self.capture_to_file()

    def sheetjs(self):
        return _settled(self._page.evaluate(_SHEETJS_EXPORT))

    def bare_pyodide_start(self):
        """From the extension's own files, with nothing of Headrow's."""
        pyodide = NODE_MODULES / "pyodide"
        # A window of its own, since a new tab in this one would close the popup.
        page = self._chromium.open_window("manifest.json")
        page.evaluate((pyodide / "pyodide.js").read_text(encoding="utf-8") + ";0")
        milliseconds = page.evaluate(_BARE_START, read_json(pyodide / "pyodide-lock.json")["info"])
        page.close()
        return _settled(milliseconds)

    def cold_preview(self):
        self._popup.evaluate("chrome.offscreen.closeDocument()")
        time.sleep(_SETTLING_SECONDS)
        return self.warm_preview()

    def warm_preview(self):
        return self._restart("", "stopwatch.previewed")

    def first_rows(self):
        return self._restart("", "stopwatch.previewed.then(() => stopwatch.firstRows)")

    def capture_to_file(self):
        return self._restart("#export", "stopwatch.exported")

    def click_to_file(self):
        self.warm_preview()
        return _settled(self._popup.evaluate("stopwatch.exportExcel()"))

    def header_change(self):
        self.warm_preview()
        return _settled(self._popup.evaluate("stopwatch.changeHeader()"))

    def longest_pause(self):
        """Of the page, while it is captured and highlighted."""
        self._page.evaluate(_WATCH_PAUSES)
        self.warm_preview()
        return self._page.evaluate("longestPause()")

    def megabytes(self):
        """Of the extension's process, which has made a workbook: its heap never shrinks."""
        processes = psutil.Process(self._chromium.process.pid).children(recursive=True)
        own = [one for one in processes if "--extension-process" in " ".join(one.cmdline())]
        return max(one.memory_info().rss for one in own) / 1e6

    def _restart(self, fragment, outcome):
        self._popup.evaluate(
            """async (fragment) => {
              await Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()]);
              history.replaceState(null, "", location.pathname + fragment);
            }""",
            fragment,
        )
        self._popup.reload(wait_until="commit")
        return _settled(self._popup.evaluate(outcome))


def _settled(milliseconds):
    time.sleep(_SETTLING_SECONDS)
    return milliseconds

"""Single measurements in the real extension. Times are in milliseconds."""

import time
from pathlib import Path

import psutil

from tools.environment import NODE_MODULES

from .page import orders_page

_STOPWATCH = Path(__file__).with_name("stopwatch.js")
# The engine finishes what it does after an answer, as it would while a user reads the preview.
_SETTLING_SECONDS = 1

_SHEETJS_EXPORT = """() => {
  const start = performance.now();
  const book = XLSX.utils.table_to_book(document.querySelector("table"));
  XLSX.write(book, { type: "array", bookType: "xlsx" });
  return performance.now() - start;
}"""

_BARE_START = """async () => {
  const start = performance.now();
  const info = { info: LOCK, packages: {} };
  await loadPyodide({
    indexURL: "/python/", stdLibURL: "/python/stdlib.zip", lockFileContents: JSON.stringify(info),
  });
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
        return self._page.evaluate(_SHEETJS_EXPORT)

    def cold_preview(self):
        self.stop_engine()
        return self.warm_preview()

    def warm_preview(self):
        return self._restart("", "stopwatch.previewed")

    def capture_to_file(self):
        return self._restart("#export", "stopwatch.exported")

    def click_to_file(self):
        self.warm_preview()
        return self._popup.evaluate("stopwatch.exportExcel()")

    def header_change(self):
        self.warm_preview()
        return self._popup.evaluate("stopwatch.changeHeader()")

    def megabytes(self):
        """Of the extension's process, after a new engine has made the workbook."""
        self.stop_engine()
        self.capture_to_file()
        processes = psutil.Process(self._chromium.process.pid).children(recursive=True)
        own = [one for one in processes if "--extension-process" in " ".join(one.cmdline())]
        return max(one.memory_info().rss for one in own) / 1e6

    def stop_engine(self):
        self._popup.evaluate("chrome.offscreen.closeDocument()")

    def close(self):
        self._chromium.reset()

    def _restart(self, fragment, outcome):
        self._popup.evaluate(
            """async (fragment) => {
              await Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()]);
              history.replaceState(null, "", location.pathname + fragment);
            }""",
            fragment,
        )
        self._popup.reload(wait_until="commit")
        milliseconds = self._popup.evaluate(outcome)
        time.sleep(_SETTLING_SECONDS)
        return milliseconds


def bare_pyodide_start(chromium):
    """From the extension's own files, with nothing of Headrow's."""
    pyodide = NODE_MODULES / "pyodide"
    page = chromium.open_own("manifest.json")
    page.evaluate((pyodide / "pyodide.js").read_text(encoding="utf-8") + ";0")
    lock = (pyodide / "pyodide-lock.json").read_text(encoding="utf-8")
    page.evaluate("(lock) => { globalThis.LOCK = JSON.parse(lock).info; }", lock)
    milliseconds = page.evaluate(_BARE_START)
    page.close()
    return milliseconds

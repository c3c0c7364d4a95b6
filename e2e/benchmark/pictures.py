"""A scanned page in the command and in the extension, beside rapidocr with the same models.

Each reads a small picture first, so that the times are CPU time a page, without start-up.
"""

import os
import subprocess
import sys

import psutil

from e2e.popup.view import View
from tools.environment import ROOT

from .pdf import generated

_TIMED = """
import resource, sys, time
{setup}
read(sys.argv[1])
began = time.process_time()
read(sys.argv[2])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(time.process_time() - began, peak / (2**20 if sys.platform == "darwin" else 2**10))
"""
COMMAND = "from headrow.cli.command import run; read = lambda file: run([file, '-f', 'json'])"
RAPIDOCR = """from rapidocr import RapidOCR
read = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1})"""
_LONGEST_READING_MS = 1_800_000


def write_scans(folder, pages):
    """A small picture, a full page at 150 dpi, and a PDF of such pages."""
    from tests.pictures import printed, saved, scanned, scanned_pdf, slip

    page = scanned(generated(1, "grid"))
    contents = saved(printed(slip())), saved(page, "JPEG"), scanned_pdf(*[page] * pages)
    files = [folder / name for name in ("small.png", "page.jpg", "pages.pdf")]
    for file, content in zip(files, contents, strict=True):
        file.write_bytes(content)
    return files


def natively(setup, small, file):
    """Milliseconds on one thread, and the most megabytes held."""
    settings = {"OMP_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "1"}
    environment = os.environ | settings | {"PYTHONPATH": str(ROOT / "pycore")}
    line = [sys.executable, "-c", _TIMED.format(setup=setup), small, file]
    seconds, megabytes = subprocess.check_output(line, env=environment).split()[-2:]
    return float(seconds) * 1000, float(megabytes)


def in_extension(chromium, small, file):
    """Milliseconds in all of the browser's processes, and the megabytes of the largest one."""
    view = View(chromium, chromium.open_own("popup/tab.html"))
    browser = psutil.Process(chromium.process.pid)

    def read(path, column):
        view.upload("Open a file", path.name, path.read_bytes())
        view.page.get_by_role("columnheader", name=column).wait_for(timeout=_LONGEST_READING_MS)
        return [browser, *browser.children(recursive=True)]

    before = {one.pid: sum(one.cpu_times()[:2]) for one in read(small, "Ships")}
    processes = read(file, "Tonnes")
    seconds = sum(sum(one.cpu_times()[:2]) - before.get(one.pid, 0) for one in processes)
    # WebAssembly's memory never shrinks, so what is held at the end is the most.
    return seconds * 1000, max(one.memory_info().rss for one in processes) / 2**20

"""Prints the medians, and each one's ratio to its peer's. Exits with 1 if a target is missed."""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from e2e.harness.chromium import Chromium
from e2e.harness.site import Site
from tools import extension, release
from tools.environment import DIST, ROOT
from tools.recognition import use_test_models

from . import pictures
from .browser import Bench, Orders
from .page import send_saved

LONGEST_PAUSE_MS = 100
LONGEST_WAIT_MS = 1_000  # a longer one interrupts the user's thought
MOST_BYTES_A_ROW = 1_000
SCANNED_PAGES = 3
MOST_MEGABYTES = 1500

_PARSE_ALONE = """
import sys, html5lib
for path in sys.argv[1:]:
    html5lib.parse(open(path, "rb").read(), default_encoding="utf-8", useChardet=False)
"""
_PANDAS = """
import contextlib, sys, pandas
for path in sys.argv[1:]:
    with contextlib.suppress(ValueError):  # no tables
        pandas.read_html(path, flavor="lxml")
"""


class Result(NamedTuple):
    name: str
    ours: float
    peer: float
    target: float | None
    peer_name: str = "SheetJS"
    unit: str = "ms"

    def __str__(self):
        figures = "".join(f"{figure:>8,.0f} {self.unit:<2}" for figure in (self.ours, self.peer))
        ratio = f"{self.ours / self.peer:>7.2f}{self.target or '':>9}"
        return f"{self.name:<44}{figures}{ratio}  {self.peer_name}{'  MISSED' * self.is_missed}"

    @property
    def is_missed(self):
        return self.target is not None and self.ours > self.peer * self.target


def start(options):
    with opened(100) as bench:
        cold, bare, first = medians(
            options.runs, bench.cold_preview, bench.bare_pyodide_start, bench.first_preview
        )
    yield Result("Start to preview, cold, 100 × 10", cold, bare, 1.5, "Pyodide's bare start")
    yield Result("The same, once after installing", first, bare, None, "Pyodide's bare start")
    with opened(1_000) as bench:
        warm, sheetjs = medians(options.runs, bench.warm_preview, bench.sheetjs)
    yield Result("Start to preview, warm, 1,000 × 10", warm, sheetjs, 1.8)


def large(options):
    with opened(10_000) as bench:
        sheetjs, whole, export, change = medians(
            options.runs,
            bench.sheetjs,
            bench.capture_to_file,
            bench.click_to_file,
            bench.header_change,
        )
        first, final, pause = medians(
            options.runs, bench.first_rows, bench.warm_preview, bench.longest_pause
        )
    yield Result("Capture, understanding, xlsx, 10,000 × 10", whole, sheetjs, 0.9)
    yield Result("Export click to file, 10,000 × 10", export, sheetjs, 0.5)
    yield Result("Header change to preview, 10,000 × 10", change, sheetjs, 0.25)
    yield Result("First rows, 10,000 × 10", first, final, 1, "the final preview")
    yield Result("Page's longest pause, 10,000 × 10", pause, LONGEST_PAUSE_MS, 1, "the limit")


def growth(options):
    times, memories = [], []
    for rows in (100_000, 10_000):
        with opened(rows) as bench:
            memories.append(bench.megabytes())
            times += medians(options.runs, bench.capture_to_file)
    yield Result("Time, 100,000 × 10", *times, 12, "10,000 × 10")
    yield Result("Memory, 100,000 × 10", *memories, 12, "10,000 × 10", "MB")
    each = (memories[0] - memories[1]) * 1e6 / (100_000 - 10_000)
    yield Result("Memory for each further row", each, MOST_BYTES_A_ROW, 1, "the limit", "B")


def pages(options):
    """One run a page: the median is over the pages."""
    with browser() as (chromium, site):
        addresses = [site.add(partial(send_saved, page)) for page in pages_of(options)]
        times = [Bench(chromium, address).last_preview() for address in addresses]
    for name, wait in (("median", median(times)), ("slowest", max(times))):
        measure = f"Start to preview, warm, {name} of {len(times)} pages"
        yield Result(measure, wait, LONGEST_WAIT_MS, 1, "the limit")


def command(options):
    files = pages_of(options)
    # As installing it would: html5lib has its bytecode too.
    compileall.compile_dir(ROOT / "pycore" / "headrow", quiet=1)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(ROOT / "pycore")}
        began = time.perf_counter()
        line = [sys.executable, *arguments, *files]
        subprocess.run(line, env=environment, capture_output=True, check=True)
        return (time.perf_counter() - began) * 1000

    headrow = partial(python, "-m", "headrow", "--format", "json")
    usual, alone, peer, pandas = medians(
        options.runs,
        headrow,
        partial(headrow, "--jobs", "1"),
        partial(python, "-c", _PARSE_ALONE),
        partial(python, "-c", _PANDAS),
    )
    yield Result(f"The command on {len(files)} pages", usual, peer, 1.5, "html5lib's parse")
    yield Result("The same in one process", alone, peer, 1.2, "html5lib's parse")
    yield Result("The same in one process", alone, pandas, None, "pandas.read_html with lxml")


def scans(options):
    """One run of each, since it is long and CPU time varies little."""
    with tempfile.TemporaryDirectory() as folder:
        small, page, pdf = pictures.write_scans(Path(folder), SCANNED_PAGES)
        peer, _ = pictures.natively(pictures.RAPIDOCR, small, page)
        ours, own_memory = pictures.natively(pictures.COMMAND, small, pdf)
        yield Result("A scanned page, the command", ours / SCANNED_PAGES, peer, 1, "rapidocr")
        with opened(1) as bench:
            total, memory = pictures.in_extension(bench.chromium, small, pdf)
        yield Result("A scanned page, the extension", total / SCANNED_PAGES, peer, 2.5, "rapidocr")
    for name, megabytes in (("command", own_memory), ("extension", memory)):
        measure = f"Memory, {SCANNED_PAGES} scanned pages, the {name}"
        yield Result(measure, megabytes, MOST_MEGABYTES, 1, "the limit", "MB")


def size(options):
    with tempfile.TemporaryDirectory() as folder:
        release.write_zip(DIST / "chrome", zipped := Path(folder, "headrow.zip"))
        megabytes = zipped.stat().st_size / 1e6
    yield Result("Zipped extension", megabytes, release.LARGEST_ZIP / 1e6, 1, "the limit", "MB")


PARTS = {part.__name__: part for part in (start, large, growth, pages, command, scans, size)}


def pages_of(options):
    return sorted(options.pages.glob("*.html"))


@contextmanager
def opened(rows):
    with browser() as (chromium, site):
        yield Orders(chromium, site, rows)


@contextmanager
def browser():
    """A new one, so that no measure inherits another's memory."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        sync_playwright() as playwright,
        closing(Site()) as site,
        closing(Chromium(playwright, Path(folder))) as chromium,
    ):
        yield chromium, site


def medians(runs, *measures):
    """They take turns, so that a change in the machine's pace falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [median(figures) for figures in zip(*rounds, strict=True)]


def main():
    parser = argparse.ArgumentParser(prog="build.py benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each measure (default: 5)")
    parser.add_argument(
        "--pages", type=Path, default=ROOT / "docs" / "samples", help="a folder of saved pages"
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to measure")
    options = parser.parse_args()

    use_test_models()  # the very files that rapidocr runs
    extension.build()
    print(f"{'Measure':<44}{'Headrow':>11}{'Peer':>11}{'Ratio':>7}{'At most':>9}  The peer")
    is_missed = False
    for name in options.only:
        for result in PARTS[name](options):
            print(result, flush=True)
            is_missed |= result.is_missed
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())

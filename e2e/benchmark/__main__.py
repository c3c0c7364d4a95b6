"""Prints the medians, and each one's ratio to its peer's."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.harness.chromium import Chromium
from e2e.harness.site import Site
from tools import extension, release
from tools.environment import ROOT

from .browser import Bench, bare_pyodide_start

_PARSE_ALONE = """
import sys, html5lib
for path in sys.argv[1:]:
    html5lib.parse(open(path, "rb").read(), default_encoding="utf-8", useChardet=False)
"""


def main():
    parser = argparse.ArgumentParser(prog="build.py benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each measure (default: 5)")
    parser.add_argument(
        "--pages", type=Path, default=ROOT / "docs" / "samples", help="HTML files for the command"
    )
    parser.add_argument("--skip-largest", action="store_true", help="leave out 100,000 rows")
    options = parser.parse_args()

    unpacked = extension.build()[0]
    print(f"{'Measure':<44}{'Headrow':>11}{'Peer':>11}{'Ratio':>7}{'At most':>9}  The peer")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        sync_playwright() as playwright,
    ):
        with closing(Site()) as site, closing(Chromium(playwright, Path(folder))) as chromium:
            measure_extension(chromium, site, options)
        measure_command(sorted(options.pages.glob("*.html")), options.runs)
        release.write_zip(unpacked, zipped := Path(folder, "headrow.zip"))
        size, limit = zipped.stat().st_size / 1e6, release.LARGEST_ZIP / 1e6
        report("Zipped extension", size, limit, 1, "the limit", "MB")


def measure_extension(chromium, site, options):
    typical = partial(median_of, options.runs)
    bare = typical(partial(bare_pyodide_start, chromium))
    with closing(Bench(chromium, site, 100)) as bench:
        cold = typical(bench.cold_preview)
        report("Start to preview, cold, 100 × 10", cold, bare, 2, "Pyodide's bare start")

    with closing(Bench(chromium, site, 1_000)) as bench:
        warm, sheetjs = typical(bench.warm_preview), typical(bench.sheetjs)
        report("Start to preview, warm, 1,000 × 10", warm, sheetjs, 3)

    with closing(Bench(chromium, site, 10_000)) as bench:
        whole, sheetjs = typical(bench.capture_to_file), typical(bench.sheetjs)
        report("Capture, understanding, xlsx, 10,000 × 10", whole, sheetjs, 1.25)
        report("Export click to file, 10,000 × 10", typical(bench.click_to_file), sheetjs, 0.5)
        report("Header change to preview, 10,000 × 10", typical(bench.header_change), sheetjs, 0.25)
        memory = bench.megabytes()

    if options.skip_largest:
        return
    with closing(Bench(chromium, site, 100_000)) as bench:
        report("Time, 100,000 × 10", typical(bench.capture_to_file), whole, 12, "10,000 × 10")
        report("Memory, 100,000 × 10", bench.megabytes(), memory, 12, "10,000 × 10", "MB")


def measure_command(pages, runs):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(ROOT / "pycore")}
        start = time.perf_counter()
        command = [sys.executable, *arguments, *pages]
        subprocess.run(command, env=environment, capture_output=True, check=True)
        return (time.perf_counter() - start) * 1000

    ours = median_of(runs, partial(python, "-m", "headrow", "--format", "json"))
    peer = median_of(runs, partial(python, "-c", _PARSE_ALONE))
    report(f"The command on {len(pages)} pages", ours, peer, 1.5, "html5lib's parse")


def median_of(runs, measure):
    return median(measure() for _ in range(runs))


def report(name, ours, peer, target, peer_name="SheetJS", unit="ms"):
    figures = f"{ours:>8,.0f} {unit}{peer:>8,.0f} {unit}{ours / peer:>7.2f}{target:>9}"
    print(f"{name:<44}{figures}  {peer_name}", flush=True)


if __name__ == "__main__":
    main()

"""Times the PDF reader beside pdfplumber, and on files of 50 and 500 pages.

    python -m e2e.benchmark.pdf [FILE.pdf ...]

Without files the comparison runs on generated pages. All times are CPU time. The exit status is 1
if a target is missed.
"""

import io
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "pycore"))

from headrow import document

ROUNDS = 3
ROWS_A_PAGE = 32
MOST_OF_PEER = 0.5
MOST_GROWTH = 11.0  # ten times the time for ten times the pages, and a tenth for noise
MOST_MEGABYTES = 500


def generated(pages, style):
    """One table over all the pages, under a running header, with its own header repeated."""
    from tests.pdfs import Pdf

    chance = random.Random(pages)
    header = ["No.", "Port", "Cargo", "Arrived", "Tonnes", "Dues"]
    pdf = Pdf()
    for page in range(pages):
        rows = [
            [
                str(page * ROWS_A_PAGE + at + 1),
                chance.choice(["Bergen", "Cork", "Gdansk", "Split"]),
                chance.choice(["Frozen fish", "Butter", "Coal", "Sawn timber"]),
                f"2024-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
                f"{chance.randint(1, 90_000):,}",
                f"{chance.uniform(1, 900):.2f}",
            ]
            for at in range(ROWS_A_PAGE)
        ]
        pdf.put("Harbour yearbook", 72, 30).table([header, *rows], style=style)
        pdf.put(f"Page {page + 1}", 280, 800).page()
    return pdf.data()


def ours(data):
    """Reading the pages and joining their tables."""
    return document.assemble(document.read_fragments(data, "benchmark.pdf"))


def peer(data):
    import pdfplumber

    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [page.extract_tables() for page in pdf.pages]


def seconds(reader, data):
    start = time.process_time()
    reader(data)
    return time.process_time() - start


def beside_peer(name, data):
    """The seconds that each takes for the file."""
    pages = len(peer(data))
    rounds = [(seconds(ours, data), seconds(peer, data)) for _ in range(ROUNDS)]
    own, other = (statistics.median(times) / pages for times in zip(*rounds, strict=True))
    print(
        f"{name:28} {own * 1000:7.1f} ms a page, pdfplumber {other * 1000:7.1f}: {own / other:.2f}"
    )
    return own * pages, other * pages


def alone(data):
    """Seconds, and the most megabytes that this process has held."""
    import resource

    taken = statistics.median(seconds(ours, data) for _ in range(ROUNDS))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return taken, peak / (2**20 if sys.platform == "darwin" else 2**10)


def in_new_process(job, *arguments):
    """A child's peak memory starts at its parent's, so the parent must stay small."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def at_length():
    figures = []
    for pages in (50, 500):
        figures.append(in_new_process(alone, in_new_process(generated, pages, "grid")))
        print(f"{pages:4} pages {figures[-1][0]:25.2f} s, {figures[-1][1]:.0f} MB")
    growth = figures[1][0] / figures[0][0]
    print(f"500 pages take {growth:.1f} times as long as 50")
    return growth <= MOST_GROWTH and figures[1][1] < MOST_MEGABYTES


def main(paths):
    scales = bool(paths) or at_length()
    files = {Path(path).name: Path(path).read_bytes() for path in paths} or {
        f"ruling: {style}": generated(10, style) for style in ("grid", "boxes", "book", "none")
    }
    own, other = map(sum, zip(*(beside_peer(*file) for file in files.items()), strict=True))
    print(f"In all, {own / other:.2f} of pdfplumber's time")
    return 0 if own / other <= MOST_OF_PEER and scales else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

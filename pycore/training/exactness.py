"""The share of the numbers in a PDF's tables that are read exactly from its scan.

python -m training.exactness OUT

OUT is what `training.pictures` wrote. Which cell a number lands in is the scorer's business.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from headrow.model import HeadrowError
from headrow.read.layout.lines import lines_of
from headrow.read.pdf import PdfReader
from headrow.text.kinds import kind_of
from headrow.text.shapes import plain

# With or without the space between its thousands, it is the same number.
_NUMBER = re.compile(r"-?(?:\d{1,3}(?: \d{3}\b)+|\d+)(?:[.,]\d+)*")


def numbers_in(texts: Iterable[str]) -> Counter[str]:
    found = (number for text in texts for number in _NUMBER.findall(plain(text)))
    return Counter(number.replace(" ", "") for number in found)


def printed(pdf: Path) -> Counter[str]:
    with closing(PdfReader(pdf.read_bytes(), pdf.name)) as reader:
        cells = (cell for fragment in reader.fragments() for cell in fragment.grid.cells())
        return numbers_in(cell.text for cell in cells if kind_of(cell.text) in ("number", "year"))


def recognised(scan: Path) -> Counter[str]:
    with closing(PdfReader(scan.read_bytes(), scan.name)) as reader, suppress(HeadrowError):
        texts = [one.text for line in lines_of(reader.page(1).runs) for one in line.phrases]
        # A space may also part two close columns.
        return numbers_in(texts) | numbers_in(" ".join(texts).split())
    return Counter()


def main() -> None:
    out, exact, total = Path(sys.argv[1]), 0, 0
    for scan in sorted(out.glob("scans/*-scan.jpg")):
        wanted = printed(out / "pdfs" / f"{scan.stem}.pdf")
        exact += (wanted & recognised(scan)).total()
        total += wanted.total()
    print(f"{exact} of {total} numbers are exact")


if __name__ == "__main__":
    main()

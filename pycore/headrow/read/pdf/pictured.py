"""Characters that are stencils. Old printer drivers draw so what their fonts lack, such as µ."""

from collections.abc import Sequence
from contextlib import closing

import pypdfium2.raw as pdfium
from pypdfium2 import PdfBitmap, PdfPage

from ...model import Box
from ..layout.geometry import Index, centre, height, middle, padded, width
from ..layout.page import Run, baseline
from .objects import PageObject
from .shapes import Shape, cells_of, likenesses

# In points: the sides of a character of a table's type.
_SIDES = (2.5, 16.0)
# In em. It stands this near to its text, and is no higher than the last.
_GAP = 0.3
_HIGHEST = 1.1
# Only signs that change a figure or a unit are told by their shapes, and only at this chance.
_SIGNS = "µΩ°±×≤≥Δθ"
_SURE = 0.85
# A page with more of them is a scan in pieces. The same goes for one with more pixels.
_MOST_STENCILS, _MOST_PIXELS = 300, 40_000
_INKED = 128


def with_pictured_signs(page: PdfPage, objects: Sequence[PageObject], runs: list[Run]) -> list[Run]:
    """Beside a stencil that is no known sign, the text counts as not legible."""
    images = (drawn for drawn in objects if drawn.kind == pdfium.FPDF_PAGEOBJ_IMAGE)
    small = [(drawn, box) for drawn in images if _is_small(box := drawn.bounds())]
    if not 0 < len(small) <= _MOST_STENCILS:
        return runs
    texts = Index(run for run in runs if not run.turns)
    beside: dict[Run, list[Run]] = {}
    for drawn, box in small:
        hosts = [run for run in texts.touching(padded(box, _SIDES[0])) if _abuts(box, run)]
        if not hosts or not (rows := _stencil(page, drawn)):
            continue
        host = max(hosts, key=lambda run: run.size)
        pieces = beside.setdefault(host, [host])
        if sign := _sign(rows, box, host):
            pieces.append(host._replace(left=box.left, right=box.right, text=sign, spaced=False))
        else:
            pieces[0] = host._replace(legible=False)
    return [piece for run in runs for piece in sorted(beside.get(run, (run,)))] if beside else runs


def _is_small(box: Box) -> bool:
    return _SIDES[0] < min(width(box), height(box)) and max(width(box), height(box)) < _SIDES[1]


def _abuts(box: Box, run: Run) -> bool:
    gap = max(box.left - run.right, run.left - box.right) / run.size
    is_on_line = run.top < middle(box) < run.bottom and height(box) < _HIGHEST * run.size
    return is_on_line and gap < _GAP and not run.left < centre(box) < run.right


def _stencil(page: PdfPage, drawn: PageObject) -> list[bytes]:
    """Its ink, row by row from the top. Empty for a picture that has colours of its own."""
    about, matrix = pdfium.FPDF_IMAGEOBJ_METADATA(), drawn.matrix()
    pdfium.FPDFImageObj_GetImageMetadata(drawn.handle, page.raw, about)
    is_stencil = about.bits_per_pixel == 1 and not about.colorspace
    if not is_stencil or matrix.a <= 0 or about.width * about.height > _MOST_PIXELS:
        return []
    if not (raw := pdfium.FPDFImageObj_GetBitmap(drawn.handle)):
        return []
    with closing(PdfBitmap.from_raw(raw)) as bitmap:
        bitmap.warn_on_close = False  # its buffer is not kept
        pixels, stride, columns = bytes(bitmap.buffer), bitmap.stride, bitmap.width
    rows = [pixels[at : at + columns] for at in range(0, len(pixels), stride)]
    return rows if matrix.d < 0 else rows[::-1]


def _sign(rows: Sequence[bytes], box: Box, host: Run) -> str:
    down = [at for at, row in enumerate(rows) if max(row) >= _INKED]
    across = [at for at, column in enumerate(zip(*rows, strict=True)) if max(column) >= _INKED]
    if not down:
        return ""
    cells = cells_of([row[across[0] : across[-1] + 1] for row in rows[down[0] : down[-1] + 1]])
    tall, wide = height(box) / len(rows) / host.size, width(box) / len(rows[0]) / host.size
    top = (baseline(host) - box.top) / host.size
    shape = Shape(
        cells,
        top - down[0] * tall,
        top - (down[-1] + 1) * tall,
        (across[-1] + 1 - across[0]) * wide,
    )
    chances = likenesses(shape)
    return next((sign for sign in _SIGNS if chances[sign] >= _SURE), "")

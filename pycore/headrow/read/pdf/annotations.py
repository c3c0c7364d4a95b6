"""Form fields, and text or stamps added to a page, made part of the page."""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2.raw as pdfium
from pypdfium2 import PdfDocument, PdfPage

from .objects import Handle

_WRITTEN = {pdfium.FPDF_ANNOT_WIDGET, pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_STAMP}
# These strike text out or cover it. Highlights and comments change nothing that the page says.
_CORRECTING = {pdfium.FPDF_ANNOT_STRIKEOUT, pdfium.FPDF_ANNOT_SQUARE}


def has_additions(page: PdfPage) -> bool:
    return any(map(_is_addition, _annotations(page)))


def flattened(copy: PdfDocument, index: int) -> PdfPage:
    """This changes `copy`, and takes the links out of the page."""
    with closing(copy[index]) as page:
        for annotation in _annotations(page):
            if not _is_addition(annotation):
                pdfium.FPDFAnnot_SetFlags(annotation, pdfium.FPDF_ANNOT_FLAG_HIDDEN)
        pdfium.FPDFPage_Flatten(page.raw, pdfium.FLAT_NORMALDISPLAY)
    return copy[index]


def _annotations(page: PdfPage) -> Iterator[Handle]:
    for at in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
        annotation = pdfium.FPDFPage_GetAnnot(page.raw, at)
        try:
            yield annotation
        finally:
            pdfium.FPDFPage_CloseAnnot(annotation)


def _is_addition(annotation: Handle) -> bool:
    unseen = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW
    is_of_use = pdfium.FPDFAnnot_GetSubtype(annotation) in _WRITTEN | _CORRECTING
    return is_of_use and not pdfium.FPDFAnnot_GetFlags(annotation) & unseen

"""From a PDF to its Pages, which `layout` reads."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from ...model import Fragment
from ..layout.region import Region
from .reader import PASSWORD_NEEDED, WRONG_PASSWORD, PdfReader, Picture

__all__ = ["PASSWORD_NEEDED", "WRONG_PASSWORD", "PdfReader", "Picture", "Region", "read_pdf"]


def read_pdf(
    data: bytes,
    source: str,
    *,
    password: str | None = None,
    pages: Iterable[int] | None = None,
    regions: Sequence[Region] = (),
    ocr: bool = False,
    progress: Callable[[int, int], object] | None = None,
) -> list[Fragment]:
    """Pages count from 1. `progress` is told how many are read, and how many there are to read."""
    with closing(PdfReader(data, source, password)) as reader:
        reader.ocr = ocr
        chosen = reader.chosen(pages)
        for done, number in enumerate(chosen, 1):
            reader.read_page(number, regions)
            if progress:
                progress(done, len(chosen))
        return reader.fragments(chosen, regions)

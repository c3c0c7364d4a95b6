"""The largest input that Headrow takes. docs/limits.md states the same figures."""

from .model import LimitError, Message

HTML_BYTES = 50_000_000
NESTING = 512
WIKI_NESTING = 30  # the parser gives up at 33 templates
ELEMENTS = 2_000_000
CELLS = 2_000_000  # in one table, after spans are expanded
PDF_BYTES = 200_000_000
PDF_PAGES = 2_000
PIXELS = 64_000_000  # in a picture

_TOO_MANY_CELLS = Message(
    "limitCells", "This table has more than {0} cells, counting merged ones, which is the limit."
)
_TOO_MANY_PIXELS = Message(
    "limitPixels",
    "This picture has more than {0} million pixels, which is the limit. Crop it or scale it down.",
)


def check_pixels(width: int, height: int) -> None:
    if width * height > PIXELS:
        raise LimitError(_TOO_MANY_PIXELS.about(PIXELS // 1_000_000))


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > CELLS:
        raise LimitError(_TOO_MANY_CELLS.about(f"{CELLS:,}"))

"""A page's pixels as a Page: straightened, turned upright, and with its rules and words found."""

import pickle
import zlib
from collections.abc import Sequence
from math import log2

from ...model import Box, Message
from ..layout.page import Page, Rule, Shade
from ..layout.reading import Reading
from ..layout.region import Region
from .checks.checking import Confidences, checked
from .lettering.cases import in_printed_case
from .lettering.legibility import check_legible, check_size, size_warnings
from .lettering.numerals import with_numerals
from .lettering.symbols import with_scripts_read
from .lettering.upright import read_upright
from .lettering.widths import by_width
from .lettering.words import Word
from .lines.halftones import without_halftones
from .pixels import Pixels, scaled
from .pose.posing import Pose, posed
from .printed import Print, print_of
from .screens.controls import without_bars, without_sort_arrows
from .screens.headings import Tones
from .screens.icons import is_screen, without_icons
from .screens.panes import panes_of, read_panes, together
from .setting.runs import runs_of
from .stray.diagrams import without_symbols
from .stray.strays import without_strays
from .tasks import Steps
from .transcribing import in_one_script, is_upside_down, words_of

# In points. The distances in `layout` suit type of about this size.
_USUAL_SIZE = 9.5
_BLACK_CELLS = Message(
    "pictureBlackCells", "Some cells on this page are too dark to read, and were left empty."
)


class Scan:
    """Kept for each page of a document, and seldom read again, so it is kept compressed."""

    def __init__(
        self,
        panes: Sequence[Page],
        pose: Pose,
        confidences: Confidences,
        warnings: tuple[Message, ...],
    ) -> None:
        self.pose, self.warnings = pose, warnings
        self._packed = zlib.compress(pickle.dumps((panes, confidences)), 1)

    @property
    def page(self) -> Page:
        return together(self._unpacked()[0])

    def reading(self, number: int, regions: Sequence[Region]) -> Reading:
        panes, confidences = self._unpacked()
        return confidences.given(read_panes(panes, number, regions))

    def _unpacked(self) -> tuple[Sequence[Page], Confidences]:
        panes, confidences = pickle.loads(zlib.decompress(self._packed))
        return panes, confidences


def scan_of(source: Pixels, points: float, alphabet: Sequence[str]) -> Steps[Scan | None]:
    """None for a picture without text. `points` is the size of one of its pixels."""
    source = without_halftones(source)
    page = yield from posed(source)
    if not page:
        return None
    found, zoom = print_of(page.pixels, page.cores, alphabet), page.zoom
    check_size(found.reader.em / zoom)
    if (yield from is_upside_down(found)):
        page = page.upside_down()
        found = print_of(page.pixels, page.cores, alphabet)
    words = yield from words_of(found)
    check_legible(words, found.reader.em / zoom)
    if on_screen := is_screen(source, page.pose.slant):
        words = yield from without_icons(words, found.reader)
    found, words = yield from in_one_script(found, words)
    points = _suitable(points / zoom, found.reader.em)
    words = yield from with_numerals(words, found.reader)
    words = yield from read_upright(words, found.reader)
    words = without_symbols(words, found.rules, found.reader.pixels, found.reader.em)
    words = without_strays(words, found.rules, found.reader.em)
    tones = Tones(found.reader.pixels, points) if on_screen else None
    reading = read_panes(panes_of(_page(found, words, points), tones))
    words = yield from checked(words, reading, points, found.reader)
    words = in_printed_case(by_width(words), found.reader.em)
    words = yield from with_scripts_read(words, found.reader)
    return Scan(
        panes_of(_page(found, words, points), tones),
        page.pose,
        Confidences(words, points),
        size_warnings(found.reader.em / zoom)
        + ((_BLACK_CELLS,) if found.has_black_cells and not on_screen else ()),
    )


def _suitable(points: float, em: float) -> float:
    """A picture has no size of its own, and a scanner may state any. Like pages change alike."""
    doublings = log2(em * points / _USUAL_SIZE)
    return points if abs(doublings) < 0.5 else points / 2 ** (round(2 * doublings) / 2)


def _page(found: Print, words: Sequence[Word], points: float) -> Page:
    rows, columns = found.reader.pixels.shape
    runs = without_sort_arrows(without_bars(runs_of(words, found.reader.em)))
    return Page(
        Box(0, 0, columns * points, rows * points),
        [run._replace(**scaled(run, points)._asdict(), size=run.size * points) for run in runs],
        [Rule(*scaled(rule, points), rule.inked) for rule in found.rules],
        [Shade(*scaled(shade, points), shade.colour) for shade in found.shades],
    )

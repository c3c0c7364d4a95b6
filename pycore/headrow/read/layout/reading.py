"""One page, read: its tables as cells and its other text as paragraphs, in reading order."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from ...model import Box, Grid, Message, VerticalAlignment
from .finding.tables import FoundTable, find_tables
from .geometry import Index, Interval, area, centre, height, turned
from .judging import LEARNED, Judge
from .page import Page
from .paragraphs import Paragraph, is_contents_page, paragraphs_of
from .reasons import DRAWN
from .region import Region, turned_region
from .soundness import Witness
from .structure.cells import Backdrop, backdrop_of, cells_of
from .structure.layout import open_columns, text_extents
from .structure.vertical_alignment import alignments_of
from .tidy import main_direction, tidied, turned_page

# A page is a scan if pictures cover this share of it and it has no more text than a stamp has.
_SCANNED_SHARE = 0.7
_STAMP = 100
# Text in a second direction is searched for tables if there are this many runs of it.
_SIDEWAYS_RUNS = 12
# Things on each side of a page's centre are two columns if they are this many points high.
_COLUMN_HEIGHT = 50


class PageTable(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    turns: int  # quarter turns from this box, in which its text is upright, to the page as shown
    grid: Grid
    column_edges: tuple[float, ...]
    column_texts: tuple[Interval, ...]
    open_below: tuple[int, ...]
    row_edges: tuple[float, ...]
    alignments: Mapping[tuple[int, int], VerticalAlignment]
    size: float  # of most of its text
    ruled: bool
    is_short: bool
    legible: bool
    reasons: tuple[Message, ...] = ()
    soundness: float = 1.0

    @property
    def shown(self) -> Box:
        return turned(self, self.turns)


Item = PageTable | Paragraph


class Reading(NamedTuple):
    box: Box
    items: Sequence[Item]
    has_text: bool
    is_contents: bool


def read_page(
    page: Page, number: int = 1, regions: Sequence[Region] = (), judge: Judge = LEARNED
) -> Reading:
    turns = main_direction(page)
    upright = tidied(turned_page(page, -turns))
    sideways = [one for one in regions if _is_sideways(turned(one.box, -turns), upright)]
    drawn = [turned_region(one, -turns) for one in regions if one not in sideways]
    witness = Witness(upright, judge)
    findings = find_tables(upright, witness, drawn)
    paragraphs = paragraphs_of(findings.zones)
    backdrop = backdrop_of(upright, number, turns, {paragraph.mark for paragraph in paragraphs})
    tables = [_table(found, backdrop, witness) for found in findings.tables]
    items = list(_in_order([*tables, *paragraphs], centre(upright.box)))
    items += _sideways_tables(
        upright._replace(runs=findings.sideways), number, turns, sideways, judge
    )
    if any(region.exclusive for region in regions):
        items = [item for item in items if isinstance(item, Paragraph) or _is_drawn(item)]
    return Reading(upright.box, items, not _is_textless(page), is_contents_page(findings.zones))


def _table(found: FoundTable, backdrop: Backdrop, witness: Witness) -> PageTable:
    layout = found.layout
    runs = layout.runs
    table = PageTable(
        *layout.box,
        backdrop.turns,
        Grid.from_cells(cells_of(layout, backdrop)),
        tuple(edge.at for edge in layout.columns),
        text_extents(layout),
        open_columns(layout) if layout.ruled else (),
        tuple(edge.at for edge in layout.rows) if layout.ruled else (),
        alignments_of(layout) if layout.ruled else {},
        median(run.size for run in runs),
        layout.ruled,
        found.is_short,
        all(run.legible for run in runs),
        tuple(reason.placed(backdrop.page, backdrop.turns) for reason in layout.reasons),
        # A short part is only kept where it fits the table of another page, which vouches for it.
        1.0 if found.is_short else witness.soundness(layout),
    )
    return _unfolded(table) if layout.is_doubled else table


def _unfolded(table: PageTable) -> PageTable:
    """The second row of each record goes beside the first, as if the table were twice as wide."""
    grid, shift = table.grid, table.column_edges[-1] - table.column_edges[0]
    first, second = (grid.keep_rows(range(start, grid.height, 2)) for start in (0, 1))
    return table._replace(
        grid=first.beside(second),
        column_edges=(*table.column_edges, *(x + shift for x in table.column_edges[1:])),
        column_texts=(
            *table.column_texts,
            *((a + shift, b + shift) for a, b in table.column_texts),
        ),
    )


def _sideways_tables(
    page: Page, number: int, turns: int, regions: Sequence[Region], judge: Judge
) -> list[PageTable]:
    """A wide table is often turned on a page whose other text is upright."""
    if len(page.runs) < (1 if regions else _SIDEWAYS_RUNS):
        return []
    more = main_direction(page)
    upright = tidied(turned_page(page, -more))
    witness = Witness(upright, judge)
    found = find_tables(
        upright, witness, [turned_region(region, -turns - more) for region in regions]
    ).tables
    backdrop = backdrop_of(upright, number, turns + more)
    return [_table(table, backdrop, witness) for table in found if not table.is_short]


def _is_sideways(box: Box, page: Page) -> bool:
    runs = Index(page.runs).inside(box)
    return 2 * sum(bool(run.turns) for run in runs) > len(runs)


def _is_drawn(table: PageTable) -> bool:
    return any(reason.key == DRAWN.key for reason in table.reasons)


def _is_textless(page: Page) -> bool:
    covered = sum(map(area, page.pictures))
    scanned = covered >= _SCANNED_SHARE * area(page.box)
    return sum(len(run.text) for run in page.runs) <= (_STAMP if scanned else 0)


def _in_order(items: Sequence[Item], axis: float) -> Iterator[Item]:
    """From the top down, but a left column before a right one."""
    by_top = sorted(items, key=lambda item: item.top)
    for _, group in groupby(by_top, lambda item: item.left < axis < item.right):
        together = list(group)
        left = [item for item in together if item.right <= axis]
        right = [item for item in together if item.left >= axis]
        is_columns = min(sum(map(height, left)), sum(map(height, right))) >= _COLUMN_HEIGHT
        yield from [*left, *right] if is_columns else together

"""Whether the rows that were collected are all of a table's. That needs evidence."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..model import Message

# By the names in extension/collect/protocol.ts.
_GAPS = {
    "running": Message("collectRunning", "These are the rows that had come when this opened."),
    "stopped": Message("collectStopped", "Collecting was stopped before the end."),
    "limit": Message(
        "collectLimit",
        "Collecting reached its limit: 100,000 rows, 2,000 pages, 2 million cells or 200 MB.",
    ),
    "left": Message("collectLeft", "The tab was closed or went to another page before the end."),
    "changed": Message("collectChanged", "The table changed or went away before the end."),
    "stuck": Message("collectStuck", "The page gave no further rows, but it may have more."),
    "earlier": Message(
        "collectEarlier", "Earlier pages are missing, since collecting began after the first."
    ),
    "skipped": Message("collectSkipped", "The page skipped some rows, which are missing."),
    "doubled": Message(
        "collectDoubled", "A page kept the rows of the one before it, so it may not have loaded."
    ),
    "unloaded": Message("collectUnloaded", "Some rows never finished loading."),
    "shifted": Message(
        "collectShifted", "The number of rows changed meanwhile, so some may be missing or doubled."
    ),
    "failed": Message("collectFailed", "The page failed to load some of its rows."),
    "slow": Message("collectSlow", "The page was still loading rows after 20 seconds."),
    "reordered": Message(
        "collectReordered",
        "The table's order changed meanwhile, so collecting stopped. "
        "Read the page again and collect from the start.",
    ),
    "misplaced": Message(
        "collectMisplaced",
        "The place to go on from was not found. Show the last page that was collected, and go on.",
    ),
    # Found by the core.
    "unjoined": Message(
        "collectUnjoined", "Some pinned columns did not keep up with their rows, and are missing."
    ),
    "unmoved": Message(
        "collectUnmoved",
        "The control that was pressed did not change this table. Point at another.",
    ),
}
_SHORT = Message("collectShort", "The page gave fewer rows than it says that it has.")
_REPEATED = Message(
    "collectRepeated",
    "Rows that came more than once: {0}. The order may have changed meanwhile, "
    "so others may be missing.",
)
_NO_END = Message("collectNoEnd", "No more rows came, but the page did not show that it had ended.")
# Going on cannot mend these.
_FINAL = {"running", "limit", "reordered", "unmoved"}
# These only cut a job short, and left nothing out on the way.
_INTERRUPTIONS = {"stopped", "left", "changed", "stuck", "failed", "slow", "misplaced", "unloaded"}
# Among fewer rows, a column of different values may be chance.
_FEWEST_KEYS = 15
_SIGNS_NEEDED = 2  # of a new order: each alone is common in tables that have equal rows

Texts = tuple[str, ...]


class Ending(NamedTuple):
    """What the page's side of a job saw."""

    gaps: Sequence[str] = ()
    total: int | None = None  # the number of rows that the page claims
    saw_end: bool = False
    was_touched: bool = False  # the user clicked or typed on the page meanwhile


class Completeness(NamedTuple):
    gaps: tuple[Message, ...]  # why it is only part
    is_whole: bool
    may_go_on: bool

    @property
    def warnings(self) -> tuple[Message, ...]:
        return self.gaps or (() if self.is_whole else (_NO_END,))


def completeness_of(pages: Sequence[Sequence[Texts]], rows: int, ending: Ending) -> Completeness:
    """`pages` hold the rows of data, and `rows` is the number to hold against the page's total."""
    gaps = [_GAPS[gap] for gap in dict.fromkeys(ending.gaps)]
    is_short = not gaps and rows < (ending.total or 0)
    if is_short:
        gaps.append(_SHORT)
    if repeated := _repeated_records(pages, ending.was_touched):
        gaps.append(_REPEATED.about(f"{repeated:,}"))
    is_whole = ending.saw_end and not gaps
    is_cut_short = is_short or not ending.saw_end or not _INTERRUPTIONS.isdisjoint(ending.gaps)
    return Completeness((*gaps,), is_whole, is_cut_short and _FINAL.isdisjoint(ending.gaps))


def _repeated_records(pages: Sequence[Sequence[Texts]], was_touched: bool) -> int:
    """How many rows came again, unless they are likely to be the table's own equal rows.

    A new order in mid-job repeats as many rows as it hides, so the count still adds up. Its signs
    are a column that names each record, no equal rows within a page, and a click by the user.
    """
    # A whole page that comes twice, and a row that is pinned on every page, are not out of order.
    distinct = [[*filter(_is_record, page)] for page in dict.fromkeys(map(tuple, pages))]
    counts = Counter(row for page in distinct for row in page)
    for alike in (*zip(*distinct, strict=False), *zip(*map(reversed, distinct), strict=False)):
        if len(alike) > 1 and len(set(alike)) == 1:
            del counts[alike[0]]
    repeated = counts.total() - len(counts)
    if not repeated or len(counts) < _FEWEST_KEYS:
        return 0
    has_key = any(len(set(column)) == len(counts) for column in zip(*counts, strict=False))
    is_only_across = all(len(set(page)) == len(page) for page in distinct)
    return repeated if has_key + is_only_across + was_touched >= _SIGNS_NEEDED else 0


def _is_record(row: Texts) -> bool:
    """A section's heading is repeated on the page where the section goes on."""
    return len(set(row) - {""}) > 1

"""Areas where horizontal rules of one length part rows of text, with no vertical rules."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from ....model import Box
from ..geometry import around, clusters, united, width
from ..page import Rule, Run
from ..rules import SNAP

# Such a table has this many rows. Fewer rules may just set off a page's header and footer.
_FEWEST_ROWS = 3
# A gap of this many em down a row parts two of its cells.
_GUTTER = 1.0
# A row with a label has one narrow cell at least: under this share of its width.
_NARROW = 0.35


def find_row_ruled(rules: Sequence[Rule], runs_in: Callable[[Box], Sequence[Run]]) -> Iterator[Box]:
    """They show the extent of a table whose long texts would pass for prose."""
    for same_left in clusters((rule for rule in rules if rule.inked), lambda rule: rule.left, SNAP):
        for alike in clusters(same_left, lambda rule: rule.right, SNAP):
            if len(alike) > _FEWEST_ROWS:
                bands = map(around, pairwise(sorted(alike, key=lambda rule: rule.top)))
                rows = (band for band in bands if band.bottom - band.top > 2 * SNAP)
                for is_row, group in groupby(rows, lambda band: _is_row(band, runs_in(band))):
                    together = list(group)
                    area = around(together)
                    # The gap must run through all the rows, or two tables may have been caught.
                    if is_row and len(together) >= _FEWEST_ROWS and _is_row(area, runs_in(area)):
                        yield area


def _is_row(band: Box, runs: Sequence[Run]) -> bool:
    cells = united(((run.left, run.right) for run in runs), _GUTTER * runs[0].size) if runs else []
    return len(cells) > 1 and min(end - start for start, end in cells) < _NARROW * width(band)

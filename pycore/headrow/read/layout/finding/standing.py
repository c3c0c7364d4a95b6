"""Whether a part passes for a table by itself."""

from ....learned import Signals
from ....model import Box
from ..charts import Curves, is_plainly_chart
from ..geometry import Index, padded
from ..judging import Judge
from ..lines import lines_of
from ..page import Run
from ..rules import Ruling
from ..signals.parts import Part, table_signals

# A caption, or the rest of a header, lies within this many points of its table.
REACH = 50
# The more cells, the worse it is to lose a table than to offer what is none. So the log odds that
# it needs are the first, plus the second divided by its cells beside the labels, of so many a row.
_LEAST_ODDS = -1.0
_ODDS_FOR_A_CELL = 6.0
_COUNTED_COLUMNS = 3
# Those for an unframed area of full rows with a column of numbers: the rest of a table, say.
_RECORDS = 2.0


def is_table(
    part: Part, runs: Index[Run], page: Box, ruling: Ruling, curves: Curves, judge: Judge
) -> bool:
    """`runs` are all of the page's."""
    if len(part.split) < 2 and not (part.framed and part.split and len(part.rows) > 1):
        return False
    box, reach = part.box, padded(part.box, REACH)
    near = [
        *lines_of(runs.inside(box._replace(top=reach.top, bottom=box.top))),
        *lines_of(runs.inside(box._replace(top=box.bottom, bottom=reach.bottom))),
    ]
    signals = table_signals(part, page, ruling, curves, near)
    if is_plainly_chart(signals) or _is_list(signals):
        return False
    cells = (len(part.split) + 2 * part.framed) * min(part.count - 1, _COUNTED_COLUMNS)
    needed = _LEAST_ODDS + _ODDS_FOR_A_CELL / cells
    is_records = len(part.split) > 2 < part.count and signals["filled"] == 1
    needed -= _RECORDS * (is_records and signals["numeric_columns"] > 0 and not part.framed)
    return judge.odds("tables", signals, box, box) > needed


def _is_list(signals: Signals) -> bool:
    """Bullets or item numbers beside texts, with no rules and no names."""
    is_bare = not (signals["framed"] or signals["row_rules"] > 0 or signals["last.values"])
    return is_bare and signals["columns"] == 2 and signals["first.markers"] == 1

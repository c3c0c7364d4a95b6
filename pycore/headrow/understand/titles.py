"""What a table is called."""

import re
from collections.abc import Sequence

from ..model import Context, Grid, Role
from ..text.captions import CAPTION
from .units import row_text

# The end of a sentence, a line of tick boxes, or a page's running footer.
_NO_HEADING = re.compile(r"[.。:：,]$|[☐☑☒]|\|\s*\d+$")
# In characters. A longer line is running text, whatever it ends with.
_LONGEST_HEADING = 100
_LONGEST_LEAD_IN = 250
# "Table 4" and the title proper may have a cell each.
_MOST_TITLE_CELLS = 2


def title_of(grid: Grid, roles: Sequence[Role]) -> str:
    titles = [row for row, role in enumerate(roles) if role == "title"]
    rows = [row_text(grid, row) for row in titles if is_phrase(grid, row)]
    own = " – ".join(dict.fromkeys(filter(None, [grid.context.caption, *rows])))
    return own or _title_nearby(grid.context)


def is_phrase(grid: Grid, row: int) -> bool:
    """Rows above a header that the user chose are titles too, but a row of cells names nothing."""
    return sum(map(bool, grid.rows[row].texts)) <= _MOST_TITLE_CELLS


def _title_nearby(context: Context) -> str:
    above = [text for text in reversed(context.before) if len(text) <= _LONGEST_LEAD_IN]
    candidates = [
        *(text for text in above if CAPTION.match(text) and not text.endswith(":")),
        *context.headings[-1:],
        # Filings have no headings in their markup, only short lines that serve as such.
        *filter(_is_heading, above),
        *(text.rstrip(":：") for text in above[:1] if text.endswith((":", "："))),
        context.document_title,
    ]
    return " ".join(candidates[0].split())


def _is_heading(text: str) -> bool:
    is_short = len(text) <= _LONGEST_HEADING and not _NO_HEADING.search(text)
    return is_short and text[:1].isalpha() and not text[0].islower()

"""What a table is called."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..model import Context, Grid, Role
from ..text.captions import CAPTION, TABLE_NUMBER, could_be_title
from .units import row_text

# What a page says beside a name: a hint about a control, a legend, a sentence, a note's mark.
_ASIDE = re.compile(
    r"\s*[(\[](?:click|tap|edit|show|hide)\b[^()]*[)\]]$|\s\[[^][]{20,}\]$|\s\S+。$|(?<=\w)\*+(?!\S)",
    re.IGNORECASE,
)
# In characters. A longer line is running text, whatever it ends with.
_LONGEST_LEAD_IN = 250
# "Table 4" and the title proper may have a cell each.
_MOST_TITLE_CELLS = 2


def title_of(grid: Grid, roles: Sequence[Role]) -> str:
    titles = [row for row, role in enumerate(roles) if role == "title"]
    rows = [row_text(grid, row) for row in titles if is_phrase(grid, row)]
    own = " – ".join(dict.fromkeys(filter(None, [grid.context.caption, *rows])))
    nearby = [" ".join(text.split()) for text in _titles_nearby(grid.context)]
    title = own or next(filter(None, nearby), "")
    if _is_only_a_number(title):
        names = (text for text in nearby if text and not CAPTION.match(text))
        title = f"{title} {_after(title, grid.context.before) or next(names, '')}".strip()
    return _ASIDE.sub("", title)


def is_phrase(grid: Grid, row: int) -> bool:
    """Rows above a header that the user chose are titles too, but a row of cells names nothing."""
    return sum(map(bool, grid.rows[row].texts)) <= _MOST_TITLE_CELLS


def _titles_nearby(context: Context) -> list[str]:
    """The likeliest first."""
    above = [text for text in reversed(context.before) if len(text) <= _LONGEST_LEAD_IN]
    return [
        *(text for text in above if CAPTION.match(text) and not text.endswith(":")),
        context.lead.rstrip(":："),
        *context.headings[-1:],
        # Filings have no headings in their markup, only short lines that serve as such.
        *filter(could_be_title, above),
        *(text.rstrip(":：") for text in above[:1] if text.endswith((":", "："))),
        max(context.document_title.split("|"), key=len),
    ]


def _is_only_a_number(title: str) -> bool:
    """As "Table 2." is."""
    number = TABLE_NUMBER.match(title)
    return number is not None and not any(map(str.isalnum, title[number.end() :]))


def _after(number: str, lines: Sequence[str]) -> str:
    """Journals give a table's number and its title a paragraph each."""
    following = (line for above, line in pairwise(lines) if above.split() == number.split())
    return next(following, "")[:_LONGEST_LEAD_IN]

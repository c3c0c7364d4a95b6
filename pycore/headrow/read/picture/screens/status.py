"""Lines that a program puts beside its table: a pager, a count of rows, or a terminal's prompt."""

import re
from collections.abc import Iterator, Sequence

from ...layout.geometry import shared_width
from ...layout.lines import Line

_STATUS = re.compile(
    r"^(?:showing|displaying) (?:\w+ )?\d+ ?(?:to|[-–]) ?\d+ of \d|共 ?\d+ ?[条條筆].*[页頁]"
    r"|^\W*prev(?:ious)?\W+1 2\b[\d\W]+next\W*$|^page \d+ of \d+ .{0,3}1 2 3\b"
    r"|^# A tibble|^(?:<(?:int|dbl|chr|fct|ord|lgl|date|dttm|time|list)> ?){2,}$",
    re.IGNORECASE,
)
# A row of a table may say any of this too.
_STATUS_OR_ROW = re.compile(
    r"\b(?:rows|items) per page\b|^\W*prev(?:ious)?\b[\d\W]+next\W*$|\d ?[条條筆] ?/ ?[页頁]"
    r"|^[(\[]?\d+ (?:rows?|records)(?:[)\]]?$| in set| [x×] \d)"
    r"|^(?:\(\w+\) ?)?\[?[\w.-]+@[\w.-]+[: ] ?[~/]\S* ?[$#%]|^(?:mysql|sqlite|>>)>|^\w+=[#>](?: |$)"
    r"|^(?:PS )?[A-Z]:\\\S*>|^[>$]$",
    re.IGNORECASE,
)
# A cell may wrap, so the rest of its columns show within so many lines.
_NEAR_LINES = 2


def status_lines(lines: Sequence[Line]) -> Iterator[Line]:
    for at, line in enumerate(lines):
        near = [*lines[max(at - _NEAR_LINES, 0) : at], *lines[at + 1 : at + 1 + _NEAR_LINES]]
        if _STATUS.search(line.text) or (
            _STATUS_OR_ROW.search(line.text) and not any(_is_like(line, row) for row in near)
        ):
            yield line


def _is_like(line: Line, row: Line) -> bool:
    """Each of its texts is in a column of its own, and not only in the first."""
    columns = [
        [at for at, cell in enumerate(row.phrases) if shared_width(cell, phrase) > 0]
        for phrase in line.phrases
    ]
    used = {own[0] for own in columns if len(own) == 1}
    return len(used) == len(columns) and used != {0}

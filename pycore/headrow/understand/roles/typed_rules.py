"""Rules that a printed report types with dashes, and that so come as rows."""

import re
from collections.abc import Iterator, Sequence

from ...model import Grid, Verdict
from . import reasons

_RULE = Verdict("blank", reasons.TYPED_RULE)
# Three dashes may still stand for a missing value.
_DASHES = re.compile(r"(?:[-−–=_*] ?){4,}")


def typed_rules(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    for at, row in enumerate(grid.rows) if grid.context.markup.kind == "pdf" else ():
        is_body = verdicts[at].role in ("data", "section")
        if is_body and all(map(_DASHES.fullmatch, filter(None, row.texts))):
            yield at, _RULE

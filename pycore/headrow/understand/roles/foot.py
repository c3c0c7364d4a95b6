"""A table's last rows, where they only remark on it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...model import Grid, Verdict
from ...text.captions import NOTE, PAGE_LABEL, is_dateline, says_nothing_follows, starts_like_note
from ...text.kinds import kind_of
from . import reasons

_NOTE = Verdict("note", reasons.NOTE_WORDING, 0.9)
_REMARK = Verdict("note", reasons.NOTE, 0.8)
# A text of more characters is a sentence, not a row's name.
_LONGEST_LABEL = 18

_FIELD = re.compile(r"[^\W\d][^\d:：]{1,24}(?:：|:(?: |$))")
# How many rows a list has, or that it goes on.
_CLOSING = re.compile(
    r"(?:以上)?(?:[共計计총]|[合共總总][計计])[ :：]*\d+ ?[^\W\d]{1,3}"
    r"|\W*(?i:contin[uú](?:a|e|ed))\W*"
)


def closing_rows(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    last = next((at for at in reversed(range(grid.height)) if grid.filled[at]), 0)
    if last and grid.filled[last] == 1 and says_nothing_follows("".join(grid.rows[last].texts)):
        yield last, Verdict("blank", reasons.NOTHING_FOLLOWS)
    elif grid.context.markup.kind == "pdf" and any(one.role == "header" for one in verdicts):
        yield from ((at, _NOTE) for at in _printed_notes(grid, verdicts))


def remarks_under_total(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[tuple[int, Verdict]]:
    """A few words under the last total, with no figure, are no further record."""
    body = [at for at, verdict in enumerate(verdicts) if verdict.role in ("data", "total")]
    rest = [*takewhile(lambda at: verdicts[at].role == "data", reversed(body))]
    if grid.context.markup.kind != "pdf" or len(rest) > len(body) - 3:
        return
    total = body[-len(rest) - 1]
    for at in rest:
        texts = [*filter(None, grid.rows[at].texts)]
        is_words = {*map(kind_of, texts)} == {"text"}
        is_named_value = len(texts) > 1 and max(map(len, texts)) <= _LONGEST_LABEL
        if is_named_value and not _FIELD.match(texts[0]):
            return
        if not is_words or 2 * grid.filled[at] > grid.filled[total]:
            return
    yield from ((at, _REMARK) for at in rest)


def _printed_notes(grid: Grid, verdicts: Sequence[Verdict]) -> Iterator[int]:
    """The columns cut a printed note into as many cells as it has gaps."""
    data = [at for at, verdict in enumerate(verdicts) if verdict.role == "data"]
    if len(data) < 2:
        return
    first = grid.rows[data[0]].texts
    has_figures = "number" in map(kind_of, first[1:])
    for at in reversed(data[1:]):
        texts = [*filter(None, grid.rows[at].texts)]
        if "number" in map(kind_of, texts) or "placeholder" in map(kind_of, texts[1:]):
            return
        is_unlike = has_figures or len(texts) < grid.filled[data[0]]
        is_stamp = _is_stamp(texts) and not _is_stamp([*filter(None, first)])
        is_starred = texts[0][0] in "*†‡※" and len(texts[0]) > _LONGEST_LABEL
        is_marked = has_figures and (len(texts) == 1 or is_starred)
        is_marked = is_marked and _is_remark(texts[0], first[0])
        is_worded = is_marked or NOTE.match(texts[0]) or _CLOSING.fullmatch(" ".join(texts))
        if not (is_unlike and (is_stamp or is_worded)):
            return
        yield at


def _is_stamp(texts: Sequence[str]) -> bool:
    """A page's number, a date of printing, or places to sign: each a label with its colon."""
    is_paged = any(map(PAGE_LABEL.fullmatch, texts))
    return is_paged or any(map(is_dateline, texts[:1])) or all(map(_FIELD.match, texts))


def _is_remark(text: str, label: str) -> bool:
    """Not one of rows that are all marked or numbered so."""
    return starts_like_note(text) and not starts_like_note(label) and " " in text

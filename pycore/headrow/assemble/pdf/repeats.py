"""A header that is printed again, but was cut into other cells or read with a line more or less."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...model import Fragment
from ...text.captions import words_of
from .heads import Head

# This share of a header's words shows that it is there.
_MOST_WORDS = 0.6
# A page may have so many more rows above its body than the first.
_SPARE_ROWS = 3


class _Name(NamedTuple):
    row: int
    left: float  # from the table's left edge
    right: float
    words: Counter[str]  # those that are not yet found on the later page
    length: int  # in words


def loosely_repeated(first: Fragment, head: Head, later: Fragment) -> int:
    """How many rows at the top of `later` hold the header's words."""
    if not head.names:
        return 0
    return _in_place(first, head, later) or _with_other_widths(first, head, later)


def _with_other_widths(first: Fragment, head: Head, later: Fragment) -> int:
    """All the header's words and no others, in a table whose columns were sized anew."""
    if first.page == later.page or first.grid.width == later.grid.width:
        return 0
    header = words_of(*(text for at in head.names for text in first.grid.rows[at].texts))
    words = Counter[str]()
    for count, row in enumerate(later.grid.rows[: head.rows + _SPARE_ROWS], 1):
        words += words_of(*row.texts)
        if words == header:
            return count
    return 0


def _in_place(first: Fragment, head: Head, later: Fragment) -> int:
    """Words may be missing, or be added from the lines above the first page's table. Both at once
    make another header.
    """
    known = list(_names_in(first, head.rows))
    header = [name for name in known if name.row in head.names]
    total = _count(header)
    context = first.grid.context
    above = words_of(context.document_title, *context.headings, context.caption, *context.before)
    found = list(_names_in(later, head.rows + _SPARE_ROWS))
    count, left, has_more = 0, total, False
    for row in sorted({name.row for name in found}):
        others = sum((_take(name, known) for name in found if name.row == row), Counter[str]())
        if others - above or not left:
            break
        has_more |= bool(others)
        if (rest := _count(header)) < left:
            count, left = row + 1, rest
    is_enough = not left if has_more else total - left >= _MOST_WORDS * total
    # Only upper lines get lost. A name without its end is another name.
    is_cut = any(name.words.total() < name.length and _lacks_end(name) for name in header)
    return count if is_enough and not is_cut else 0


def _lacks_end(name: _Name) -> bool:
    return bool(name.words) and name.words[[*name.words][-1]] > 0


def _names_in(fragment: Fragment, rows: int) -> Iterator[_Name]:
    edges = [edge - fragment.column_edges[0] for edge in fragment.column_edges]
    for row in range(min(rows, fragment.grid.height)):
        for cell in fragment.grid.cells_in(row):
            if cell.text and cell.row == row:
                left, right = edges[cell.column], edges[cell.column_end + 1]
                words = words_of(cell.text)
                yield _Name(row, left, right, words, words.total())


def _take(name: _Name, known: list[_Name]) -> Counter[str]:
    """Takes its words out of the names at its place, and gives those that are in none."""
    words = name.words
    for other in known:
        shared = min(name.right, other.right) - max(name.left, other.left)
        if 2 * shared > min(name.right - name.left, other.right - other.left):
            both = words & other.words
            other.words.subtract(both)
            words = words - both
    return words


def _count(names: list[_Name]) -> int:
    return sum(name.words.total() for name in names)

"""A sheet too wide for its paper, whose last columns are printed on later pages."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ...model import Fragment, Grid, Message
from ...text.captions import key_of
from .facing import in_rows_of
from .heads import Head

_WIDENED = Message(
    "pdfWidened",
    "The columns on page {0} were set beside those on page {1}, since their rows line up. "
    "Split them off if they are another table.",
)

# Rules this many points apart are at the same place.
_SAME_PLACE = 0.5
# Fewer rows than this may line up by chance.
_FEWEST_ROWS = 3

Strip = list[Fragment]  # the same columns, on pages that follow one another
Widths = tuple[int, ...]


def side_by_side(fragments: Sequence[Fragment], joins: Mapping[str, bool]) -> list[list[Fragment]]:
    """Each fragment, followed by those that hold the further columns of its rows."""
    sheets: list[list[Strip]] = []
    known: set[tuple[Widths, Widths]] = set()  # printed across first, later pages have no header
    for strip in _strips(fragments):
        if sheets and joins.get(strip[0].key, True) and _lines_up(sheets[-1], strip):
            left, right = sheets[-1][-1][0], strip[0]
            pair = _widths(left), _widths(right)
            if pair in known or _has_other_names(left.grid, right.grid):
                known.add(pair)
                sheets[-1].append(strip)
                continue
        is_pair = sheets and len(sheets[-1]) == len(sheets[-1][0]) == len(strip) == 1
        facing = (
            is_pair and joins.get(strip[0].key, True) and in_rows_of(sheets[-1][0][0], strip[0])
        )
        if facing:
            sheets[-1].append([facing])
        else:
            sheets.append([strip])
    return [list(abreast) for strips in sheets for abreast in zip(*strips, strict=True)]


def widened(left: Fragment, right: Fragment) -> Fragment:
    """Without the columns that `right` only prints again."""
    start = _repeated_columns(left.grid, right.grid)
    offset, shift = left.grid.width - start, left.column_edges[-1] - right.column_edges[start]
    own, other = left.grid.context, right.grid.context
    warning = _WIDENED.about(right.page, left.page)
    warning = warning.at(right.page, right.box) if right.page and right.box else warning
    context = own._replace(
        after=own.after + other.after,
        footnotes=own.footnotes + other.footnotes,
        warnings=(*own.warnings, *other.warnings, warning),
    )
    further = right.grid.keep_columns(range(start, right.grid.width))
    return left._replace(
        grid=left.grid.beside(further).with_context(context),
        column_edges=(*left.column_edges, *(x + shift for x in right.column_edges[start + 1 :])),
        column_texts=(
            *left.column_texts,
            *((a + shift, b + shift) for a, b in right.column_texts[start:]),
        ),
        open_below=(*left.open_below, *(at + offset for at in right.open_below if at >= start)),
    )


def _strips(fragments: Sequence[Fragment]) -> Iterator[Strip]:
    starts = [
        at
        for at, fragment in enumerate(fragments)
        if not (at and fragment.follows_directly) or _widths(fragment) != _widths(fragments[at - 1])
    ]
    return (list(fragments[start:end]) for start, end in pairwise([*starts, len(fragments)]))


def _widths(fragment: Fragment) -> Widths:
    return tuple(round(right - left) for left, right in pairwise(fragment.column_edges))


def _lines_up(sheet: Sequence[Strip], strip: Strip) -> bool:
    """Page for page the same rows, in new columns for which the paper had no room."""
    left, right = sheet[-1][0], strip[0]
    return (
        right.follows_directly
        and right.page != left.page
        and len(strip) == len(sheet[-1])
        and sum(fragment.grid.height for fragment in strip) >= _FEWEST_ROWS
        and all(map(_has_same_rows, sheet[-1], strip))
        and all(_widths(right) != _widths(other[0]) for other in sheet)
        and _is_out_of_room(left, right)
    )


def _has_same_rows(left: Fragment, right: Fragment) -> bool:
    return len(left.row_edges) == len(right.row_edges) > 0 and all(
        abs(a - b) < _SAME_PLACE for a, b in zip(left.row_edges, right.row_edges, strict=True)
    )


def _is_out_of_room(left: Fragment, right: Fragment) -> bool:
    """The right margin is taken to be as wide as the left."""
    further = _widths(right)[_repeated_columns(left.grid, right.grid) :]
    room = left.page_width - left.column_edges[0] - left.column_edges[-1]
    return bool(further) and further[0] > room


def _has_other_names(left: Grid, right: Grid) -> bool:
    header = right.rows[: Head(right).rows]
    start = _repeated_columns(left, right)
    names = {key_of(text) for row in header for text in row.texts[start:] if text}
    taken = (key_of(text) for row in left.rows[: len(header)] for text in row.texts)
    return bool(names) and names.isdisjoint(taken)


def _repeated_columns(left: Grid, right: Grid) -> int:
    """A sheet may print its first columns on every page."""
    pairs = list(zip(left.rows, right.rows, strict=True))
    both = min(left.width, right.width)
    differing = (at for at in range(both) if any(a.texts[at] != b.texts[at] for a, b in pairs))
    count = next(differing, both)
    is_cut = any(span.column < count < span.column + span.columns for span in right.spans)
    return 0 if is_cut else count

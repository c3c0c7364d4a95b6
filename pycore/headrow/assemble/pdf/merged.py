"""Whether the cells on the two sides of a page break are one merged cell."""

from ...model import Cell
from ...text.kinds import is_figure
from .pairs import Pair
from .stacking import Break, Breaks
from .usual_row import UsualRow


def blank_goes_on(below: Cell, usual: UsualRow, breaks: Breaks) -> bool:
    """For two cells of which one at most has text."""
    column, following = below.column, breaks.get(below.row_end + 1)
    if column in breaks[below.row].left_open:
        return True
    # A blank cell that is closed above and open below has its text on the next page.
    starts_here = not below.text and following and column in following.left_open
    # Right of a record's own cells, a few rows do not show that a column is never blank.
    may_be_blank = (
        usual.is_short and below.rows == 1 and column > max(usual.required, default=column)
    )
    return column in usual.never_blank and not (starts_here or may_be_blank)


def text_goes_on(pair: Pair, usual: UsualRow, at: Break) -> bool:
    column = pair.below.column
    # A text that is centred in the whole cell leaves both of its halves off centre.
    was_centred = (at.above.get(column), at.below.get(column)) == ("bottom", "top")
    # Where every other cell is merged, one of a single row was cut short.
    is_cut_short = pair.above.rows == 1 and column in usual.always_merged
    is_open = (column in at.left_open or is_cut_short) and text_may_go_on(pair, at)
    return _may_be_halves(pair) and (was_centred or is_open or pair.reads_on(usual))


def text_may_go_on(pair: Pair, at: Break) -> bool:
    """Whether the text above runs down to the break, and the one below starts right at it."""
    column = pair.below.column
    reaches_break = at.above.get(column) in ("bottom", "full")
    return _may_be_halves(pair) and reaches_break and at.below.get(column, "top") in ("top", "full")


def _may_be_halves(pair: Pair) -> bool:
    """A text that is printed again is whole, and so are two numbers."""
    texts = pair.above.text, pair.below.text
    is_merged = max(pair.above.rows, pair.below.rows) > 1
    return is_merged and all(texts) and texts[0] != texts[1] and not all(map(is_figure, texts))

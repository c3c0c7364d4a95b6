"""Evidence for or against a role that outweighs all but the clearest content: mostly markup."""

import re
from itertools import dropwhile

from ...text.column_names import names_a_column
from ...text.kinds import kind_of
from ...text.totals import has_no_amount
from .line import Line
from .lines import Lines

# Factors for the odds that a row is a header.
MARKED = 30.0
NAMES_NUMBERS = 20.0
BOLD = 10.0
KEY_AND_VALUE = 1 / 100
AFTER_MARKED = 1 / 10
LIKE_TITLE = 1 / 50
PLAIN_NUMBERS = 1 / 20
# A number with this many digits, other than a year, is an amount and seldom a name.
AMOUNT_DIGITS = 4
# With this share of its labels worded or set as keys, a table lists keys and values.
KEYS = 0.2

_DECIMAL = re.compile(r"[-−($€£]*\d+[.,]\d")
_TIME = re.compile(r"[012]?\d[.:h][0-5]\d(?!\d)")
_FIRST_LETTERS = frozenset("abcdабвг")

# Factors for the odds that a row is a section.
NAMES_ITEM = 1 / 1000
# A cell across the very top is a title, unless the later sections show that it is their first.
ACROSS_TOP = 1 / 3


def section_odds(line: Line) -> float:
    if not line.place and line.cells[0].columns == len(line.slots):
        return ACROSS_TOP
    return NAMES_ITEM if has_no_amount(line.cells[0].text) else 1.0


def header_odds(line: Line, lines: Lines) -> float:
    if line.is_title_in_two_cells:
        return LIKE_TITLE
    if _is_marked(line, lines):
        # With no body to compare it with, the model knows little of a row.
        return MARKED if len(lines.shown) > 1 else MARKED**2
    if _divides_groups(line, lines) or _numbers_the_columns(line, lines):
        return MARKED**2
    first, *others = line.cells
    if _is_amounts(line) and not line.cells[-1].style.header:
        return PLAIN_NUMBERS
    if _is_first_measure(line, lines):
        return PLAIN_NUMBERS
    if _is_bold_over_plain(line, lines):
        return BOLD
    if _continues_printed_header(line, lines):
        return MARKED * BOLD if line.is_emphasised else MARKED
    if _is_pairs(line) and (below := lines.near(line, 1)) and _is_pairs(below):
        return KEY_AND_VALUE**2
    if not others or line.is_emphasised or lines.is_in_thead(line):
        return 1.0
    if first.style.header and not first.column and len(others) == 1:
        return KEY_AND_VALUE
    if line.kinds.count("number") == lines.width and not line.place:
        return PLAIN_NUMBERS
    if _names_numbers(line, lines) or _names_periods(line, lines):
        return NAMES_NUMBERS
    above = lines.near(line, -1)
    return AFTER_MARKED if above and _is_marked(above, lines) else 1.0


def _is_marked(line: Line, lines: Lines) -> bool:
    """Several words in `thead`, or all in `th` over a body that is not."""
    if len(line.cells) < 2 or "number" in line.kinds:
        return False
    all_th = all(cell.style.header for cell in line.cells)
    stands_out = lines.body.th_values < 0.5 or len(lines.shown) == 1
    return stands_out and (all_th or lines.is_in_thead(line))


def _is_bold_over_plain(line: Line, lines: Lines) -> bool:
    """The first full row, bold throughout. Two cells may be a key and its value."""
    is_bold = len(line.cells) > 2 and all(cell.style.bold for cell in line.cells)
    return is_bold and line.place == lines.full[0] and not lines.body.bold_values


def _continues_printed_header(line: Line, lines: Lines) -> bool:
    """Words of their own in every column, as bold as the first row or dividing its groups."""
    above, below = lines.near(line, -1), lines.near(line, 1)
    if lines.grid.context.markup.kind != "pdf" or not above or not below:
        return False
    if above.place == lines.full[0] and _numbers_runs(line, above, below):
        return True
    if above.place != lines.full[0] or set(line.kinds) != {"text"} or not all(line.slots[1:]):
        return False
    if all(cell.style.bold for cell in (*above.cells, *line.cells)):
        return not line.is_lone and not below.is_lone and not below.is_emphasised
    body = lines.body
    is_new = not any(body.agreement(line, body.texts, [cell.text for cell in line.cells]))
    are_categories = all(body.recurring[cell.column] for cell in line.cells)
    return is_new and are_categories and any(cell.columns > 1 for cell in above.cells)


def _numbers_runs(line: Line, above: Line, below: Line) -> bool:
    """A timetable's train numbers, between its days and its first times."""
    numbers = [cell.text for cell in line.cells if cell.column]
    times = sum(bool(_TIME.match(cell.text)) for cell in below.cells)
    is_numbered = len(set(numbers)) == len(numbers) > 2 and all(map(str.isdecimal, numbers))
    is_grouped = any(cell.columns > 1 for cell in above.cells)
    return is_numbered and is_grouped and 2 * times > len(below.cells)


def _is_pairs(line: Line) -> bool:
    """Several different keys, each set off from the value beside it."""
    cells = line.cells
    keys = [cell.style.bold or cell.style.header or cell.text[-1] in ":：" for cell in cells]
    if len(cells) < 4 or keys != [True, False] * (len(cells) // 2):
        return False
    names = {cell.text for cell in cells[::2]}
    return set(line.kinds[::2]) == {"text"} and 2 * len(names) == len(cells)


def _divides_groups(line: Line, lines: Lines) -> bool:
    """The first row's corner reaches down beside it, and its cells divide that row's groups."""
    above = lines.near(line, -1)
    if above is None or above.place != lines.full[0] or "number" in above.kinds:
        return False
    uppers = [lines.grid.cell(above.at, cell.column) for cell in line.cells]
    divides = all(upper.text and upper.columns > 1 for upper in uppers)
    return divides and len(uppers) > len(set(uppers)) and lines.grid.cell(line.at, 0).row < line.at


def _numbers_the_columns(line: Line, lines: Lines) -> bool:
    """1, 2, 3 or A, B, 1, 2, 3=2/1 above the first figures, where the body has words too."""
    texts = [cell.text.partition("=")[0].strip("(). ").casefold() for cell in line.cells]
    counted = [*dropwhile(_FIRST_LETTERS.__contains__, texts)]
    is_count = counted == [str(at) for at in range(1, len(counted) + 1)]
    if not is_count or len(counted) < 2 or len(texts) < 3 or texts[0] not in ("1", "a", "а"):
        return False
    is_first = lines.full[0] < line.place <= max(lines.first_numbers, lines.full[0] + 1)
    body = lines.body
    return is_first and any(c.column not in body.figure_columns for c in line.cells)


def _names_numbers(line: Line, lines: Lines) -> bool:
    """A first row of words, over a column of figures alone, or in print over two of mostly figures.

    Keys and values have named rows.
    """
    body, columns = lines.body, range(1, lines.width)
    if line.place != lines.full[0]:
        return False
    if lines.grid.context.markup.kind == "pdf":
        over = [cell.text for cell in line.cells if cell.column in body.figure_columns]
        words = [t for t in over if kind_of(t) == "text" and not any(map(str.isdigit, t))]
        # One word throughout, such as "Closed", stands in for a record's figures.
        if len(words) > len(over) / 2 and len(set(words)) > 1:
            return True
    if line.kinds != ["text"] * lines.width:
        return False
    keys = max(body.named_labels, body.colon_labels, body.bold_labels)
    has_keys = keys >= KEYS and lines.width == 2 and not names_a_column(line.cells[1].text)
    figures = (body.kinds[c, "number"] + body.kinds[c, "numeric"] for c in columns)
    return not has_keys and len(body.lines) in figures


def _names_periods(line: Line, lines: Lines) -> bool:
    """Years with no label beside them, above the first amounts."""
    return not line.slots[0] and set(line.kinds) == {"year"} and line.place < lines.first_numbers


def _is_first_measure(line: Line, lines: Lines) -> bool:
    """A name and decimals in plain type, under a row that has named each of their columns."""
    above, (first, *others) = lines.near(line, -1), line.cells
    if above is None or first.column or line.is_emphasised or line.inherited or not others:
        return False
    uppers = [lines.grid.cell(above.at, cell.column) for cell in others]
    is_named = all(upper.text and upper.columns == 1 for upper in uppers)
    return is_named and all(_DECIMAL.match(cell.text) for cell in others)


def _is_amounts(line: Line) -> bool:
    """Whether most of a row's cells are amounts, each different."""
    numbers = {
        cell.text for cell, kind in zip(line.cells, line.kinds, strict=True) if kind == "number"
    }
    amounts = sum(sum(map(str.isdigit, text)) >= AMOUNT_DIGITS for text in numbers)
    return amounts > 1 and 2 * amounts >= len(line.cells)

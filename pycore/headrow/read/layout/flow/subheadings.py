"""Short lines between two tables, which name a section if the two prove to be one table."""

from collections.abc import Sequence
from itertools import pairwise

from ....model import PLAIN, Origin, Row
from ....text.captions import CONTINUED, is_annotation, numbering_of
from ....text.joining import word_count
from ..geometry import height, shared_width, turned
from ..paragraphs import Paragraph
from ..reading import PageTable

# A section and its first subsection, each of a few words.
_MOST_LINES = 2
_MOST_WORDS = 14
# With more than this many em of white between them, two tables of a page are two.
_MOST_WHITE = 6.0


def are_subheadings(lines: Sequence[Paragraph], table: PageTable) -> bool:
    return (
        len(lines) <= _MOST_LINES
        and all(_is_name(line) and shared_width(line, table) > 0 for line in lines)
        and all(above.top + above.size / 2 < below.top for above, below in pairwise(lines))
    )


def _is_name(line: Paragraph) -> bool:
    text = line.text
    is_apart = line.mark or is_annotation(text) or numbering_of(text) or CONTINUED.search(text)
    is_short = word_count(text) <= _MOST_WORDS and text[-1] not in ".。"
    return is_short and any(map(str.isalpha, text)) and not is_apart


def stands_close(table: PageTable, above: PageTable, lines: Sequence[Paragraph]) -> bool:
    white = table.top - above.bottom - sum(map(height, lines))
    is_under = table.top > above.top and shared_width(table, above) > 0
    return is_under and white < _MOST_WHITE * table.size


def row_of(line: Paragraph, id: int, table: PageTable, page: int) -> Row:
    """In the table's first column."""
    indent = max(round(2 * (line.left - table.column_texts[0][0]) / line.size) / 2, 0.0)
    is_centred = line.left - table.left > (table.right - line.right) / 2
    style = PLAIN._replace(bold=line.bold)
    style = style._replace(align="center") if is_centred else style._replace(indent=indent)
    origin = Origin(page, turned(line, table.turns))
    return Row(id, (line.text,), (style,), page=page, origins={0: origin})

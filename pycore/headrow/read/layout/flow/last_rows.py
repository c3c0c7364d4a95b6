"""A table's last records at the top of the next page, read with the help of its columns.

By themselves they are too few to be told from a running header above them and the notes below.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from ....model import Box, Cell, Grid, Marks, Message, Origin, Style
from ....text.captions import (
    CONTINUED,
    PAGE_LABEL,
    is_annotation,
    numbering_of,
    reprint_key,
    starts_like_note,
)
from ....text.joining import quoted, starts_midway
from ..geometry import Interval, around, height, shared_height, turned
from ..lines import Line, Phrase, is_wordy, lines_of
from ..paragraphs import Paragraph
from ..reading import Item, PageTable, Reading
from ..structure.text import text_of
from .fitting import Column, are_alike, column_of, columns_of, distance, holds_records

_MAY_BE_A_ROW = Message(
    "pdfMayBeRow",
    "Page {0} starts with “{1}”, which was left out. Check whether it is a row of this table.",
)

# In em. Rows have at most the first of white between them, and a cell's lines the second.
_ROW_GAP = 1.6
_LINE_GAP = 0.5
# A text this near to an edge or the centre of a column's texts is in line with them.
_IN_LINE = 0.4
# Sizes that differ by less than this share are the same.
_SAME_SIZE = 0.07
# A running header and a section's name may stand above the records.
_LINES_ABOVE = 3
# Fewer texts than this line up by chance, unless one is a figure.
_FEWEST_WORDS = 3
# Where the paper ran out, at most this share of a page's height is left at its ends.
_MARGIN = 0.2
# A line within this many em above a table goes with that one.
_TITLE_BLOCK = 3.0

_Record = list[Line]


def last_rows(table: PageTable, ending: Reading, starting: Reading, page: int) -> PageTable | None:
    """`table` ends one page. The next comes as it was read, as a record may pass for furniture."""
    known = columns_of(table.grid, table.column_texts, 1)
    is_cut = _is_cut(table, ending)
    records: list[_Record] = []
    for line in _candidates(table, ending, starting):
        gap = (line.top - records[-1][-1].bottom) / table.size if records else 0.0
        is_tight = bool(records) and gap < _LINE_GAP
        goes_on = is_tight and starts_midway(line.text) and not starts_midway(records[-1][0].text)
        if gap > _ROW_GAP:
            break
        if not goes_on and _is_record(line, known, is_cut=is_cut):
            records.append([line])
        elif is_tight and _wraps(line, records[-1][0]):
            records[-1].append(line)
        else:
            break
    return _table_of(records, table, page) if records else None


def left_out(
    table: PageTable, ending: Reading, starting: Reading, page: int, settled: Sequence[Item]
) -> Message | None:
    """About the next page's first line of several texts, if it starts where a column does."""
    lines = _candidates(table, ending, starting) if _is_cut(table, ending) else []
    line = lines[0] if lines else None
    if not line or line.right > table.right + table.size or _is_running_text(line):
        return None
    first = column_of((line.left, line.phrases[0].right), ())
    is_in_line = any(
        distance(first, column_of(place, ())) < _IN_LINE * table.size
        for place in table.column_texts
    )
    tables = (item for item in settled if isinstance(item, PageTable) and not item.is_short)
    if not is_in_line or any(one.top - line.bottom < _TITLE_BLOCK * line.size for one in tables):
        return None
    return _MAY_BE_A_ROW.about(page, quoted(line.text)).at(page, turned(line, table.turns))


def _is_running_text(line: Line) -> bool:
    is_marked = is_annotation(line.text) or numbering_of(line.text) or not line.text[0].isalnum()
    return bool(is_marked) or any(map(is_wordy, line.phrases))


def _is_cut(table: PageTable, reading: Reading) -> bool:
    return reading.box.bottom - table.bottom < _MARGIN * height(reading.box)


def _candidates(table: PageTable, ending: Reading, starting: Reading) -> list[Line]:
    """From the first line of several texts on, as long as they are in the table's type."""
    lines = [line for line in _top_lines(starting) if not _is_running(line, ending)]
    start = next((at for at, line in enumerate(lines) if len(line.phrases) > 1), None)
    if start is None or start > _LINES_ABOVE or any(_is_title(one, table) for one in lines[:start]):
        return []
    if lines[start].top - starting.box.top > _MARGIN * height(starting.box):
        return []
    return list(
        takewhile(lambda line: abs(line.size - table.size) < _SAME_SIZE * table.size, lines[start:])
    )


def _top_lines(reading: Reading) -> list[Line]:
    """Above the page's first table."""
    tables = (item for item in reading.items if isinstance(item, PageTable) and not item.is_short)
    end = min((table.top for table in tables), default=reading.box.bottom)
    paragraphs = (item for item in reading.items if isinstance(item, Paragraph))
    return lines_of(run for one in paragraphs if one.top < end for run in one.runs)


def _is_running(line: Line, other: Reading) -> bool:
    """Whether it numbers the page, or the other page has some of its words at that height."""
    level = [p for p in other.items if isinstance(p, Paragraph) and shared_height(p, line) > 0]
    there = "".join(reprint_key(paragraph.text) for paragraph in level)
    words = (reprint_key(p.text) for p in line.phrases if any(map(str.isalpha, p.text)))
    return bool(PAGE_LABEL.search(line.text)) or any(len(w) > 2 and w in there for w in words)


def _is_title(line: Line, table: PageTable) -> bool:
    stands_out = is_annotation(line.text) or line.size > (1 + 2 * _SAME_SIZE) * table.size
    return stands_out and not CONTINUED.search(line.text)


def _is_record(line: Line, known: Sequence[Column], *, is_cut: bool) -> bool:
    own = [column_of((phrase.left, phrase.right), [phrase.text]) for phrase in line.phrases]
    if len(own) < 2 or is_annotation(line.text):
        return False
    places = [min(range(len(known)), key=lambda at: distance(one, known[at])) for one in own]
    theirs = [known[at] for at in places]
    pairs = list(zip(own, theirs, strict=True))
    if (
        len(set(places)) == len(places)
        and all(_is_in_line(*pair, line.size) for pair in pairs)
        and are_alike(own, theirs)
    ):
        has_figure = any(a.has_figures and b.has_figures for a, b in pairs)
        is_full = len(own) >= max(_FEWEST_WORDS, len(known) - 1)
        return (has_figure and (is_cut or is_full)) or (is_cut and is_full)
    return is_cut and holds_records(own, known)


def _is_in_line(text: Column, column: Column, em: float) -> bool:
    is_within = column.place[0] <= text.place[0] and text.place[1] <= column.place[1]
    return is_within or distance(text, column) < _IN_LINE * em


def _wraps(line: Line, first: Line) -> bool:
    """Whether each of its texts stands under one of the record's, and is no remark or heading."""
    if is_annotation(line.text) or starts_like_note(line.text) or CONTINUED.search(line.text):
        return False
    for phrase in line.phrases:
        above = [p for p in first.phrases if p.left < phrase.right and phrase.left < p.right]
        if len(above) != 1 or above[0].bold != phrase.bold or not _has_words(above[0]):
            return False
    is_label = len(line.phrases) == 1 and line.left < first.phrases[0].right
    return not is_label or starts_midway(line.text)


def _has_words(phrase: Phrase) -> bool:
    return any(map(str.isalpha, phrase.text))


def _table_of(records: Sequence[_Record], table: PageTable, page: int) -> PageTable:
    """With columns of its own, which assembly places in the table's."""
    phrases = [phrase for record in records for line in record for phrase in line.phrases]
    texts, box = _stretches(phrases), around(phrases)
    edges = (box.left, *((a[1] + b[0]) / 2 for a, b in pairwise(texts)), box.right)
    cells = (
        cell
        for row, record in enumerate(records)
        for cell in _cells(row, record, edges, page, table.turns)
    )
    return PageTable(
        *box,
        turns=table.turns,
        grid=Grid.from_cells(cells),
        column_edges=edges,
        column_texts=tuple(texts),
        open_below=(),
        row_edges=(),
        alignments={},
        size=table.size,
        ruled=False,
        is_short=False,
        legible=all(run.legible for phrase in phrases for run in phrase.runs),
    )


def _stretches(phrases: Sequence[Phrase]) -> list[Interval]:
    found: list[Interval] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.left):
        if found and phrase.left < found[-1][1]:
            found[-1] = found[-1][0], max(found[-1][1], phrase.right)
        else:
            found.append((phrase.left, phrase.right))
    return found


def _cells(
    row: int, record: _Record, edges: Sequence[float], page: int, turns: int
) -> Iterator[Cell]:
    columns: list[list[Phrase]] = [[] for _ in edges[1:]]
    for phrase in (phrase for line in record for phrase in line.phrases):
        columns[bisect_right(edges, phrase.left, hi=len(columns)) - 1].append(phrase)
    for at, phrases in enumerate(columns):
        runs = [run for phrase in phrases for run in phrase.runs]
        text, notes = text_of(runs) if runs else ("", ())
        box = Box(edges[at], record[0].top, edges[at + 1], record[-1].bottom)
        style = Style(bold=bool(phrases) and all(phrase.bold for phrase in phrases))
        origin = Origin(page, turned(box, turns))
        yield Cell(row, at, text, style=style, marks=Marks(notes), origin=origin)

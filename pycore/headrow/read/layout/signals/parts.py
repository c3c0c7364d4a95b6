"""What a laid out area is like as a whole, and whether that is what a table is like."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, pairwise

from ....learned import Signals
from ....model import Box
from ....text.captions import CAPTION, FIGURE_CAPTION, PAGE_LABEL
from ..charts import Curves, chart_signals
from ..geometry import area, around, centre, height, middle, padded, width
from ..lines import Line, is_wordy
from ..rules import SNAP, Ruling
from ..structure.layout import Layout
from ..structure.spans import PlacedCell
from . import ABSENT, flush_share, share, typical
from .texts import wording_of

Cells = Sequence[PlacedCell]  # those of one row that have text

# So many rows at each end stand for a long table.
_SAMPLED = 10

_SECTION_NUMBER = re.compile(r"(?:\d+|[A-Z])(?:\.\d+)*\.?|[\[(]?\w{1,3}[\])]|§+")
_PAGE_NUMBER = re.compile(r"\d{1,4}|[ivxl]{1,6}")
_MATHS = re.compile(r"[=∑∏∫√∂∈\U0001d400-\U0001d7ff]")
# A postcode before its town or after its state, or a telephone number.
_CONTACT = re.compile(r"^\d{4,5} [A-Z]|\b[A-Z]{2} \d{5}\b|〒|(?i:\b(?:tel|fax|phone)\b)|電話|전화")


class Part:
    """An area that may be a table, a piece of one, or several."""

    def __init__(self, layout: Layout, *, framed: bool) -> None:
        self.layout, self.framed, self.box = layout, framed, layout.box
        self.rows: list[Cells] = [
            sorted(row, key=lambda cell: cell.column)
            for _, row in groupby(layout.filled, lambda cell: cell.row)
        ]
        self.split = [cells for cells in self.rows if len(cells) > 1]
        self.sample = self.rows[:_SAMPLED] + self.rows[_SAMPLED:][-_SAMPLED:]
        self.em = typical([cell.phrases[0].size for cells in self.sample for cell in cells])
        self.count = len(layout.columns) - 1

    @cached_property
    def names(self) -> list[PlacedCell]:
        return [cell for cells in self.sample for cell in cells if cell.row < self.layout.header]

    @cached_property
    def head(self) -> Cells:
        """The names, or else a first row that only its weight sets off, such as one of dates."""
        is_bold = all(cell.phrases[0].bold for cell in self.rows[0])
        return self.names or (self.rows[0] if is_bold and self.signals["bold_body"] < 0.5 else ())

    @cached_property
    def body(self) -> dict[int, list[PlacedCell]]:
        """The sampled cells that lie in one column, by that column."""
        columns: dict[int, list[PlacedCell]] = {}
        for cell in (cell for cells in self.sample if len(cells) > 1 for cell in cells):
            if cell.row >= self.layout.header and cell.column == cell.last_column:
                columns.setdefault(cell.column, []).append(cell)
        return columns

    @cached_property
    def numeric(self) -> dict[int, float]:
        return {
            at: share([wording_of(cell.text).numeric for cell in cells])
            for at, cells in self.body.items()
        }

    @cached_property
    def shapes(self) -> dict[int, Counter[str]]:
        return {
            at: Counter(wording_of(cell.text).shape for cell in cells)
            for at, cells in self.body.items()
        }

    @cached_property
    def row_gap(self) -> float:
        """The usual white space between two rows."""
        boxes = [around(p for cell in row for p in cell.phrases) for row in self.rows[:_SAMPLED]]
        return typical([(b.top - a.bottom) / self.em for a, b in pairwise(boxes)] or [0])

    @cached_property
    def signals(self) -> Signals:
        layout, em, box = self.layout, self.em, self.box
        cells = [cell for row in self.sample for cell in row]
        words = [wording_of(cell.text) for cell in cells]
        body = [cell for column in self.body.values() for cell in column]
        across = [edge.drawn_length() > width(box) / 2 for edge in layout.rows]
        return {
            "framed": self.framed,
            "ruled": layout.ruled,
            "rows": len(self.rows),
            "split_rows": len(self.split),
            "split_share": len(self.split) / len(self.rows),
            "columns": self.count,
            "filled": sum(map(len, self.rows)) / len(layout.cells),
            "header": layout.header,
            "body_rows": len([row for row in self.split if row[0].row >= layout.header]),
            "named": len({cell.column for cell in self.names}) / self.count,
            "bold_names": share([cell.phrases[0].bold for cell in self.names]),
            "bold_body": share([cell.phrases[0].bold for cell in body]),
            "values": share([one.value for one in words]),
            "numeric": share([one.numeric for one in words]),
            "labelled": share([one.labelled for one in words]),
            "words": share([one.words for one in words]),
            "lines_a_cell": share([len(cell.phrases) for cell in cells]),
            "numeric_columns": share([one > 0.5 for one in self.numeric.values()]),
            "row_rules": share(across[1:-1]),
            "ruled_above": across[0],
            "ruled_below": across[-1],
            "width": width(box) / em,
            "height": height(box) / em,
        }


def table_signals(
    part: Part, page: Box, ruling: Ruling, curves: Curves, near: Sequence[Line]
) -> Signals:
    """`near` are the lines just above and below it."""
    box, em, rows = part.box, part.em, [cells for cells in part.sample if len(cells) > 1]
    cells = [cell for row in part.sample for cell in row]
    phrases = [phrase for cell in cells for phrase in cell.phrases]
    words = [wording_of(phrase.text) for phrase in phrases]
    firsts, lasts = [row[0].text for row in rows], [row[-1].text for row in rows]
    pages = [int(text) for text in lasts if _PAGE_NUMBER.fullmatch(text) and text.isdecimal()]
    patterns = Counter(tuple(cell.column for cell in row) for row in rows)
    columns = [column for column in part.body.values() if len(column) > 1]
    above = [line for line in near if line.top < box.top]
    below = near[len(above) :]
    drawn = sorted((cell.phrases[0].runs[0].order, cell.column) for cell in cells)
    gaps = [(b.phrases[0].left - a.phrases[0].right) / em for r in rows for a, b in pairwise(r)]
    return {
        **part.signals,
        **chart_signals(part.layout, curves),
        "from_top": (box.bottom - page.top) / height(page),
        "from_bottom": (page.bottom - box.top) / height(page),
        "page_width": width(box) / width(page),
        "ink": sum(map(area, phrases)) / max(area(box), 1) * len(part.rows) / len(part.sample),
        "one_size": share([abs(phrase.size - em) < em / 20 for phrase in phrases]),
        "turned": share([phrase.runs[0].turns > 0 for phrase in phrases]),
        "wordy": share(map(is_wordy, phrases)),
        "wordy_rows": share([all(any(map(is_wordy, c.phrases)) for c in row) for row in rows]),
        "midway": share([one.midway for one in words]),
        "items": share([one.item or one.marker for one in words]),
        "short_texts": share([len(phrase.text) < 3 for phrase in phrases]),
        "addresses": share(["@" in p.text or "www." in p.text or "+" in p.text for p in phrases]),
        "page_label": any(PAGE_LABEL.search(phrase.text) for phrase in phrases),
        "spanning": share([cell.column < cell.last_column for cell in cells]),
        "tall_cells": share([cell.row < cell.last_row for cell in cells]),
        "one_pattern": max(patterns.values(), default=0) / max(len(rows), 1),
        "level_rows": share([_spread(map(_top, row)) < em / 4 for row in rows]),
        "one_shape": share([max(s.values()) / s.total() for s in part.shapes.values()]),
        "flush": share([_flush(column, em) for column in columns]),
        "first.markers": share([wording_of(text).marker for text in firsts]),
        "first.numbers": share([bool(_SECTION_NUMBER.fullmatch(text)) for text in firsts]),
        "first.colons": share([wording_of(text).colon for text in firsts]),
        "first.same": max(Counter(firsts).values(), default=0) / max(len(rows), 1),
        "first.length": share(map(len, firsts)),
        "last.pages": share([bool(_PAGE_NUMBER.fullmatch(text)) for text in lasts]),
        "last.rising": pages == sorted(pages) if len(pages) > 2 else ABSENT,
        "last.values": share([wording_of(text).value for text in lasts]),
        "caption": any(CAPTION.match(line.text) for line in near),
        "figure_caption": any(FIGURE_CAPTION.match(line.text) for line in near),
        "gap_above": (box.top - above[-1].bottom) / em if above else ABSENT,
        "gap_below": (below[0].top - box.bottom) / em if below else ABSENT,
        "amid_text": sum([_has_same_sides(line, box) for line in (*above[-1:], *below[:1])]),
        "widest_gap": max(gaps, default=ABSENT),
        "drawn_across": share([a != b for (_, a), (_, b) in pairwise(drawn)]),
        "largest": max(phrase.size for phrase in phrases) / em,
        "formulas": share([bool(_MATHS.search(phrase.text)) for phrase in phrases]),
        "contacts": share([bool(_CONTACT.search(phrase.text)) for phrase in phrases]),
        "own_figure_caption": any(FIGURE_CAPTION.match(phrase.text) for phrase in phrases),
        "curves_near": len(curves.inside(padded(box, 3 * em))),
        "stray_rules": _stray_rules(part.layout, ruling) / len(part.rows),
    }


def _has_same_sides(line: Line, box: Box) -> bool:
    return max(abs(line.left - box.left), abs(line.right - box.right)) < line.size / 2


def _stray_rules(layout: Layout, ruling: Ruling) -> int:
    """Those that are no edge of a row or a column, as in a drawing."""
    both = (ruling.level_in(layout.box), layout.rows), (ruling.plumb_in(layout.box), layout.columns)
    count = 0
    for rules, edges in both:
        ends = [edge.high + SNAP for edge in edges[:-1]]
        count += sum([rule.top < edges[bisect_left(ends, rule.top)].low - SNAP for rule in rules])
    return count


def _top(cell: PlacedCell) -> float:
    return min(map(middle, cell.phrases))


def _spread(places: Iterable[float]) -> float:
    known = list(places)
    return max(known) - min(known)


def _flush(column: Cells, em: float) -> float:
    boxes = [around(cell.phrases) for cell in column]
    sides = [b.left for b in boxes], [b.right for b in boxes], list(map(centre, boxes))
    return max(flush_share(side, em) for side in sides)

"""What a body cell's text is, or mentions: figures from the value parser, and entities."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from datetime import date

from ...model import Column, Table
from ...records.turning import runs_down
from ...text.cldr import is_place
from ...text.kinds import kind_of
from ...text.mentions import mentions
from .cells import Placed
from .document import Located
from .entities import EntityType, entities, mostly_places, named_by
from .pairs import Pair

Attribute = tuple[str, Located]

_YEAR_HEADER = re.compile(r"\b(?:years?|jahr|année|año|ano|anno|год)$|年度?$|연도$|년도?$", re.I)
# Enough of a column to see whether it lists places.
_SAMPLE_ROWS = 100


class Attributes:
    """Finds them for the cells of one table."""

    def __init__(self, table: Table, pairs: Sequence[Pair]) -> None:
        self._language = table.context.language
        self._positions = {row.source: at for at, row in enumerate(table.rows)}
        self._columns = {column.source: column for column in table.columns}
        self._totals = {row.source for row in table.rows if row.role == "total"}
        self._of_places = {
            column.source
            for column in table.columns
            if column.type == "text" and mostly_places(column.texts[:_SAMPLE_ROWS])
        }
        self._row_labels = table.columns[0].texts if table.columns and runs_down(table) else None
        self._pairs: dict[str, list[Pair]] = {}
        for pair in pairs:
            self._pairs.setdefault(pair.value_cell.id, []).append(pair)

    def of(self, placed: Placed) -> list[Attribute]:
        column, at = self._columns[placed.cell.column], self._positions.get(placed.cell.row)
        content = placed.content
        if at is None or not content.text:
            return []
        pairs = self._pairs.get(placed.id, ())
        header = self._row_labels[at] if self._row_labels else "".join(column.path[-1:])
        if type := _typed_as(column, at, pairs[0].key.text if pairs else header):
            return [(type, content)]
        if pairs:
            return [a for pair in pairs for a in self._in(pair.value, named_by(pair.key.text))]
        expected = None if placed.cell.row in self._totals else named_by(header)
        if not expected and column.source in self._of_places and is_place(content.text):
            return [("Location", content)]
        return self._in(content, expected)

    def _in(self, content: Located, expected: EntityType | None) -> list[Attribute]:
        named = entities(content.text, expected)
        ends = [entity.end for entity in named]
        found: list[tuple[str, int, int]] = list(named)
        for kind, begin, end in mentions(content.text, self._language):
            # A house's number is part of its address, and the 3 of 3M part of a name.
            following = bisect_right(ends, begin)
            if following == len(named) or end <= named[following].begin:
                found.append((kind, begin, end))
        found.sort(key=lambda each: each[1])
        return [(type, content.part(begin, end)) for type, begin, end in found]


def _typed_as(column: Column, at: int, header: str) -> str | None:
    value, look = column.values[at], column.looks[at]
    if isinstance(value, date):
        return "DateTime"
    if value is None or isinstance(value, str) or (look and look.suffix):
        return None
    if look and (look.percent or look.currency):
        return "Percentage" if look.percent else "Currency"
    is_year = len(column.texts[at]) == len("2000") and kind_of(column.texts[at]) == "year"
    return "DateTime" if is_year and _YEAR_HEADER.search(header) else "Number"

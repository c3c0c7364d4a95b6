"""Keys and their values: in cells side by side, or both in one cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...model import Table
from ...records.turning import runs_down
from ...text.kinds import kind_of
from .cells import Placed
from .document import Located

# A key is a few words that end in a letter, so `12:30` and a sentence with a colon have none.
_KEY = r"[^\W\d_][^:：\n]{0,39}?(?:(?<=[^\W\d_])|(?<=[.#)]))"
_KEY_ALONE = re.compile(rf"{_KEY} ?[:：]")
_KEY_AND_VALUE = re.compile(rf"^({_KEY}) ?(?:： ?|: +|:(?=[$€£¥₩\d]))(\S.*)$", re.MULTILINE)
# What stands over the values of a table that has one attribute to a row.
_VALUE_HEADERS = re.compile(
    r"values?|details?|wert|valeur|valor|valore|waarde|значение|값|내용|值|値|內容|内容",
    re.IGNORECASE,
)


class Pair(NamedTuple):
    key_cell: Placed
    key: Located
    value_cell: Placed
    value: Located

    def fields(self) -> dict[str, object]:
        return {
            "key": {"cell_id": self.key_cell.id, **self.key.fields()},
            "value": [{"cell_id": self.value_cell.id, **self.value.fields()}],
        }


def pairs_in(table: Table, cells: Sequence[Placed]) -> list[Pair]:
    """In the order of their keys."""
    rows = {row.source for row in table.rows}
    body = [placed for placed in cells if placed.cell.text and placed.cell.row in rows]
    return sorted([*_side_by_side(table, body), *_in_one_cell(body)], key=lambda p: p.key.begin)


def _side_by_side(table: Table, body: Sequence[Placed]) -> Iterator[Pair]:
    key_column = table.columns[0].source if _lists_attributes(table) else None
    for left, right in pairwise(body):
        is_key = left.cell.column == key_column or (
            left.cell.text.endswith((":", "：")) and _KEY_ALONE.fullmatch(left.cell.text)
        )
        if (
            is_key
            and (left.rows[0], left.columns.stop) == (right.rows[0], right.columns.start)
            and not _KEY_ALONE.fullmatch(right.cell.text)
            and not _KEY_AND_VALUE.match(left.cell.text)
        ):
            key = left.content.part(0, len(left.cell.text.rstrip(" :：")))
            yield Pair(left, key, right, right.content)


def _lists_attributes(table: Table) -> bool:
    return len(table.columns) == 2 and (
        runs_down(table) or bool(_VALUE_HEADERS.fullmatch(table.columns[1].name))
    )


def _in_one_cell(body: Sequence[Placed]) -> Iterator[Pair]:
    """A title such as "Alien: Covenant" has the same form, so one alone among words is no pair."""
    found = [
        (placed, matches)
        for placed in body
        if (":" in placed.cell.text or "：" in placed.cell.text)
        and (matches := list(_KEY_AND_VALUE.finditer(placed.cell.text)))
    ]
    with_pairs = Counter(placed.cell.column for placed, _ in found)
    in_column = Counter(placed.cell.column for placed in body)
    for placed, matches in found:
        is_usual = 2 * with_pairs[placed.cell.column] > in_column[placed.cell.column]
        if is_usual or len(matches) > 1 or kind_of(matches[0][2]) != "text":
            for match in matches:
                key, value = (placed.content.part(*match.span(group)) for group in (1, 2))
                yield Pair(placed, key, placed, value)

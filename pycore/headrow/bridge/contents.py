"""A few words for each of a document's tables, since many in a filing stand under one heading."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ..export.names import one_line, table_name
from ..model import Table

_SHOWN = 90  # characters: two lines of the list
_SEEN_AT_A_GLANCE = 45
_MOST_TEXTS = 8


def contents_of(tables: Sequence[Table]) -> list[str]:
    """The first description that no other table of the same name has."""
    options = [[(table_name(one), text) for text in _descriptions(one)] for one in tables]
    seen = Counter((name, text[:_SEEN_AT_A_GLANCE]) for own in options for name, text in own)
    return [
        min(own, key=lambda one: seen[one[0], one[1][:_SEEN_AT_A_GLANCE]] > 1, default=("", ""))[1]
        for own in options
    ]


def _descriptions(table: Table) -> list[str]:
    """The names of its rows and of its columns, the sentence before it, and its first row."""
    first = [column for column in table.columns[:1] if column.type == "text"]
    labels = [text for column in first for text in column.texts[:_MOST_TEXTS]]
    sections = [name for row in table.rows[:1] for name in row.section]
    names = [column.name for column in table.columns[:_MOST_TEXTS] if column.path]
    lead = [text.rpartition(". ")[2] for text in table.context.before[-1:]]
    row = [text for column in table.columns[:_MOST_TEXTS] for text in column.texts[:1]]
    described = map(_listed, ([*sections, *labels], names, lead, row))
    return list(dict.fromkeys(filter(None, described)))


def _listed(texts: Iterable[str]) -> str:
    short = (one_line(text[:_SHOWN]).rstrip(":：") for text in texts)
    return ", ".join(dict.fromkeys(filter(None, short)))[:_SHOWN]

"""A definition list's items: each term with its values, or a record where the terms repeat."""

from collections.abc import Sequence
from itertools import groupby

from .items import Entry
from .parts import Part
from .repeated import rows_of_items
from .rows import Rows, Slot


def rows_of_terms(children: Sequence[Part]) -> Rows | None:
    runs = [list(run) for _, run in groupby(children, lambda child: child.tag == "dt")]
    runs = runs[1:] if runs and runs[0][0].tag != "dt" else runs
    pairs = list(zip(runs[::2], [*runs[1::2], []], strict=False))
    terms = [Part.around(term, {}) for term, _ in pairs]
    whole = range(len(children))
    if not pairs or 2 * len({term.text for term in terms}) > len(pairs):
        rows = [[Slot(Part.around(side, {})) for side in pair] for pair in pairs]
        return Rows([], rows, whole, has_terms=True)
    records: list[list[Part]] = []
    for term, (written, values) in zip(terms, pairs, strict=True):
        if term.text == terms[0].text:
            records.append([])
        records[-1] += written + values
    found = rows_of_items([Entry(Part.around(each, {}), 0, True) for each in records], None)
    return found and found._replace(children=whole)

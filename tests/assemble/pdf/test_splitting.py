"""What the user splits off a joined table."""

import pytest

from headrow.document import tables_of
from tests.pdfs import Pdf, fragments_in

NAMES = ["Berth", "Boats", "Fees"]
PAGEFUL = 31


def berths(first, count):
    return [[f"Quay {n}", str(n * 2), f"{n}.50"] for n in range(first, first + count)]


@pytest.mark.parametrize("repeated", [[], [NAMES]])
def test_both_parts_have_the_header_title_and_unit_and_their_own_pages(repeated):
    pdf = Pdf().text("Table 1. Harbour dues", bold=True).text("(in thousands)")
    pdf.table([NAMES, *berths(1, PAGEFUL)]).page()
    pdf.table([*repeated, *berths(40, PAGEFUL + 2)], header=len(repeated)).page()
    fragments = fragments_in(pdf.table([*repeated, *berths(80, 3)], header=len(repeated)))
    [whole] = tables_of(fragments)
    first, second = tables_of(fragments, {fragments[1].key: False})

    assert whole.unit == "(in thousands)"
    for part in (first, second):
        assert [column.name for column in part.columns] == NAMES
        assert (part.title, part.unit) == (whole.title, whole.unit)
    assert [*first.columns[0].texts, *second.columns[0].texts] == list(whole.columns[0].texts)
    assert [{row.page for row in part.grid.rows} for part in (first, second)] == [{1}, {2, 3}]


def test_a_table_that_was_apart_anyway_keeps_its_own_header():
    others = ["Ship", "Flag"]
    pdf = Pdf().table([NAMES, *berths(1, 3)]).page()
    fragments = fragments_in(pdf.table([others, ["Ada", "Malta"], ["Bea", "Chile"]]))
    second = tables_of(fragments, {fragments[1].key: False})[1]

    assert [column.name for column in second.columns] == others


def test_a_merged_cell_that_is_cut_has_its_text_in_both_parts():
    def harbour(name, first, count):
        return [["^" if at else name, *row] for at, row in enumerate(berths(first, count))]

    pdf = Pdf().table([["Port", *NAMES], *harbour("Oslo", 1, 3), *harbour("Riga", 4, PAGEFUL - 1)])
    pdf.page().table([*harbour("", 40, 2), *harbour("Kobe", 50, 2)], header=0)
    fragments = fragments_in(pdf)
    second = tables_of(fragments, {fragments[1].key: False})[1]

    assert second.columns[0].values == ["Riga", "Riga", "Kobe", "Kobe"]

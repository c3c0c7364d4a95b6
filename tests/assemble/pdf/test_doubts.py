import pytest

from headrow.assemble.pdf import assemble_pdf
from headrow.model import Overrides
from headrow.read.layout import reasons
from headrow.understand import understand
from tests.pdfs import STYLES, Pdf, fragments_in, grids_in

HEADER = ["Port", "Ships", "Tonnes"]
BODY = [["Bergen", "1,204", "88.5"], ["Cork", "310", "9.1"], ["Gdansk", "52", "12.0"]]


def warnings_of(pdf, **overrides):
    return understand(grids_in(pdf)[0], Overrides(**overrides)).warnings


@pytest.mark.parametrize("style", STYLES)
def test_a_clean_table_carries_no_warning(style):
    assert warnings_of(Pdf().prose().table([HEADER, *BODY], style=style).prose()) == []


def test_the_closest_verdict_of_a_kind_is_a_warning_that_leads_to_its_place():
    (fragment,) = fragments_in(Pdf().page().table([HEADER, *BODY]))
    boxes = [fragment.grid.cell(row, 0).origin.box for row in (1, 2, 3)]
    inner = [box._replace(top=box.top + 4, bottom=box.bottom - 4) for box in boxes]
    verdicts = [reasons.NEW_ROW.at(2, *pair) for pair in zip(inner, (0.99, 0.55, 0.7), strict=True)]
    (table,) = assemble_pdf([fragment._replace(reasons=tuple(verdicts))])
    (warning,) = table.grid.context.warnings
    assert (warning.key, warning.details) == ("pdfDoubtRow", ("2", "Cork"))
    assert (warning.place.page, warning.place.box) == (2, inner[1])


def test_rows_with_no_header_after_some_text_may_be_more_of_the_table():
    pdf = Pdf().table([HEADER, *BODY]).prose().table(BODY, header=0)
    assert [(one.key, one.details) for one in warnings_of(pdf)] == [
        ("pdfDoubtRest", ("1", "Bergen"))
    ]


def test_a_column_with_no_name_is_pointed_out():
    (warning,) = warnings_of(Pdf().table([["Port", "Ships", ""], *BODY]))
    assert (warning.key, warning.details) == ("doubtNoName", ("1", "Ships"))
    assert round(warning.place.box.left) == 372


def test_a_missing_header_is_pointed_out():
    assert [one.key for one in warnings_of(Pdf().table(BODY, header=0))] == ["doubtNoHeader"]

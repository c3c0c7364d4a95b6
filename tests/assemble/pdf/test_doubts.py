import pytest

from headrow.assemble.pdf import assemble_pdf
from headrow.model import Overrides
from headrow.read.layout import reasons
from headrow.understand import understand
from tests.pdfs import BOOK, STYLES, Pdf, fragments_in, grids_in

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
    (sound,) = assemble_pdf([fragment._replace(reasons=tuple(verdicts))])
    assert not sound.grid.context.warnings
    (table,) = assemble_pdf([fragment._replace(reasons=tuple(verdicts), soundness=0.4)])
    (warning,) = table.grid.context.warnings
    assert (warning.key, warning.details) == ("pdfDoubtRow", ("2", "Cork"))
    assert (warning.place.page, warning.place.box) == (2, inner[1])


def test_an_irregular_table_is_doubted_though_no_verdict_was_close():
    (fragment,) = fragments_in(Pdf().table([HEADER, *BODY]))
    (table,) = assemble_pdf([fragment._replace(reasons=(), soundness=0.4)])
    (warning,) = table.grid.context.warnings
    assert (warning.key, warning.details) == ("pdfDoubtIrregular", ("1", "Port"))


def test_a_doubt_about_a_repeated_header_is_no_warning():
    first, second = fragments_in(Pdf().table([HEADER, *BODY]).page().table([HEADER, *BODY]))
    doubt = reasons.HEADER.at(2, second.box, 0.6)
    (table,) = assemble_pdf([first, second._replace(reasons=(doubt,), soundness=0.4)])
    assert not table.grid.context.warnings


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


def test_text_within_the_table_that_is_in_no_cell_is_pointed_out():
    rows = [[*row, "Note" if row is HEADER else "Open"] for row in (HEADER, *BODY)]
    pdf = Pdf().table(rows, [100, 100, 100, 120], BOOK)
    pdf.canvas.translate(480, pdf.height - 132)
    pdf.canvas.rotate(90)
    pdf.canvas.drawString(0, 0, "est.")
    (grid,) = grids_in(pdf)
    (warning,) = grid.context.warnings
    assert "est." not in "".join(cell.text for cell in grid.cells())
    assert (warning.key, round(warning.place.box.bottom)) == ("pdfDoubtLeftOut", 132)


def test_labels_again_at_the_right_need_no_name():
    assert warnings_of(Pdf().table([[*HEADER, ""], *([*row, row[0]] for row in BODY)])) == []


@pytest.mark.parametrize(("name", "keys"), [("Traffic", []), ("Ships Tonnes", ["doubtSameName"])])
def test_a_name_over_two_full_columns_is_doubted_if_it_may_be_two(name, keys):
    assert [one.key for one in warnings_of(Pdf().table([["Port", name, "<"], *BODY]))] == keys


def test_two_figures_in_a_cell_are_pointed_out():
    (warning,) = warnings_of(Pdf().table([HEADER, *BODY, ["Riga", "", "$4.50 10%"]]))
    assert (warning.key, warning.details) == ("doubtFusedFigures", ("1", "$4.50 10%"))


@pytest.mark.parametrize(("at", "keys"), [(0, []), (1, ["doubtSaysTotal"])])
def test_a_row_that_calls_itself_a_total_is_doubted_under_others(at, keys):
    rows = [HEADER, *BODY[:at], ["Total berths", "7,150", "95.5"], *BODY[at:]]
    assert [one.key for one in warnings_of(Pdf().table(rows))] == keys


def test_a_row_smaller_than_those_above_is_not_doubted_as_their_total():
    rows = [HEADER, *BODY[:2], ["Total berths", "7", "0.5"], *BODY[2:]]
    assert warnings_of(Pdf().table(rows)) == []


def test_a_subtotal_may_be_smaller_than_the_total_before_it():
    first = [["Bergen", "5,204", "79.5"], ["Cork", "3,310", "20.5"], ["Total", "8,514", "100.0"]]
    second = [["Oban", "120", "4.5"], ["Total inland", "170", "6.5"], ["Wick", "75", "2.5"]]
    assert [one.key for one in warnings_of(Pdf().table([HEADER, *first, *second]))] == [
        "doubtSaysTotal"
    ]


def test_a_count_and_its_share_may_have_one_name():
    rows = [["Port", "Ships in", "<"], ["Bergen", "1,204", "79.5%"], ["Cork", "310", "20.5%"]]
    assert warnings_of(Pdf().table(rows)) == []


@pytest.mark.parametrize("name", ["Inland, subtotal", "Grand total berths"])
def test_the_word_for_a_total_is_doubted_at_either_end_of_a_name(name):
    rows = [HEADER, BODY[0], [name, "7,150", "95.5"], *BODY[1:]]
    assert [one.key for one in warnings_of(Pdf().table(rows))] == ["doubtSaysTotal"]

from contextlib import closing

import pytest

from headrow import limits
from headrow.model import Box, HeadrowError, LimitError
from headrow.read.pdf import PdfReader, Region, read_pdf
from tests.pdfs import NONE, Pdf, fragments_in, rows_of

ROWS = [["Port", "Ships"], ["Bergen", "12"], ["Cork", "5"]]


def refusal(data, **options):
    with pytest.raises(HeadrowError) as caught:
        read_pdf(data, "test.pdf", **options)
    return caught.value.message.key


def scanned(pdf):
    pdf.canvas.saveState()
    pdf.canvas.scale(pdf.width, pdf.height)
    pdf.canvas.addLiteral("BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI")
    pdf.canvas.restoreState()
    return pdf


def test_a_protected_file_asks_for_its_password_and_opens_with_it():
    data = Pdf(encrypt="tide").table(ROWS).data()
    assert refusal(data) == "pdfPasswordNeeded"
    assert refusal(data, password="ebb") == "pdfPasswordWrong"
    assert rows_of(read_pdf(data, "test.pdf", password="tide")[0].grid) == ROWS


@pytest.mark.parametrize("length", [0, 9, 600])
def test_a_file_cut_short_is_damaged(length):
    assert refusal(Pdf().table(ROWS).data()[:length]) == "pdfDamaged"


@pytest.mark.parametrize(
    ("limit", "key"), [("PDF_BYTES", "limitPdfBytes"), ("PDF_PAGES", "limitPdfPages")]
)
def test_a_file_past_a_limit_is_refused_on_opening(monkeypatch, limit, key):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(LimitError) as caught:
        PdfReader(Pdf().table(ROWS).page().table(ROWS).data(), "test.pdf")
    assert caught.value.message.key == key


@pytest.fixture
def no_models(monkeypatch, tmp_path):
    monkeypatch.setenv("HEADROW_OCR_MODELS", str(tmp_path))


def test_a_scan_is_taken_for_one_even_with_a_stamp_on_it(no_models):
    assert refusal(scanned(Pdf()).text("Received 3 May").data()) == "modelsNotInFolder"


def test_pages_that_were_not_recognised_are_listed_with_the_tables(no_models):
    pdf = Pdf().table(ROWS).page()
    scanned(scanned(pdf).page()).page().prose().page()
    (fragment,) = read_pdf(scanned(pdf).data(), "test.pdf")
    (warning,) = fragment.grid.context.warnings
    assert (warning.key, warning.details[0]) == ("pdfPagesUnread", "2–3, 5")


def test_chosen_pages_keep_their_numbers_keys_and_row_ids():
    data = Pdf().table(ROWS).page().table(ROWS).data()
    told = []
    both = read_pdf(data, "test.pdf", progress=lambda *step: told.append(step))
    (second,) = read_pdf(data, "test.pdf", pages=[2])
    assert told == [(1, 2), (2, 2)]
    assert (second.key, second.page, second.grid.rows) == (both[1].key, 2, both[1].grid.rows)
    assert len({row.id for fragment in both for row in fragment.grid.rows}) == 6
    assert refusal(data, pages=[3]) == "pdfNoSuchPage"


def test_a_drawn_region_is_read_as_a_table_though_none_was_found():
    rows = [["1.", "Papers"], ["2.", "Cargo"]]
    data = Pdf().table(rows, [60, 100], NONE, header=0).prose().data()
    with closing(PdfReader(data, "test.pdf")) as reader:
        assert reader.fragments() == []
        (fragment,) = reader.fragments(regions=[Region(1, Box(60, 60, 300, 112))])
    assert rows_of(fragment.grid) == rows


def test_a_drawn_region_takes_the_place_of_the_table_found_there():
    fragments = fragments_in(Pdf().table(ROWS), regions=[Region(1, Box(60, 60, 540, 140))])
    assert [rows_of(fragment.grid) for fragment in fragments] == [ROWS]


def test_a_region_without_text_is_no_table():
    assert fragments_in(Pdf().prose(), regions=[Region(1, Box(0, 500, 100, 600))]) == []


def test_a_fragment_knows_its_place_and_its_document():
    (fragment,) = fragments_in(Pdf(lang="nb-NO").table(ROWS, [100, 50]))
    assert fragment.box == pytest.approx((72, 72, 222, 132), abs=0.1)
    assert fragment.column_edges == pytest.approx((72, 172, 222), abs=0.1)
    context = fragment.grid.context
    assert (context.source, context.language, context.markup.kind) == ("test.pdf", "nb-NO", "pdf")


def test_a_page_is_drawn_whole_after_it_was_read():
    pdf = Pdf((200, 100)).put("Port", 100, 10, size=40).put(" ", 0, 0)
    pdf.canvas.setFillColorRGB(1, 0, 0)
    pdf.canvas.rect(0, 90, 10, 10, stroke=0, fill=1)
    with closing(PdfReader(pdf.data(), "test.pdf")) as reader:
        before = reader.render(1, 400)
        reader.read_page(1)
        assert reader.render(1, 400) == before
        assert reader.page_size(1) == (200, 100)
    assert (before.width, before.height, len(before.rgba)) == (400, 200, 400 * 200 * 4)
    assert (before.rgba[:4], before.rgba[-4:]) == (b"\xff\0\0\xff", b"\xff\xff\xff\xff")


def test_the_rest_of_a_table_that_a_region_cuts_is_a_table_of_its_own():
    rest = [["Split", "7"], ["Riga", "9"]]
    fragments = fragments_in(Pdf().table(ROWS + rest), regions=[Region(1, Box(60, 60, 540, 133))])
    assert [rows_of(fragment.grid) for fragment in fragments] == [ROWS, rest]
    assert fragments[0].key != fragments[1].key

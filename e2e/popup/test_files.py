"""PDFs in the popup, and files in the full tab."""

import threading

from playwright.sync_api import expect
from reportlab.lib.pagesizes import A4

from e2e.harness.waiting import TIMEOUT_SECONDS
from e2e.popup.view import View, document, table
from tests.pdfs import MARGIN, NONE, Pdf

NAMES = ["Berth", "Boats", "Fees"]
WIDTH, HEIGHT = A4
PAGEFUL = 33  # rows


def berths(first=1, count=3):
    return [NAMES, *([f"Quay {n}", str(n * 2), f"{n}.50"] for n in range(first, first + count))]


def titled_tables(pages):
    pdf = Pdf()
    for page in range(1, pages + 1):
        pdf.text(f"Table {page}. Harbour", bold=True).table(berths(page, 20)).page()
    return pdf.data()


def test_a_short_pdf_works_in_the_popup(chromium, open_popup):
    view = View(chromium, open_popup(Pdf().table(berths()).data(), "berths.pdf")[1])
    assert view.excel()[:2] == [NAMES, ["Quay 1", 2, 1.5]]


def test_a_pdf_that_is_slow_to_come_and_then_refused_can_be_tried_again(chromium, site):
    content, answered = Pdf().table(berths()).data(), threading.Event()
    answers = iter(["to the browser", "refused", "refused"])  # Headrow asks again, past the cache

    def serve(_request):
        if next(answers, "to Headrow") != "refused":
            return content
        answered.wait(TIMEOUT_SECONDS)
        return "<p>Please sign in"

    view = View(chromium, chromium.popup(chromium.open(site.add(serve, "berths.pdf"))))
    expect(view.title).to_have_text("Looking for tables")
    assert view.violations() == []
    answered.set()
    expect(view.title).to_have_text("The PDF could not be fetched")
    assert view.violations() == []
    view.press("Try again")
    assert view.csv()[0] == NAMES


def test_a_table_over_two_pages_is_outlined_split_and_joined(full_tab):
    pdf = Pdf().table(berths(1, PAGEFUL)).page().table(berths(PAGEFUL + 1))
    view = full_tab("berths.pdf", pdf.data())
    assert len(view.csv()) == 1 + PAGEFUL + 3
    picture = view.page.get_by_role("img", name="Page 1").bounding_box()
    outline = view.page.get_by_role("slider", name="Top edge").bounding_box()
    left = (outline["x"] - picture["x"]) / picture["width"] * WIDTH
    assert MARGIN - 15 < left <= MARGIN
    assert view.violations() == []

    view.open_column("Fees")
    view.press("Leave out this column")
    view.settle()
    view.press("Split at page 2")
    expect(view.status).to_have_text("Found 2 tables.")
    assert [len(row) for row in view.csv()] == [2] * (1 + PAGEFUL)
    view.press("Join the next table")
    expect(view.status).to_have_text("Found 1 table.")


def test_a_rows_role_stays_with_it_through_a_split_and_a_join(full_tab):
    pdf = Pdf().table(berths(1, PAGEFUL)).page().table(berths(PAGEFUL + 1))
    view = full_tab("berths.pdf", pdf.data())
    view.set_role(3, "Blank")  # Quay 2
    view.press("Split at page 2")
    expect(view.status).to_have_text("Found 2 tables.")
    assert [row[0] for row in view.csv()[1:3]] == ["Quay 1", "Quay 3"]

    view.page.get_by_role("radio").last.check()
    expect(view.picker.get_by_role("row")).to_have_count(4)
    view.set_role(4, "Blank")  # the last quay
    view.press("Join to the previous table")
    expect(view.status).to_have_text("Found 1 table.")
    assert [row[0] for row in view.csv()[1:]] == [f"Quay {n}" for n in (1, *range(3, PAGEFUL + 3))]


def test_pages_can_be_chosen(full_tab):
    view = full_tab("berths.pdf", titled_tables(3))
    expect(view.status).to_have_text("Found 3 tables.")
    pages = view.page.get_by_role("textbox", name="Pages to read")
    pages.fill("2-9")
    pages.press("Enter")
    expect(view.status).to_contain_text("from 1 to 3")
    pages.fill("２ –")
    pages.press("Enter")
    expect(view.status).to_have_text("Found 2 tables.")
    assert view.csv()[1][0] == "Quay 2"


def test_a_missed_table_is_drawn_by_mouse_or_keyboard(full_tab):
    too_little_to_find = Pdf().table([["Pilot", "14", "220"]], style=NONE, header=0)
    view = full_tab("pilots.pdf", too_little_to_find.data())
    expect(view.title).to_have_text("No tables found")
    view.press("Draw a table")
    layer = view.page.get_by_role("application")
    scale = layer.bounding_box()["width"] / WIDTH
    assert view.violations() == []
    layer.drag_to(
        layer,
        source_position={"x": 60 * scale, "y": 60 * scale},
        target_position={"x": 400 * scale, "y": 110 * scale},
    )
    assert view.csv()[-1] == ["Pilot", "14"]

    view.press("Reset this page")
    expect(view.title).to_have_text("No tables found")
    view.press("Draw a table")
    expect(layer).to_be_focused()
    for key in ("ArrowDown", "Shift+ArrowUp", "Enter"):
        view.page.keyboard.press(key)
    assert view.csv()[-1] == ["Pilot", "14", "220"]


def test_a_locked_pdf_asks_for_its_password(full_tab):
    view = full_tab("locked.pdf", Pdf(encrypt="tide").table(berths()).data())
    expect(view.title).to_have_text("This PDF is locked")
    assert view.violations() == []
    field = view.page.get_by_label("Password")
    field.fill("ebb")
    field.press("Enter")
    expect(view.page.get_by_role("main")).to_contain_text("does not open")
    field.fill("tide")
    field.press("Enter")
    assert view.csv()[0] == NAMES
    assert "tide" not in str(view.stored())


def test_a_long_job_shows_progress_and_can_be_cancelled_for_fewer_pages(full_tab):
    view = full_tab("long.pdf", titled_tables(300))
    expect(view.status).to_contain_text("of 300 pages")
    expect(view.page.get_by_role("progressbar")).to_be_visible()
    view.press("Cancel")
    expect(view.title).to_have_text("Reading was cancelled")
    assert view.violations() == []

    view.page.get_by_role("textbox", name="Pages to read").fill("8")
    view.press("Read")
    assert view.csv()[1][0] == "Quay 8"


def test_a_long_pdf_moves_from_the_popup_to_a_full_tab(chromium, open_popup):
    view = View(chromium, open_popup(titled_tables(300), "long.pdf")[1])
    with chromium.context.expect_page() as opened:
        view.press("Continue in a full tab", no_wait_after=True)
    tab = View(chromium, opened.value)
    expect(tab.status).to_contain_text("of 300 pages")
    tab.press("Cancel")


def test_a_dropped_file_opens(full_tab):
    view = full_tab()
    expect(view.title).to_contain_text("Open a PDF")
    dropped = view.page.evaluate_handle(
        """html => {
          const data = new DataTransfer();
          data.items.add(new File([html], "tides.html"));
          return data;
        }""",
        document(table("Day|High", "Mon|4.2", "Tue|4.6")),
    )
    view.title.dispatch_event("drop", {"dataTransfer": dropped})
    assert view.rows()[1] == ["Mon", "4.2"]


def test_a_failure_is_named_and_another_file_can_be_opened(full_tab):
    view = full_tab()
    expect(view.title).to_contain_text("Open a PDF")
    assert view.violations() == []
    main = view.page.get_by_role("main")
    view.upload("Open a file", "cut.pdf", Pdf().table(berths()).data()[:200])
    expect(main).to_contain_text("damaged")
    assert view.violations() == []

    view.upload("Open a file", "saved.html", document(table("Day|High", "Mon|4.2", "Tue|4.6")))
    assert view.excel() == [["Day", "High"], ["Mon", 4.2], ["Tue", 4.6]]

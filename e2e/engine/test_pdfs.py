"""Fetching the PDF of a tab, and opening files."""

import pytest
from playwright.sync_api import expect

from e2e.engine.samples import HARVEST, HARVEST_ROWS, open_file, parts_pdf, parts_rows, rows_of
from tests.pdfs import Pdf


@pytest.fixture
def view(chromium):
    return chromium.open_own("popup/tab.html")


def test_a_pdf_tab_is_fetched_again_with_the_users_cookies(chromium, site):
    def for_members(request):
        if "member=yes" in request.headers.get("Cookie", ""):
            return parts_pdf(pages=2)
        return request.send_error(403)

    page = chromium.open(site.add("<script>document.cookie = 'member=yes; path=/'</script>"))
    page.goto(site.add(for_members, "parts.pdf"))

    assert rows_of(chromium.export(chromium.popup(page))) == parts_rows(pages=2)


def test_a_pdf_from_the_disk_is_read_once_the_user_allows_it(launch_chromium, tmp_path):
    chromium = launch_chromium()  # one that has been in use may allow the fetch unasked
    (tmp_path / "parts.pdf").write_bytes(parts_pdf())
    chromium.agree_to("file:///*")
    popup = chromium.popup(chromium.open((tmp_path / "parts.pdf").as_uri()))

    popup.get_by_role("button", name="Allow").click()

    assert rows_of(chromium.export(popup)) == parts_rows()


def announce_too_much(request):
    request.send_response(200)
    request.send_header("Content-Length", "200000001")
    request.end_headers()
    request.wfile.write(bytes(2048))


@pytest.mark.parametrize(
    ("second_answer", "words"),
    [
        (lambda request: request.send_error(410), "answered with error 410"),
        (lambda request: "<h1>Please sign in</h1>", "perhaps a sign-in page"),
        (lambda request: None, "its site did not answer"),
        (announce_too_much, "larger than 200 MB"),
        (lambda request: parts_pdf()[:200], "damaged"),
    ],
    ids=["expired", "sign-in", "dropped", "too large", "cut short"],
)
def test_a_pdf_that_cannot_be_had_again_gets_its_cause_named(chromium, site, second_answer, words):
    page = chromium.open(site.add(parts_pdf(), "/once.pdf"))
    site.add(second_answer, "/once.pdf")

    expect(chromium.popup(page).get_by_text(words)).to_be_visible()


def test_trying_again_gets_past_a_cached_error(chromium, site):
    page = chromium.open(site.add(parts_pdf(), "/later.pdf"))
    site.add(lambda request: request.send_error(410), "/later.pdf")
    popup = chromium.popup(page)
    expect(popup.get_by_text("error 410")).to_be_visible()

    site.add(parts_pdf(), "/later.pdf")
    popup.get_by_role("button", name="Try again").click()

    assert rows_of(chromium.export(popup)) == parts_rows()


def test_the_engine_reads_what_a_page_shows_and_no_more(chromium, view):
    pdf = Pdf().box(72, 72, 522, 92).put("999", 480, 96).box(470, 94, 520, 108, 1)
    pdf.table([["", ""], ["Bolt", "11"], ["Rivet", ""], ["Washer", "25"]])
    pdf.canvas.acroForm.textfield("18", x=400, y=712, width=100, height=16, fontSize=10)
    pdf.canvas.setFillGray(1)
    open_file(view, "parts.pdf", pdf.put("零件", 76, 76).put("Count", 301, 76).data())

    rows = [("零件", "Count"), ("Bolt", 11), ("Rivet", 18), ("Washer", 25)]
    assert rows_of(chromium.export(view)) == rows


def test_a_saved_page_opens_as_a_file(chromium, view):
    open_file(view, "orchard.html", HARVEST.encode())

    assert rows_of(chromium.export(view)) == HARVEST_ROWS


def test_a_locked_pdf_opens_with_its_password_and_shows_its_page(chromium, view):
    open_file(view, "parts.pdf", parts_pdf(password="plum"))

    view.get_by_label("Password").fill("plum")
    view.get_by_role("button", name="Unlock").click()

    assert rows_of(chromium.export(view)) == parts_rows()
    picture = view.locator("img[src^='data:image/png']")
    proportion = picture.evaluate(
        "(img) => img.decode().then(() => img.naturalWidth / img.naturalHeight)"
    )
    assert proportion == pytest.approx(400 / 230, rel=0.01)


def test_a_long_pdf_shows_progress_and_can_be_cancelled(chromium, view):
    open_file(view, "parts.pdf", parts_pdf(pages=1_000))
    expect(view.get_by_role("status")).to_contain_text("of 1,000 pages")

    view.get_by_role("button", name="Cancel").click()

    expect(view.get_by_role("status")).to_contain_text("cancelled")
    assert (
        rows_of(
            chromium.export(open_file(chromium.open_own("popup/tab.html"), "one.pdf", parts_pdf()))
        )
        == parts_rows()
    )

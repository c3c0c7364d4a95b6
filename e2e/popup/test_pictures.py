"""Scans, pictures and screenshots, recognised in the browser."""

import base64

from playwright.sync_api import expect

from e2e.harness.waiting import wait_for
from e2e.popup.view import View, document, sheet_rows
from tests.pictures import (
    PORT_VALUES,
    PORTS,
    blotted,
    office_scan,
    printed,
    saved,
    scanned,
    scanned_pdf,
    slip,
)

SHEET = [PORTS[0], *map(list, PORT_VALUES)]

PASTE = """(base64) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([Uint8Array.fromBase64(base64)], "image.png"));
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def new_full_tab(chromium):
    def find():
        chromium.context.pages[0].wait_for_timeout(50)  # lets Playwright hear of new pages
        return next((page for page in chromium.context.pages if "picture=" in page.url), None)

    return View(chromium, wait_for(find, "the full tab"))


def test_a_scan_is_read_in_chromium_and_its_page_is_shown(full_tab):
    view = full_tab(
        "scan.pdf", scanned_pdf(office_scan(slip()).rotate(90, expand=True), quality=55)
    )
    assert view.excel() == SHEET
    expect(view.page.get_by_role("img", name="Page 1")).to_be_visible()


def test_a_scan_is_read_in_firefox(firefox, site):
    firefox.open(site.add(saved(office_scan(slip()), "JPEG", quality=55), "scan.jpg"))
    firefox.click_button()
    assert sheet_rows(firefox.export()) == SHEET


def test_doubtful_cells_are_stepped_through_beside_their_pixels(full_tab):
    view = full_tab("ports.png", saved(printed(blotted(slip(), 1, 3))))
    marked, field = view.preview.locator(".doubtful"), view.page.get_by_role("textbox", name="Row")
    expect(marked).to_have_count(2)
    view.press("Check the cells")
    expect(view.page.get_by_role("img", name="The cell in").locator("image")).to_be_attached()
    assert view.violations() == []

    expect(field).to_be_focused()
    field.press("Enter")  # leaves it as it was read
    expect(view.page.get_by_text("1 of 1:")).to_be_visible()
    expect(view.page.get_by_role("textbox", name="Row 4")).to_be_focused()
    field.fill("2861")
    field.press("Enter")

    expect(marked).to_have_count(0)
    expect(view.button("Check the cells")).to_have_count(0)
    assert view.excel()[3] == SHEET[3]


def test_a_long_scan_shows_its_progress_and_can_be_cancelled_for_a_pasted_picture(full_tab):
    view = full_tab("scan.pdf", scanned_pdf(*[scanned(slip())] * 60))
    expect(view.status).to_contain_text("of 60")
    view.press("Cancel")
    expect(view.page.get_by_label("Pages to read")).to_be_visible()

    view.page.evaluate(PASTE, base64.b64encode(saved(printed(slip()), "WEBP")).decode())
    assert view.excel() == SHEET


def test_an_image_of_another_site_is_read_whole_from_its_menu_with_no_request(chromium, site):
    picture = printed(slip())
    tall = picture.resize((picture.width, 1100)).point(lambda _: 255)
    tall.paste(picture, (0, 640))  # across the foot of the screen
    address = site.add(saved(tall), "ports.png", host="localhost")
    page = chromium.open(site.add(document(f"<img src='{address}' width=90>")))
    chromium.popup(page)  # grants the tab, as a click on the menu does
    chromium.close_popup()
    asked = len(site.requests)

    chromium.evaluate_in(
        "background/chrome.js",
        f"""chrome.tabs.query({{ active: true }}).then(([tab]) => {{
            const click = {{ menuItemId: "menuReadImage", srcUrl: "{address}", frameId: 0 }};
            chrome.contextMenus.onClicked.dispatch(click, tab);
        }})""",
    )

    assert new_full_tab(chromium).excel() == SHEET
    assert not [path for path in site.requests[asked:] if "ports" in path]
    expect(page.locator("canvas")).to_have_count(0)


def test_an_area_of_a_canvas_is_captured_by_keyboard(chromium, open_popup):
    script = f"""const pen = document.querySelector("canvas").getContext("2d");
        pen.font = "16px sans-serif";
        for (const top of [40, 500]) {PORTS}.forEach((row, y) =>
          row.forEach((text, x) => pen.fillText(text, 30 + 110 * x, top + 26 * y)));"""
    _, popup = open_popup(
        document(f"<canvas width=400 height=620></canvas><script>{script}</script>")
    )
    popup.get_by_role("button", name="Capture an area").evaluate("button => button.click()")
    view = new_full_tab(chromium)
    expect(view.page.get_by_role("application")).to_be_focused()
    assert view.violations() == []

    view.page.keyboard.press("Enter")

    assert view.excel() == SHEET
    expect(view.page.get_by_role("radio")).to_have_count(1)

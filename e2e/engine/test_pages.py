"""From a web page to a file, through the engine."""

import re

from openpyxl import load_workbook
from playwright.sync_api import expect

from e2e.engine.samples import HARVEST, HARVEST_ROWS, long_page, rows_of
from e2e.harness.waiting import wait_for


def test_a_download_is_named_after_its_table_and_outlives_the_popup(chromium, open_popup):
    _, popup = open_popup(HARVEST)
    expect(popup.get_by_text("Plum").first).to_be_visible()

    def export_and_close():
        popup.get_by_role("button", name="Export Excel", exact=True).evaluate(
            "(button) => { button.click(); setTimeout(window.close); }"
        )

    workbook = chromium.downloads.after(export_and_close)

    assert not chromium.targets("popup/")
    assert workbook.match("Harvest*.xlsx")
    assert rows_of(workbook) == HARVEST_ROWS


def test_a_long_table_arrives_whole_and_in_order(chromium, open_popup):
    _, popup = open_popup(long_page(12_000))

    rows = rows_of(chromium.export(popup))

    assert rows[1:] == [(f"Part {n}", n * 7 % 1000 + 0.5) for n in range(12_000)]


def test_the_address_is_recorded_without_its_secrets(chromium, site):
    address = site.add(HARVEST)
    page = chromium.open(f"{address}?token=secret#secret")

    workbook = load_workbook(chromium.export(chromium.popup(page)))

    texts = [str(value) for sheet in workbook for row in sheet.values for value in row]
    assert address in texts
    assert not any("secret" in text for text in texts)


def test_a_frame_from_another_site_is_read_once_the_user_allows_it(chromium, open_popup, site):
    own, foreign = site.add(HARVEST), site.add(long_page(30), host="localhost")
    chromium.agree_to("http://localhost/*")
    _, popup = open_popup(f"<iframe src='{own}'></iframe><iframe src='{foreign}'></iframe>")
    expect(popup.get_by_role("status")).to_contain_text("Found 1 table")

    popup.get_by_role("button", name="Allow").click()

    expect(popup.get_by_role("status")).to_contain_text("Found 2 tables")
    expect(popup.get_by_role("button", name="Allow")).to_have_count(0)


def test_an_oversized_table_does_not_cost_the_others(chromium, open_popup):
    oversized = f"<table>{'<tr><td colspan=1000>a<td>b' * 2000}</table>"
    _, popup = open_popup(HARVEST + oversized)

    assert rows_of(chromium.export(popup)) == HARVEST_ROWS
    popup.get_by_role("radio", name="Not read").click()
    expect(popup.get_by_text("2,000,000 cells")).to_be_visible()


def test_the_highlight_leaves_with_the_popup(chromium, open_popup):
    page, _ = open_popup(HARVEST)
    expect(page.locator("table")).to_have_css("outline-style", "solid")

    chromium.close_popup()

    expect(page.locator("table")).to_have_css("outline-style", "none")


def test_the_popup_comes_back_on_the_picked_table(chromium, open_popup):
    page, popup = open_popup(HARVEST + long_page(30))
    expect(popup.get_by_text("Part 1", exact=True).first).to_be_visible()

    popup.get_by_role("button", name="Pick on page").evaluate("(button) => button.click()")
    wait_for(lambda: not chromium.targets("popup/"), "the popup to close")
    box = page.get_by_text("Pear").bounding_box()

    def click_pear():
        page.mouse.click(box["x"] + 5, box["y"] + 5)
        return chromium.targets("popup/")

    wait_for(click_pear, "the popup to open again")
    assert rows_of(chromium.export(chromium.find_popup())) == HARVEST_ROWS


def test_the_menu_entry_opens_the_popup(chromium, site):
    chromium.open(site.add(HARVEST))

    # A native menu cannot be clicked from here. Updating an entry fails if there is none.
    chromium.evaluate_in(
        "background/chrome.js",
        """chrome.contextMenus.update("menuExport", {}).then(() => {
            chrome.contextMenus.onClicked.dispatch({ menuItemId: "menuExport" });
        })""",
    )

    expect(chromium.find_popup().get_by_role("status")).to_be_attached()


def test_every_format_is_written_in_the_browsers_python(chromium, open_popup):
    _, popup = open_popup(HARVEST)
    expect(popup.get_by_text("Plum").first).to_be_visible()

    for name in ("Markdown", "TSV", "JSON", "Records", "SQLite", "Watson", "Cells"):
        popup.get_by_role("button", name="More formats").click()
        entry = popup.get_by_role("button", name=re.compile(f"^{name}"))

        assert b"Plum" in chromium.downloads.after(entry.click).read_bytes()

"""Mending a PDF's table in the full tab."""

from playwright.sync_api import expect

from tests.pdfs import Pdf

BERTHS = [["Berth", "Boats", "Fees"], ["Quay 1", "2", "1.50"], ["Quay 2", "4", "2.5O"]]


def test_a_cell_is_found_on_the_page_edited_and_undone(full_tab):
    view = full_tab("berths.pdf", Pdf().table(BERTHS).data())
    cells, keyboard = view.page.locator(".page-cells [data-role]"), view.page.keyboard
    field = view.page.get_by_role("textbox", name="column")

    view.preview.get_by_role("gridcell", name="2.5O").click()
    marked, last = view.page.locator(".shown").bounding_box(), cells.last.bounding_box()
    assert abs(marked["x"] - last["x"]) < 3 and abs(marked["y"] - last["y"]) < 3
    keyboard.press("Enter")
    expect(field).to_be_focused()
    keyboard.type("2.50\n")
    assert view.excel()[2] == ["Quay 2", 4, 2.5]
    assert view.violations() == []

    cells.nth(3).click()
    expect(view.preview.locator(".selected")).to_have_text("Quay 1")
    keyboard.press("ArrowUp")
    expect(field).to_have_value("Berth")
    keyboard.press("F2")
    expect(field).to_be_focused()
    keyboard.type("Quay")
    assert view.csv()[0][0] == "Quay"  # leaving the field keeps the text
    assert "Quay" not in str(view.stored())
    view.press("Undo")
    view.press("Undo")
    assert view.rows() == BERTHS

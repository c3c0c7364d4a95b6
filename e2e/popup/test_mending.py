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


def test_dividers_edges_and_rows_are_changed_and_undone(full_tab):
    rows = [*BERTHS, ["Quay 3", "6", "3.50"]]
    view = full_tab("berths.pdf", Pdf().table(rows).data())
    page, names = view.page, view.preview.get_by_role("columnheader")

    def handle(name):
        return page.get_by_role("slider", name=name)

    view.preview.get_by_role("gridcell", name="2.5O").dblclick()
    expect(page.get_by_role("textbox", name="column")).to_be_focused()
    page.keyboard.type("2.50\n")
    handle("Divider 1").press("Delete")
    expect(names).to_have_text(["Berth Boats", "Fees"])
    assert view.rows()[2] == ["Quay 2 4", "2.50"]  # the edit outlasts the new reading
    expect(handle("Divider 1")).to_be_focused()

    view.press("Zoom in")
    view.press("Add a divider")
    expect(names).to_have_text(BERTHS[0])
    edge = handle("Bottom edge").bounding_box()
    last = page.locator(".page-cells [data-role]").last.bounding_box()
    page.mouse.move(edge["x"] + 20, edge["y"] + edge["height"] / 2)
    page.mouse.down()
    page.mouse.move(edge["x"] + 20, last["y"])
    page.mouse.up()
    expect(view.preview.get_by_role("row")).to_have_count(3)

    view.preview.get_by_role("gridcell", name="Quay 2").click()
    view.press("Join or part")
    view.item("Join to the row above").click()
    expect(view.preview.get_by_role("gridcell", name="Quay 1 Quay 2")).to_be_visible()
    assert view.violations() == []

    for count, columns in ((3, 3), (4, 3), (4, 2), (4, 3)):
        view.press("Undo")
        expect(view.preview.get_by_role("row")).to_have_count(count)
        expect(names).to_have_count(columns)
    view.press("Undo")
    assert view.rows() == rows


def test_an_area_is_used_on_every_page_and_a_warning_leads_to_its_place(full_tab):
    rows = [[f"Quay {n}", str(n * 2), f"{n}.50"] for n in range(36)]
    pdf = Pdf().table([BERTHS[0], *rows[:33]]).page().prose().table(rows[33:], header=0)
    view = full_tab("berths.pdf", pdf.data())
    view.press("Show on page 2")
    expect(view.page.get_by_role("img", name="Page 2")).to_be_visible()
    expect(view.page.locator(".shown")).to_be_in_viewport()

    view.page.get_by_role("slider", name="Divider 1").press("Delete")
    expect(view.button("Reset this page")).to_be_visible()
    view.page.get_by_role("textbox", name="Same area on pages").press("Enter")
    expect(view.button("Reset all pages")).to_be_visible()
    view.press("Previous page")
    view.press("Reset all pages")
    expect(view.button("Reset all pages")).to_be_hidden()
    assert len(view.csv()) == 1 + len(rows)

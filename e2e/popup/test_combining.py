"""Many tables as one: those of a page in the popup, and of many files in the full tab."""

from playwright.sync_api import expect

from e2e.popup.view import document, sheet_rows, table
from tests.pdfs import Pdf

JANUARY = table("Item|Qty|Day", "Nails|2|03/01/2025", "Glue|1|04/01/2025", caption="January")
FEBRUARY = table("Day|Item|Quantity", "13/02/2025|Rope|3", "14/02/2025|Saw|1", caption="February")
STAFF = table("Person|Age", "Ana|31", "Bo|45", caption="Staff")
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def test_tables_are_searched_ticked_matched_and_exported_by_keyboard(show):
    view = show(JANUARY, FEBRUARY, STAFF)
    view.choose("January")
    keys = view.page.keyboard
    view.button("Combine tables").press("Enter")
    expect(view.page.get_by_role("textbox")).to_be_focused()
    keys.type("rope")
    expect(view.page.get_by_role("checkbox")).to_have_count(2)
    keys.press("Tab")
    keys.press("Space")
    expect(view.status).to_contain_text("2 tables stacked")
    expect(view.notices).to_contain_text("Qty, Quantity")
    sheets = view.save(view.button("Export as sheets"))
    assert [sheet_rows(sheets, at)[0][0] for at in (0, 1)] == ["Item", "Day"]
    assert view.violations() == []

    view.button("Match columns").press("Enter")
    view.page.get_by_role("combobox", name="Quantity").press("ArrowUp")
    expect(view.status).to_contain_text("4 rows × 5 columns")
    expect(view.page.get_by_role("combobox", name="Quantity")).to_be_focused()
    assert view.violations() == []
    assert 'aliases = ["Quantity"]' in view.save(view.button("Save as a schema")).read_text()
    view.button("Save as a schema").press("Escape")
    expect(view.button("Match columns")).to_be_focused()
    rows = view.csv()
    assert rows[0] == ["Source", "Table", "Item", "Qty", "Day"]
    assert [row[1:] for row in rows[1::2]] == [
        ["January", "Nails", "2", "2025-01-03"],
        ["February", "Rope", "3", "2025-02-13"],
    ]


def test_dropped_files_are_stacked_and_one_that_fails_is_named(full_tab):
    halves = [["Item", "Qty"] * 2, ["Pins", "4", "Tape", "6"], ["Wire", "5", "Wax", "7"]]
    files = {
        "jan.html": document(JANUARY).encode(),
        "bad.pdf": b"%PDF-1.7 cut short",
        "mar.pdf": Pdf().table(halves).data(),
    }
    view = full_tab()
    expect(view.button("Open a file")).to_be_visible()
    view.page.evaluate(DROP, [[name, list(data)] for name, data in files.items()])
    expect(view.status).to_contain_text("2 tables stacked")
    expect(view.notices).to_contain_text("bad.pdf: ")

    view.page.get_by_role("button", name="Open mar.pdf").click()
    view.press("Stack the halves")
    expect(view.status).to_contain_text("4 rows × 2 columns")
    view.press("All the files")
    expect(view.status).to_contain_text("2 tables stacked: 6 rows")
    assert [(row[0], row[2], row[3]) for row in view.excel()[2::2]] == [
        ("jan.html", "Glue", 1),
        ("mar.pdf", "Wire", 5),
        ("mar.pdf", "Wax", 7),
    ]

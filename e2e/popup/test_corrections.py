"""Every correction reaches both the preview and the file."""

from datetime import datetime

import openpyxl
from playwright.sync_api import expect

from e2e.popup.view import table

STOCK = table("Shed|Item|Count", "North|Rope|12", "|Chain|7", "South|Buoy|30", "Total||49")


def test_a_row_takes_any_role_and_undo_takes_it_back(show):
    view = show(table("Item|Count", "Rope|12", "Chain|7", "Spares|5"))
    view.set_role(4, "Total")
    view.press("Adjust")
    view.switch("Keep totals").uncheck()
    assert view.excel() == [["Item", "Count"], ["Rope", 12], ["Chain", 7]]

    view.press("Undo")
    assert view.rows()[-1] == ["Spares", "5"]
    view.press("Undo")
    assert view.roles()[-1] == "Data"
    expect(view.button("Undo")).to_be_disabled()


def test_a_column_is_renamed_typed_filled_down_left_out_and_brought_back(show):
    view = show(STOCK)
    view.open_column("Shed")
    view.switch("Fill down").check()
    view.page.get_by_role("textbox", name="Name").fill("Store")
    view.page.mouse.click(5, 595)  # outside the menu, with the name still being typed
    view.open_column("Count")
    view.page.get_by_role("combobox", name="Type").select_option(label="Text")
    view.page.keyboard.press("Escape")
    view.open_column("Item")
    view.press("Leave out this column")
    assert view.excel()[:3] == [["Store", "Count"], ["North", "12"], ["North", "7"]]

    view.press("Adjust")
    view.page.get_by_role("switch", name="Item", exact=True).check()
    assert view.rows()[0] == ["Store", "Item", "Count"]
    view.press("Clear corrections")
    assert view.rows()[:3] == [
        ["Shed", "Item", "Count"],
        ["North", "Rope", "12"],
        ["", "Chain", "7"],
    ]


def test_a_number_convention_can_be_chosen(show):
    view = show(table("Item|Weight", "Rope|1,250", "Chain|7,500"))
    view.open_column("Weight")
    view.page.get_by_role("combobox", name="Numbers").select_option(label="1.234,5")
    view.page.keyboard.press("Escape")
    assert view.excel()[1:] == [["Rope", 1.25], ["Chain", 7.5]]


def test_one_click_settles_an_ambiguous_column(sample):
    view = sample()
    view.choose("Lighthouses")
    question = view.notices.get_by_text("03/04/2025 could be read two ways")
    expect(question).to_have_count(1)
    assert view.excel()[1][4] == "03/04/2025"

    view.press("Day, month, year")
    assert view.excel()[1][4] == datetime(2025, 4, 3)
    expect(question).to_have_count(0)


def test_transposing_is_offered(sample):
    view = sample()
    view.choose("The fleet")
    view.notices.get_by_role("button", name="Transpose").click()
    assert view.excel()[:2] == [
        ["Ship", "Built", "Engine", "Seats", "Cost"],
        ["Petrel", 2009, "Diesel", 420, 18_500_000],
    ]


def test_title_unit_and_notes_are_shown_but_are_not_data(sample):
    view = sample()
    expect(view.title).to_have_text("Ferry traffic by route")
    view.page.get_by_text("1 note").click()
    expect(view.page.get_by_role("listitem")).to_contain_text("† Closed for six weeks")
    assert view.csv()[-1][1] == "Total"

    view.choose("Harbour accounts")
    expect(view.page.locator(".heading")).to_contain_text("in thousands")


def test_header_levels_and_as_displayed(sample):
    view = sample()
    view.press("Adjust")
    view.switch("Keep header levels").check()
    view.switch("As displayed").check()
    assert "Riders" in view.rows()[0]
    assert view.rows()[1][:4] == ["Section", "Route", "2024", "2025"]

    sheet = openpyxl.load_workbook(view.save(view.button("Export Excel"))).worksheets[0]
    assert "C1:D1" in map(str, sheet.merged_cells.ranges)
    assert sheet["C3"].value == "412,300"


def test_merged_cells_need_not_repeat(show):
    view = show(
        "<table><tr><th>Shed<th>Item<th>Count"
        "<tr><td rowspan=2>North<td>Rope<td>12<tr><td>Chain<td>7</table>"
    )
    assert view.rows()[2] == ["North", "Chain", "7"]
    view.press("Adjust")
    view.switch("Repeat merged cells").uncheck()
    assert view.csv()[2] == ["", "Chain", "7"]


def test_row_headers_shape_the_long_form(show):
    view = show(table("Port|Boat|May|June", "North|Petrel|4|6", "South|Skua|3|9"))
    view.press("Adjust")
    view.page.get_by_role("combobox", name="Row header columns").select_option(label="2")
    view.switch("Long form").check()
    assert view.csv()[1:3] == [["North", "Petrel", "May", "4"], ["North", "Petrel", "June", "6"]]
    assert view.rows() == view.csv()


def test_a_total_that_does_not_add_up_is_pointed_at_without_a_schema(show):
    view = show(table("Item|Count", "Rope|12", "Chain|7", "Buoy|30", "Total|59"))
    view.press("1 quality finding")
    view.press("Row 5: the total in “Count” is 59, but its parts make 49.")
    expect(view.role_button(5)).to_be_focused()


def test_the_preview_indents_and_strikes_out_what_the_workbook_does(show):
    view = show(
        "<table><tr><th>Item<th>Count<th>Price<tr><td>Rope<td>19<td><s>9.50</s> now 8"
        "<tr><td style='padding-left:24px'>Hemp<td>12<td>ask"
        "<tr><td style='padding-left:24px'>Nylon<td>7<td>ask<tr><td>Buoy<td>30<td>ask</table>"
    )
    sheet = openpyxl.load_workbook(view.save(view.button("Export Excel"))).worksheets[0]
    assert [cell.alignment.indent for cell in sheet["A"][1:]] == [0, 1, 1, 0]
    assert [row[0] for row in view.rows()[1:]] == ["Rope", "\u2003Hemp", "\u2003Nylon", "Buoy"]
    expect(view.preview.locator("s")).to_have_text("9.50")


def test_columns_are_split_and_figures_multiplied_from_the_keyboard(show):
    rows = "Site|Cost|Days|Mass", "Quay|1.5|5–10|12 kg", "Mill|20.25|6–12|7 kg"
    view = show(table(*rows, caption="Works (in millions)"))
    for name in ("Multiply out", "Split “Days”"):
        view.button(name).focus()
        view.page.keyboard.press("Enter")
        view.settle()
        expect(view.button(name)).to_be_focused()
        expect(view.button(name)).to_have_attribute("aria-pressed", "true")
    assert view.rows()[0] == ["Site", "Cost", "Days low", "Days high", "Mass (kg)"]
    assert view.excel()[1] == ["Quay", 1_500_000, 5, 10, 12]

    view.open_column("Days low")
    view.press("Join the parts again")
    assert view.rows()[1] == ["Quay", "1,500,000", "5–10", "12 kg"]

"""The header picker, by mouse and by keyboard."""

import re

from playwright.sync_api import expect

from e2e.popup.view import View, csv_rows, document, table

CATCH = table("Boat|Port|Boxes", "Petrel|Gull Rock|14", "Fulmar|Saltmarsh|9", "Skua|Otter Quay|31")
FOUND = ["Header", "Data", "Data", "Data"]


def test_each_public_name_is_on_one_button_of_the_first_screen(show):
    view = show(CATCH)
    view.settle()
    for name in ("Export Excel", "Export CSV", "Use row 1 as header", "Use row 3 as header"):
        expect(view.page.get_by_role("button", name=name)).to_have_count(1)
    expect(view.status).to_have_text("Found 1 table.")


def test_an_export_pressed_at_once_has_the_whole_table_under_the_latest_header(show):
    # Long enough to be shown as a draft first. Only its last row makes the column one of codes.
    view = show(table("Boat|Mark", *(f"Boat {row}|{row}" for row in range(1, 2000)), "Skua|007"))
    rows = view.excel()
    assert (len(rows), rows[1]) == (2001, ["Boat 1", "1"])

    both = view.button("Use row 20 as header").or_(view.button("Export CSV"))
    saved = view.chromium.downloads.after(
        lambda: both.evaluate_all("buttons => buttons.forEach(button => button.click())")
    )
    assert csv_rows(saved)[0] == ["Boat 19", "19"]
    view.settle()
    expect(view.status).to_contain_text("Saved")


def test_the_first_twenty_rows_can_be_made_the_header_wherever_the_picker_is(show):
    view = show(table("Boat|Boxes", *(f"Boat {row}|{row % 7}" for row in range(2, 99))))
    view.button("Use row 1 as header").press("ControlOrMeta+End")
    for row in (20, 2):
        view.press(f"Use row {row} as header")
        assert view.rows()[0][0] == f"Boat {row}"


def test_a_range_by_shift_click_then_no_header_then_reset(show):
    view = show(CATCH)
    view.press("Use row 2 as header", modifiers=["Shift"])
    assert view.excel()[0] == ["Boat Petrel", "Port Gull Rock", "Boxes 14"]
    expect(view.button("Use row 2 as header")).to_have_attribute("aria-pressed", "true")

    view.press("No header")
    assert view.csv()[:2] == [["Column 1", "Column 2", "Column 3"], ["Boat", "Port", "Boxes"]]

    view.press("Reset")
    assert view.roles() == FOUND


def test_a_range_by_dragging_and_one_row_less_by_control_click(show):
    view = show(CATCH)
    view.button("Use row 3 as header").drag_to(view.button("Use row 1 as header"))
    assert view.roles() == ["Header", "Header", "Header", "Data"]

    view.press("Use row 3 as header", modifiers=["ControlOrMeta"])
    assert view.roles() == ["Header", "Header", "Data", "Data"]


def test_the_keyboard_alone_corrects_undoes_and_exports(show):
    view = show(CATCH)
    keys = view.page.keyboard
    view.settle()
    tab_to(view, "Use row 1 as header")
    keys.press("Shift+ArrowDown")
    assert view.roles() == ["Header", "Header", "Data", "Data"]
    keys.press("ControlOrMeta+z")
    assert view.roles() == FOUND

    for key in ("ControlOrMeta+End", "Home", "ArrowRight", "Enter"):
        keys.press(key)
    expect(view.item("Data")).to_be_focused()
    for key in ("ArrowUp", "ArrowUp", "ArrowUp", "Enter"):  # round the top, to "Note"
        keys.press(key)
    assert view.roles() == ["Header", "Data", "Data", "Note"]
    expect(view.role_button(4)).to_be_focused()

    tab_to(view, "Export CSV")
    saved = view.chromium.downloads.after(lambda: keys.press("Enter"))
    assert "Fulmar" in saved.read_text("utf-8")
    assert "Skua" not in saved.read_text("utf-8")


def test_a_role_shows_its_reason_and_escape_closes_only_the_menu(show):
    view = show(CATCH)
    view.role_button(1).click()
    menu = view.page.get_by_role("dialog", name="Row 1")
    expect(menu).to_contain_text(re.compile(r"\d+% sure"))
    expect(menu.get_by_role("paragraph")).to_have_text(view.role_button(1).get_attribute("title"))

    view.page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(view.role_button(1)).to_be_focused()


def test_a_row_far_down_keeps_the_focus_when_its_role_changes(show):
    view = show(table("Boat|Boxes", *(f"Boat {row}|{row % 7}" for row in range(299))))
    view.button("Use row 1 as header").press("ControlOrMeta+End")
    view.set_role(300, "Note")
    expect(view.role_button(300)).to_have_text("Note")
    expect(view.role_button(300)).to_be_focused()


def test_a_doubtful_row_is_pointed_at_until_its_role_is_given(show):
    # The second row of years could name the rows below it, or be a record.
    view = show(
        table("Land|2019|2020", "Peru|120|131", "Chile|88|91", "|2021|2022", "Peru|140|151")
    )
    view.press("Check 1 row")
    expect(view.role_button(4)).to_be_focused()
    expect(view.role_button(4)).to_have_accessible_name(re.compile("uncertain"))
    view.set_role(4, "Data")
    expect(view.button("Check 1 row")).to_be_hidden()


def test_a_small_screen_still_shows_the_export_buttons(launch_chromium, site):
    browser = launch_chromium(switches=["--screen-info={800x600}", "--window-size=780,580"])
    view = View(browser, browser.popup(browser.open(site.add(document(CATCH)))))
    assert view.page.evaluate("innerHeight") < 600
    for name in ("Export Excel", "Export CSV", "Use row 1 as header", "Adjust"):
        expect(view.button(name)).to_be_in_viewport(ratio=0.9)


def tab_to(view, name):
    for _ in range(30):
        view.page.keyboard.press("Tab")
        if view.button(name).evaluate("button => button === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {name}")

"""Which tables are offered, and what is shown when there are none."""

import re
from functools import partial

from playwright.sync_api import expect

from e2e.harness.waiting import wait_for
from e2e.popup.view import View, document, sheet_rows, table

TIDES = table("Day|High", "Monday|4.2", "Tuesday|4.6", caption="Tides")


def test_tables_are_listed_by_kind_and_the_chosen_one_is_outlined(chromium, site):
    page = chromium.open(site.url("docs/samples/index.html"))
    view = View(chromium, chromium.popup(page))
    expect(view.page.get_by_role("radio", name="Ferry traffic")).to_be_checked()
    expect(view.page.get_by_role("radio")).to_have_count(6)
    hidden = view.page.get_by_role("group", name="Hidden on the page").get_by_role("radio")
    expect(hidden).to_have_accessible_name("Winter timetable 4 rows × 3 columns")

    view.page.get_by_role("radio", name="Ferry traffic").press("ArrowDown")
    expect(view.title).to_have_text("Harbour accounts")
    expect(page.locator("table").nth(1)).to_have_css("outline-style", "solid")
    expect(page.locator("table").nth(0)).to_have_css("outline-style", "none")

    view.switch("Layout tables").check()
    expect(view.page.get_by_role("radio")).to_have_count(7)


def test_a_page_with_only_layout_says_so_and_offers_it(show):
    view = show("<table role=presentation><tr><td>Home<td>About</table>")
    expect(view.title).to_have_text("No tables found")
    assert view.violations() == []
    view.press("Show 1 layout table")
    assert view.csv()[-1] == ["Home", "About"]


def test_pick_on_page_reopens_on_the_picked_table(chromium, open_popup):
    larger = table("Day|Low|Wind", *(f"Day {day}|1.{day}|{day}" for day in range(9)))
    page, popup = open_popup(document(larger, "<p>Elsewhere:</p>", TIDES))
    View(chromium, popup).button("Pick on page").click(no_wait_after=True)
    wait_for(lambda: not chromium.targets("popup/index.html"), "the popup to close")
    expect(page.locator("[popover]")).to_be_attached()
    page.get_by_text("Tuesday").click()
    expect(View(chromium, chromium.find_popup()).title).to_have_text("Tides")


def test_a_frame_from_another_site_is_listed_with_a_button_for_that_site(show, site):
    framed = site.add(document(TIDES), host="localhost")
    origin = site.url("", host="localhost").rstrip("/")
    view = show(f"<iframe src='{framed}' width=600 height=300></iframe>")
    expect(view.button(f"Allow {origin}")).to_be_visible()
    assert view.violations() == []

    # The browser's own prompt is out of a test's reach, so this stands for the user's "Deny".
    view.page.evaluate("() => { chrome.permissions.request = async (w) => !(self.wanted = w) }")
    view.press(f"Allow {origin}")
    expect(view.status).to_contain_text("is not read")
    (wanted,) = view.page.evaluate("wanted.origins")
    assert wanted.startswith("http://localhost")


def test_firefox_reads_a_frame_once_its_site_is_allowed(firefox, site):
    framed = site.add(document(TIDES), host="localhost")
    firefox.open(site.add(document(f"<iframe src='{framed}' width=600 height=300></iframe>")))
    firefox.click_button()
    firefox.wait_for_text("No tables found")
    ask = partial(firefox.press, "Allow")

    assert "localhost" in firefox.answer_prompt(ask, allow=False)
    firefox.wait_for_text("is not read")

    firefox.answer_prompt(ask, allow=True)
    assert sheet_rows(firefox.export()) == [["Day", "High"], ["Monday", 4.2], ["Tuesday", 4.6]]


def test_part_of_a_table_is_never_passed_off_as_the_whole(show):
    view = show(TIDES.replace("<table", "<table role=grid aria-rowcount=5001"))
    expect(view.notices).to_contain_text(re.compile("only part of the table.* 5,00[01] rows"))
    view.excel()
    expect(view.status).to_contain_text("only part of the rows")


def test_a_protected_page_offers_to_open_a_file(chromium):
    view = View(chromium, chromium.popup(chromium.open("chrome://version/")))
    expect(view.title).to_have_text("The browser protects this page")
    assert view.violations() == []
    view.button("Open a file").click(no_wait_after=True)
    assert chromium.target("popup/tab.html")


def test_the_full_tab_opens_on_the_same_table(sample, chromium):
    view = sample()
    view.choose("Fischfang")
    with chromium.context.expect_page() as opened:
        view.button("Open in a full tab").click(no_wait_after=True)
    tab = View(chromium, opened.value)
    expect(tab.title).to_have_text("Fischfang")
    assert tab.excel()[1] == ["Hering", 12480.5, 1.85, 0.032]


def test_among_very_many_the_likeliest_opens_first_and_a_correction_is_recalled(
    chromium, open_popup
):
    small = [table("Item|Count", f"Nails|{n}", "Pins|7", caption=f"Box {n}") for n in range(60)]
    stock = table("Part|Count", *(f"Part {n}|{n % 7}" for n in range(40)), caption="Stock")
    page, popup = open_popup(document("<p>And:</p>".join([*small, stock])))
    view = View(chromium, popup)

    expect(popup.get_by_role("radio")).to_have_count(61)
    expect(popup.get_by_role("radio", name="Stock")).to_be_checked()
    expect(popup.locator(".entry", has_text="Stock")).to_be_in_viewport()
    expect(popup.get_by_role("status")).to_contain_text("61")
    popup.get_by_role("radio", name="Box 59").check()
    view.press("Use row 2 as header")
    expect(popup.get_by_role("status")).to_contain_text("Remembered")

    page.reload()
    expect(chromium.popup(page).get_by_role("radio", name="Box 59")).to_have_accessible_name(
        re.compile("remembered", re.I)
    )

import json
import sqlite3
from contextlib import closing

import openpyxl
from playwright.sync_api import expect

from e2e.popup.view import csv_rows, sheet_rows, table

RAIN = table("Station|Rain", "Pier|1,812.5", "Mill|640.25", caption="Rainfall")
WIND = table("Station|Wind", "Pier|27", "Mill|31", caption="Wind speeds")


def test_a_file_is_named_after_its_table_and_announced(show):
    view = show(RAIN)
    assert view.save(view.button("Export Excel")).name == "Rainfall.xlsx"
    expect(view.status).to_have_text("Saved Rainfall.xlsx")


def test_a_title_with_characters_that_browsers_refuse_still_names_a_file(show):
    view = show(table("Grower|Crates", "Ada|120", "Bram|85", caption="Crop\u200cli\u200dst\ufdd0"))
    assert view.save(view.button("Export CSV")).name == "Crop list.csv"


def test_a_name_that_the_browser_refuses_gives_way_to_a_plain_one(chromium):
    order = {"name": "download", "url": "data:text/csv,a", "fileName": "A\u200dB (partial).csv"}
    page = chromium.open_own("options/index.html")
    saved = page.evaluate("(order) => chrome.runtime.sendMessage(order)", order)
    assert saved == {"state": "saved", "fileName": "table A B (partial).csv"}


def test_all_tables_go_to_a_sheet_each_with_their_corrections(show):
    view = show(RAIN, WIND)
    view.choose("Wind speeds")
    view.press("No header")
    view.choose("Rainfall")
    view.press("Tables for the workbook")
    saved = view.save(view.item("All 2 tables"))
    assert openpyxl.load_workbook(saved).sheetnames[:2] == ["Rainfall", "Wind speeds"]
    assert sheet_rows(saved, 0)[1] == ["Pier", 1812.5]
    assert sheet_rows(saved, 1)[1] == ["Station", "Wind"]


def test_totals_become_formulas_and_a_finding_is_a_comment(show):
    view = show(table("Station|Rain|Days", "Pier|812|27", "Mill|640|31", "Total|1,452|68"))
    view.press("Adjust")
    view.switch("Formulas").check()
    sheet = openpyxl.load_workbook(view.save(view.button("Export Excel"))).active
    assert (sheet["B4"].value, sheet["C4"].value) == ("=SUM(B2:B3)", 68)
    assert sheet["C4"].comment.text == "The total in “Days” is 68, but its parts make 58."


def test_each_separator_and_the_last_one_is_kept(show):
    view = show(RAIN)
    assert view.csv()[1] == ["Pier", "1812.5"]
    view.press("CSV separator")
    assert csv_rows(view.save(view.item("Tab")), "\t")[1] == ["Pier", "1812.5"]
    view.press("CSV separator")
    saved = view.save(view.item("Semicolon, with decimal commas"))
    assert csv_rows(saved, ";")[1] == ["Pier", "1812,5"]

    view = show(RAIN)
    assert csv_rows(view.save(view.button("Export CSV")), ";")[1] == ["Pier", "1812,5"]


def test_copy_pastes_as_cells(show, chromium, site):
    view = show(WIND)
    view.press("Copy")
    expect(view.status).to_contain_text("Copied")

    chromium.close_popup()
    keep_html = "this.dataset.html = event.clipboardData.getData('text/html')"
    field = chromium.open(site.add(f'<textarea onpaste="{keep_html}">')).locator("textarea")
    field.press("ControlOrMeta+v")
    assert field.input_value().splitlines() == ["Station\tWind", "Pier\t27", "Mill\t31"]
    assert 'sdval="27"' in field.get_attribute("data-html")


def test_every_other_format(show):
    view = show(WIND)

    def saved(name):
        view.press("More formats")
        return view.save(view.item(name))

    def parsed(name):
        return json.loads(saved(name).read_text("utf-8"))

    assert "| Pier" in saved("Markdown").read_text("utf-8")
    assert csv_rows(saved("TSV"), "\t")[1] == ["Pier", "27"]
    assert parsed("JSON")["tables"][0]["rows"][0]["values"] == ["Pier", 27]
    assert parsed("Cells")["tables"][0]["cells"][2]["text"] == "Pier"
    assert parsed("Watson")["tables"][0]["column_headers"][-1]["text"] == "Wind"
    assert '"Wind": 27' in json.dumps(
        json.loads(saved("Records").read_text("utf-8").split("\n")[0])
    )
    with closing(sqlite3.connect(saved("SQLite"))) as database:
        assert database.execute("select sum(Wind) from wind_speeds").fetchone() == (58,)


def test_links_and_provenance_are_extra_columns(show):
    view = show(WIND.replace("Pier", "<a href='mailto:pier@example.org'>Pier</a>"))
    view.press("Adjust")
    view.switch("Links").check()
    assert view.rows()[1] == ["Pier", "mailto:pier@example.org", "27"]
    view.switch("Provenance").check()
    assert {"Station link", "source_file", "raw_row"} <= set(view.csv()[0])


def test_a_long_wide_table_is_drawn_only_where_it_is_seen(show):
    names = "|".join(f"Gauge {column}" for column in range(40))
    rows = ("|".join(str(row * 100 + column) for column in range(40)) for row in range(100, 900))
    view = show(table(names, *rows))
    view.settle()
    expect(view.preview).to_have_attribute("aria-rowcount", "801")
    assert view.preview.get_by_role("gridcell").count() < 400

    view.preview.get_by_role("gridcell", name="10000").click()
    view.page.keyboard.press("ControlOrMeta+End")
    last = view.preview.get_by_role("gridcell", name="89939")
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport(ratio=0.9)
    expect(view.preview.get_by_role("columnheader", name="Gauge 39")).to_be_in_viewport()
    assert view.preview.get_by_role("gridcell").count() < 400


def test_a_pages_text_stays_text(show):
    markup = "<img src=x onerror=document.title='run'><b>$1 {0} $&</b>"
    hostile = table(f"{markup}|Cost", f"{markup}|=1+1", "Rope|@SUM(A1)", caption=markup)
    view = show(hostile.replace("Rope", "<a href='javascript:alert(1)'>Rope</a>"))
    view.press("Adjust")
    view.switch("Links").check()
    assert view.rows() == [[markup, "Cost"], [markup, "=1+1"], ["Rope", "@SUM(A1)"]]
    expect(view.title).to_have_text(markup)
    view.press("Close")
    view.open_column(markup)
    expect(view.page.get_by_role("dialog", name=f"Column {markup}")).to_be_visible()
    expect(view.page.locator("b, a, img:not(.brand img)")).to_have_count(0)
    assert view.page.title() == "Headrow"


def test_settings_that_were_stored_without_formulas_still_hold(show, options):
    stored = {"delimiter": ";", "longForm": False, "links": True, "provenance": False}
    settings = {"version": 1, "value": stored | {"schemaName": "", "remember": True}}
    options().page.evaluate("(settings) => chrome.storage.local.set({ settings })", settings)
    view = show(RAIN)
    assert csv_rows(view.save(view.button("Export CSV")), ";")[1] == ["Pier", "1812,5"]
    view.press("Adjust")
    expect(view.switch("Links")).to_be_checked()
    expect(view.switch("Formulas")).not_to_be_checked()

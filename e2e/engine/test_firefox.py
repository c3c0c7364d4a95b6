"""The same source, in Firefox."""

from e2e.engine.samples import (
    CORRECTED_ROWS,
    HARVEST,
    HARVEST_ROWS,
    parts_pdf,
    parts_rows,
    rows_of,
)


def test_from_a_page_to_a_workbook_before_and_after_the_background_is_unloaded(firefox, site):
    firefox.open(site.add(HARVEST))
    firefox.click_button()
    assert rows_of(firefox.export()) == HARVEST_ROWS

    firefox.press("Use row 2 as header")
    firefox.wait_for_text("Remembered for next time")
    firefox.unload_background()
    assert rows_of(firefox.export()) == CORRECTED_ROWS

    firefox.close_popup()
    firefox.unload_background()
    firefox.click_button()
    assert rows_of(firefox.export()) == CORRECTED_ROWS


def test_from_a_pdf_tab_to_a_workbook(firefox, site):
    firefox.open(site.add(parts_pdf(pages=2), "parts.pdf"))
    firefox.click_button()

    firefox.wait_for_text("needs your permission")
    firefox.press("Allow")

    assert rows_of(firefox.export()) == parts_rows(pages=2)


def test_copy_keeps_the_types_and_a_title_with_a_joiner_downloads(firefox, site):
    rows = "<tr><th>Code<th>Share<tr><td>007<td>12%<tr><td>008<td>88%"
    firefox.open(site.add(f"<table><caption>Crop&zwnj;shares&zwj;</caption>{rows}</table>"))
    firefox.click_button()
    assert firefox.export("Export CSV").name == "Crop shares.csv"

    firefox.press("Copy")
    firefox.wait_for_text("Copied")

    html = firefox.in_browser("""
        const data = Cc["@mozilla.org/widget/transferable;1"].createInstance(Ci.nsITransferable);
        data.init(null);
        data.addDataFlavor("text/html");
        Services.clipboard.getData(data, Services.clipboard.kGlobalClipboard);
        const found = {};
        data.getTransferData("text/html", found);
        return found.value.QueryInterface(Ci.nsISupportsString).data;
    """)
    assert 'sdnum="1033;0;@"' in html
    assert 'x:num="0.12" sdval="0.12"' in html

"""Small pages and PDFs, and what a workbook made from them must hold."""

import io

from openpyxl import load_workbook
from playwright.sync_api import expect
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.platypus import PageBreak, SimpleDocTemplate, Table

HARVEST = """<!doctype html><html lang=en><title>Orchard</title>
<table><caption>Harvest</caption>
<tr><th>Fruit<th>Crates
<tr><td>Apple<td>1,250.5
<tr><td>Pear<td>35
<tr><td>Plum<td>8
</table>"""
HARVEST_ROWS = [("Fruit", "Crates"), ("Apple", 1250.5), ("Pear", 35), ("Plum", 8)]
# With Apple's row made the header.
CORRECTED_ROWS = [("Apple", "1,250.5"), ("Pear", 35), ("Plum", 8)]


def long_page(rows):
    body = "".join(f"<tr><td>Part {n}<td>{n * 7 % 1000}.5" for n in range(rows))
    return f"<!doctype html><html lang=en><table><tr><th>Part<th>Weight{body}</table>"


def parts_pdf(pages=1, password=None):
    """One ruled table, which runs over the pages under a repeated header."""
    header, *rows = parts_rows(pages)
    story = []
    for start in range(0, len(rows), 3):
        cells = [header, *rows[start : start + 3]]
        story += [Table(cells, 90, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")]), PageBreak()]
    file = io.BytesIO()
    lock = password and StandardEncryption(password)
    SimpleDocTemplate(file, pagesize=(400, 230), encrypt=lock).build(story)
    return file.getvalue()


def parts_rows(pages=1):
    names = ("Bolt", "Washer", "Rivet")
    return [("Part", "Count"), *((f"{names[n % 3]} M{n}", 11 + 7 * n) for n in range(3 * pages))]


def rows_of(workbook):
    return list(load_workbook(workbook).worksheets[0].values)


def make_apple_the_header(view):
    view.get_by_role("button", name="Use row 2 as header").click()
    expect(view.get_by_role("status")).to_contain_text("2 rows")


def open_file(view, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    view.locator("input[type=file]").first.set_input_files(file)
    return view

"""Made-up pages in the manner of many publishers, written in HTML and printed by Chromium.

The browser says where each cell is. Every `table` of a page is a data table, with its header in
`thead`; what may or may not be one has the class `unsure`.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2
from playwright.sync_api import Page as Tab
from playwright.sync_api import sync_playwright

from headrow.read.pdf.load import load_page

from .corpus import Document, known_page
from .outline import KnownPage

DESIGNS = Path(__file__).parents[1] / "labels" / "designs.jsonl"
# A page is printed at these shares of its width, so that its text wraps in other places.
_WIDTHS = (1.0, 0.88)
# In pixels. Without it the last line may slip onto a second sheet.
_SLACK = 8
_POINTS_A_PIXEL = 0.75
# In points, as in labels/outlines.jsonl.
_OUTLINES = """(scale) => {
  const sides = ({ left, top, right, bottom }) => [left, top, right, bottom].map((x) => x * scale);
  const box = (element) => sides(element.getBoundingClientRect());
  const text = (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return box(range);
  };
  const outline = (table) => {
    const rows = [...table.rows];
    const cells = rows.flatMap((row) => [...row.cells]);
    const lefts = [...new Set(cells.map((cell) => box(cell)[0]))].sort((a, b) => a - b);
    const wide = cells.filter((cell) => cell.colSpan > 1 && cell.innerText.trim());
    return {
      box: [box(table)[0], box(rows[0])[1], box(table)[2], box(rows.at(-1))[3]],
      columns: lefts.slice(1),
      rows: rows.filter((row) => row.parentNode !== table.tHead).map((row) => box(row)[1]),
      spans: wide.map((cell) => [box(cell)[0], text(cell)[1], box(cell)[2], text(cell)[3]]),
    };
  };
  return {
    tables: [...document.querySelectorAll("table")].map(outline),
    unsure: [...document.querySelectorAll(".unsure")].map(box),
  };
}"""


def designed_documents() -> Iterator[Document]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(offline=True)
        tab.emulate_media(media="print")
        for design in map(json.loads, DESIGNS.read_text("utf-8").splitlines()):
            yield [_printed(tab, design["html"], share) for share in _WIDTHS]


def _printed(tab: Tab, html: str, share: float) -> KnownPage:
    """On one sheet, as long as it takes."""
    tab.set_content(f"<!doctype html><style>body{{margin:0;box-sizing:border-box}}</style>{html}")
    width = round(tab.evaluate("document.body.offsetWidth") * share)
    tab.evaluate("(width) => { document.body.style.width = `${width}px` }", width)
    height = tab.evaluate("document.body.scrollHeight")
    pdf = tab.pdf(width=f"{width + _SLACK}px", height=f"{height + _SLACK}px", print_background=True)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return known_page(load_page(document[0]), tab.evaluate(_OUTLINES, _POINTS_A_PIXEL))

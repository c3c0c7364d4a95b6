"""The interface as a user meets it: by roles and names. It serves the popup and the full tab."""

import csv
import json
from html import escape

import openpyxl
from playwright.sync_api import expect

from tools.environment import ROOT

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# A grid draws its rows out of sight after its first frame. A hidden tab has no frames, and does
# so after a timer shorter than this one.
_AFTER_PAINTING = """new Promise((done) => {
  requestAnimationFrame(() => setTimeout(done));
  setTimeout(() => setTimeout(done), 100);
})"""


def table(*rows, header=True, caption=""):
    """A table's markup from rows written as "a|b|c"."""
    lines = []
    for at, row in enumerate(rows):
        tag = "th" if header and at == 0 else "td"
        lines.append("<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in row.split("|")))
    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f"<table border=1>{title}{''.join(lines)}</table>"


def document(*parts):
    return f"<!doctype html><html lang=en><title>Test page</title><body>{''.join(parts)}"


def sheet_rows(path, index=0):
    return [list(row) for row in openpyxl.load_workbook(path).worksheets[index].values]


def csv_rows(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


class View:
    def __init__(self, chromium, page):
        self.chromium = chromium
        self.page = page
        self.status = page.get_by_role("status")
        self.title = page.get_by_role("heading", level=1)
        self.notices = page.get_by_role("region", name="Notices")
        self.picker = page.get_by_role("grid", name="Header picker")
        self.preview = page.get_by_role("grid", name="Preview")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name, **options):
        self.button(name).click(**options)

    def item(self, start):
        """An entry of the open menu, by the start of its words."""
        items = self.page.get_by_role("dialog").get_by_role("button")
        return items.filter(has=self.page.get_by_text(start, exact=True))

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def choose(self, title):
        self.page.get_by_role("radio", name=title).check()
        expect(self.title).to_contain_text(title)

    def set_role(self, row, role):
        self.role_button(row).click()
        self.item(role).click()

    def role_button(self, row):
        return self.picker.locator(f"[aria-rowindex='{row}'] [aria-haspopup]")

    def open_column(self, name):
        self.preview.get_by_role("columnheader").filter(has_text=name).click()

    def settle(self):
        expect(self.preview).to_have_attribute("aria-busy", "false")
        self.page.evaluate(_AFTER_PAINTING)

    def roles(self):
        self.settle()
        return self.picker.locator("[aria-haspopup]").all_text_contents()

    def rows(self):
        """The preview's drawn rows, its header first, without their numbers."""
        self.settle()
        return self.preview.get_by_role("row").evaluate_all(
            "rows => rows.map(row => [...row.children].slice(1).map(cell => cell.textContent))"
        )

    def save(self, control):
        return self.chromium.downloads.after(control.click)

    def excel(self):
        return sheet_rows(self.save(self.button("Export Excel")))

    def csv(self):
        return csv_rows(self.save(self.button("Export CSV")))

    def upload(self, button, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        chooser = self.button(button).locator("xpath=following-sibling::input[1]")
        chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def stored(self):
        return self.page.evaluate("chrome.storage.local.get()")

    def violations(self):
        """What axe-core finds, in the light scheme and the dark."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text("utf-8"))
        options = json.dumps({"rules": {"target-size": {"enabled": True}}})
        found = []
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            for rule in self.page.evaluate(f"axe.run({options}).then(run => run.violations)"):
                found += [(scheme, rule["id"], node["html"]) for node in rule["nodes"]]
        # WCAG exempts a target whose place is essential, as that of a line over a page is.
        return [one for one in found if not (one[1] == "target-size" and '"slider"' in one[2])]

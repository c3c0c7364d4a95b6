"""The panel as a user meets it, and the rows that the pages hold."""

import re

from playwright.sync_api import expect

from e2e.popup.view import View, csv_rows

# Thousands of rows take hundreds of steps, each of which waits for a busy machine.
_JOB_MS = 600_000
RESULT = re.compile("Collected|No rows came")


def people(rows, columns=4, first=1):
    """As pages/people.js makes them, with their header."""
    numbers = range(1, columns + 1)
    body = ([f"r{row}c{column}" for column in numbers] for row in range(first, rows + 1))
    return [[f"Field {column}" for column in numbers], *body]


class Panel(View):
    def __init__(self, chromium, tab, popup=None):
        super().__init__(chromium, popup or chromium.popup(tab))
        self.tab = tab

    def start(self):
        self.press("Collect all rows")

    def result(self):
        expect(self.status).to_contain_text(RESULT, timeout=_JOB_MS)
        return self.status.inner_text()

    def collect(self):
        self.start()
        return self.result()

    def go_on(self):
        """For a job that will then end whole: else the button would be back."""
        self.press("Go on")
        expect(self.button("Go on")).to_be_hidden()
        return self.result()

    def wait_for_rows(self, least):
        self.page.wait_for_function(
            """least => Number(document.querySelector("[role=status]").textContent
                .match(/so far: ([\\d,]+)/)?.[1].replace(",", "")) >= least""",
            arg=least,
        )

    def exported(self):
        """The CSV's rows, and whether its name says that it is only part."""
        file = self.save(self.button("Export CSV"))
        return csv_rows(file), "(partial)" in file.name

    def reopened(self):
        return Panel(self.chromium, self.tab)

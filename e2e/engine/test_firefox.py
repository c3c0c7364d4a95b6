"""The same source, in Firefox."""

import json
import os
import shutil
import subprocess

from e2e.engine.samples import (
    CORRECTED_ROWS,
    HARVEST,
    HARVEST_ROWS,
    parts_pdf,
    parts_rows,
    rows_of,
)
from tools.environment import NODE_MODULES


def test_mozillas_linter_finds_no_errors(built):
    linter = NODE_MODULES / "addons-linter" / "bin" / "addons-linter"
    command = [shutil.which("node"), linter, "--output=json", built["firefox"]]
    quiet = os.environ | {"NO_UPDATE_NOTIFIER": "1"}

    report = json.loads(subprocess.run(command, capture_output=True, env=quiet, check=False).stdout)

    assert report["errors"] == []


def test_from_a_page_to_a_workbook_before_and_after_the_background_is_unloaded(firefox, site):
    firefox.open(site.add(HARVEST))
    firefox.click_button()
    assert rows_of(firefox.export()) == HARVEST_ROWS

    firefox.press("Use row 2 as header")
    firefox.wait_for_text("2 rows")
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

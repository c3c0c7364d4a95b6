"""A page that went through a real scanner. It is not ours, so it stays in the corpus."""

import json
from pathlib import Path

import pytest

from e2e.popup.view import sheet_rows

SCANS = Path(__file__).parents[3] / "shared" / "corpus" / "scans"

pytestmark = pytest.mark.skipif(not SCANS.exists(), reason="the corpus is not beside this checkout")


@pytest.fixture
def label():
    labels = map(json.loads, (SCANS / "labels.jsonl").read_text("utf-8").splitlines())
    return next(one for one in labels if {"scan", "image", "skewed"} <= set(one["kind"]))


def assert_as_labelled(sheet, label):
    names, *rows = sheet
    assert [name.split() for name in names] == [path[0].split() for path in label["columns"]]
    assert len(rows) == label["row_count"]
    assert (rows[0], rows[-1]) == (label["first_row"], label["last_row"])


def test_a_real_scan_is_read_in_chromium(full_tab, label):
    view = full_tab(label["file"], (SCANS / label["file"]).read_bytes())
    assert_as_labelled(view.excel(), label)


def test_a_real_scan_is_read_in_firefox(firefox, site, label):
    firefox.open(site.add((SCANS / label["file"]).read_bytes(), "scan.jpg"))
    firefox.click_button()
    assert_as_labelled(sheet_rows(firefox.export()), label)

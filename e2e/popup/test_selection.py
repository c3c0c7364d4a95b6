"""Exporting what is selected with the mouse."""

import pytest

from e2e.popup.view import View
from tests.read.list_samples import FLEX, PIERS, ROW, each

ROWS = [*PIERS, ["Oyster Hard", "4", "6.10"]]
TABLE = f"<table cellpadding=8>{each('<tr><td>{}<td>{}<td>{}', ROWS)}</table>"
LIST = f"{FLEX}<div>{each(ROW, ROWS)}</div>"
EDGE = """([element, side]) => {
    const range = new Range();
    range.selectNodeContents(element);
    const box = range.getBoundingClientRect();
    return [box[side], box.top + box.height / 2];
}"""


@pytest.mark.parametrize(
    ("body", "first", "last", "wanted"),
    [
        (
            TABLE,
            "Custom House",
            "2.80",
            ["Pier,Sailings,Fare", "Custom House,8,4.25", "Lantern Quay,15,2.8"],
        ),
        (LIST, "15", "2.80", ["Sailings,Fare", "15,2.8"]),
    ],
    ids=["rows of a table", "cells of a list"],
)
def test_the_popup_opens_on_the_selection_under_its_headers(
    chromium, site, body, first, last, wanted
):
    tab = chromium.open(site.add(f"<!doctype html><html lang=en>{body}"))
    start, end = (tab.get_by_text(text, exact=True).element_handle() for text in (first, last))
    tab.mouse.move(*tab.evaluate(EDGE, [start, "left"]))
    tab.mouse.down()
    tab.mouse.move(*tab.evaluate(EDGE, [end, "right"]), steps=3)
    tab.mouse.up()
    view = View(chromium, chromium.popup(tab))
    assert view.save(view.button("Export CSV")).read_text("utf-8-sig").splitlines() == wanted

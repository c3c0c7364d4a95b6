"""A table-wide unit goes wherever the figures go."""

import io

import openpyxl
import pytest

import headrow
from headrow.export import FORMATS
from headrow.export.clipboard import clipboard
from tests.export.made import values_of

PAGE = b"""<html lang=en><table><tr><td colspan=3>(in millions)
<tr><th>Line<th>2029<th>2030<tr><td>Fares<td>$412<td>$455<tr><td>Freight<td>$96<td>$88
<tr><td>Margin<td>12%<td>14%</table>"""
(MILLIONS,) = headrow.read(io.BytesIO(PAGE))


def lines(**options):
    return MILLIONS.export("csv", **options).decode("utf-8-sig").splitlines()


def test_it_stands_beside_each_row_of_amounts():
    assert lines() == [
        "Line,2029,2030,Unit",
        "Fares,412,455,(in millions)",
        "Freight,96,88,(in millions)",
        "Margin,0.12,0.14,",
    ]
    assert lines(long=True)[1] == "Fares,2029,412,(in millions)"
    assert MILLIONS.to_pandas()["Unit"][0] == "(in millions)"
    sheet = openpyxl.load_workbook(io.BytesIO(MILLIONS.export("xlsx"))).active
    assert values_of(sheet)[1] == ["Fares", 412, 455, "(in millions)"]


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "xlsx"])
def test_every_format_has_it_from_a_row_or_from_the_text_above(format):
    above = b"<p>(in millions)</p>" + PAGE.replace(b"<tr><td colspan=3>(in millions)", b"")
    assert b"(in millions)" in MILLIONS.export(format)
    assert b"(in millions)" in headrow.read(io.BytesIO(above)).export(format)


def test_the_clipboard_has_it():
    text, html = clipboard(MILLIONS.model)
    assert "Fares\t412\t455\t(in millions)" in text
    assert html.count(">(in millions)</td>") == 2

import sys

import pytest

from headrow import limits
from headrow.model import LimitError
from headrow.read.html import read_html


def refusal(html):
    with pytest.raises(LimitError) as caught:
        read_html(html, "")
    return str(caught.value.message)


def test_size():
    assert "50 MB" in refusal(b" " * (limits.HTML_BYTES + 1))


def test_nesting():
    assert "512 deep" in refusal("<div>" * 10_000)


def test_elements():
    assert "2,000,000 elements" in refusal("<br>" * (limits.ELEMENTS + 1))


def test_unclosed_tags_that_multiply():
    unclosed = "".join(f"<b id={n}>" for n in range(100))
    assert "unclosed" in refusal(f"<p>{unclosed}" + "<p>x" * 3_000)


@pytest.mark.parametrize("tag", ["span", "div", "sup", "a href=#x><object", "math"])
def test_nesting_just_below_the_limit_is_read(tag):
    depth = 500 // (tag.count("<") + 1)
    html = "<style>p span, td *{color:red;margin:0}</style><table><td>7<td>" + f"<{tag}>" * depth
    assert read_html(html + "x", "")[0].grid.cell(0, 0).text == "7"


def test_the_recursion_limit_is_left_as_it_was():
    before = sys.getrecursionlimit()
    read_html("<table><td>a", "")
    refusal("<div>" * 10_000)
    assert sys.getrecursionlimit() == before


def test_an_oversized_table_is_refused_alone():
    huge = "<table><tr>" + "<td colspan=1000 rowspan=0>x" * 100 + "<tr>" * 100 + "</table>"
    refused, small = read_html(huge + "<table><tr><td>a</table>", "")
    assert "2,000,000 cells" in str(refused.refusal)
    assert (refused.grid.height, small.grid.rows[0].texts) == (0, ("a",))


def test_the_tables_past_a_pages_cells_are_refused():
    largest = "<table><tr><td colspan=999>a<td>b" + "<tr>" * 1_999 + "</table>"
    *read, refused = read_html(largest * 7, "")
    assert [fragment.refusal for fragment in read[:5]] == [None] * 5
    assert "10,000,000 cells" in str(refused.refusal)


@pytest.mark.parametrize("stray", ["<svg><html>", "<tbody><math><thead></table>", "<svg><select>"])
def test_table_tags_inside_a_drawing_do_not_derail_the_parser(stray):
    assert read_html(f"<table><tr><td>a</tr>{stray}", "")[0].grid.rows[0].texts == ("a",)

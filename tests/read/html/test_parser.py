import re

import html5lib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headrow.read.html import read_html
from headrow.read.html.media import applies
from headrow.read.html.parser import Source, parse

PIECES = st.sampled_from(
    [
        "<table>",
        "</table>",
        "<tr>",
        "<TD a=1 A='2' b = \"x&amp;y\">",
        "<td a=b/>",
        "<b>",
        "</b>",
        "<p>",
        "</P>",
        "<a href=?a&copy=1>",
        "<br/>",
        "<i x y=>",
        "<i 'q>",
        "<title>",
        "</title>",
        "<script>",
        "</script>",
        "<!--",
        "-->",
        "<",
        ">",
        "&",
        "&lt;",
        "&nbsp;",
        "x",
        " ",
        "\r\n",
        "\x00",
        "<pre>\n",
        "<svg>",
        "<select>",
    ]
)


def in_elements(content):
    def element(names, inner):
        return st.builds("<{0}>{1}</{0}>".format, st.sampled_from(names.split()), inner)

    def several(parts):
        return st.lists(parts, max_size=3).map("".join)

    rows = element("tr", several(element("td th", content) | PIECES))
    names = "div p span a b li ul pre svg foreignObject button h1 form"
    return several(element(names, content) | element("table", several(rows)) | content)


MOSTLY_WELL_NESTED = st.recursive(PIECES, in_elements, max_leaves=12).map("x{}".format)


@settings(max_examples=500)
@given(st.lists(PIECES, max_size=14).map("".join) | MOSTLY_WELL_NESTED)
def test_the_short_cut_builds_the_tree_that_html5lib_does(html):
    html = f"<p>{html}"  # rows that open a file are given a table
    reference = html5lib.parse(html, treebuilder="dom").documentElement

    def theirs(node):
        if node.nodeType == node.ELEMENT_NODE:
            inner = "".join(map(theirs, node.childNodes))
            return f"<{node.tagName} {sorted(node.attributes.items())}>{inner}</>"
        return node.data if node.nodeType == node.TEXT_NODE else ""

    def ours(node):
        if isinstance(node, str):
            return node
        inner = "".join(map(ours, node.childNodes))
        name = node.name.removeprefix("foreign:")
        return f"<{name} {sorted(node.attributes.items())}>{inner}</>"

    def drawn(tree):
        """White space between a table's parts is left out on purpose."""
        return re.sub(r"(?<=>)[ \t\n\f]+(?=<)", "", tree) if "<table" in tree else tree

    assert drawn(ours(parse(Source(html)).root)) == drawn(theirs(reference))


@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-16"),
        ("<meta charset=euc-kr>", "euc-kr"),
        (f"<!--{' ' * 2000}--><meta charset=euc-kr>", "euc-kr"),
    ],
)
def test_bytes_are_decoded_as_a_browser_does(declaration, encoding):
    data = f"{declaration}<table><tr><td>서울</table>".encode(encoding)
    assert read_html(data, "")[0].grid.rows[0].texts == ("서울",)


@pytest.mark.parametrize("selector", [":lang()", ":not(*|)", "td:unknown", "td:lang(fr)"])
def test_a_selector_that_is_invalid_or_does_not_match_costs_no_other_rule(selector):
    rules = f"{selector} {{display:none}} b:lang(de) {{display:none}}"
    html = f"<style>{rules}</style><table lang=de><td>4<b>9</b></table>"
    assert read_html(html, "")[0].grid.rows[0].texts == ("4",)


@pytest.mark.parametrize(
    "sheet",
    [
        "b{display:none",
        "<!-- b { display : none } -->",
        "/* } */ b/* , */{/* ; */display:none}",
        'i{content:"}"} b{display:none}',
        "i{background:url(data:a;/*'})} b{display:none}",
        "i[a='{'], b:not(.absent, .gone){display:none}",
        '@import "a;b"; @media screen{td{color:red; b{display:none}}}',
        r".md\:off{display:none}",
        r".\31 0{display:none}",
        "b{display:none}; b{display:inline}",
        "b{display:none}} b{display:inline}",
    ],
)
def test_a_sheet_is_cut_into_rules_where_a_browser_cuts_it(sheet):
    html = f"<style>{sheet}</style><table><td>4<b class='md:off 10'>9</b></table>"
    assert read_html(html, "")[0].grid.rows[0].texts == ("4",)


def test_cells_that_are_written_alike_take_the_variables_of_their_own_rows():
    rows = "".join(f"<tr style='--show:{show}'><td>4<b>9</b>" for show in ("none", "inline"))
    html = f"<style>b{{display:var(--show)}}</style><table>{rows}</table>"
    assert [row.texts for row in read_html(html, "")[0].grid.rows] == [("4",), ("49",)]


def test_an_inline_frame_is_read_with_its_own_styles():
    html = "<style>td{display:none}</style><iframe srcdoc='<table><td>a&amp;amp;b'></iframe>"
    assert read_html(html, "")[0].grid.rows[0].texts == ("a&b",)


@pytest.mark.parametrize(
    ("query", "holds"),
    [
        ("", True),
        ("print, screen and (min-width: 48em)", True),
        ("only screen and (max-width: 767.98px)", False),
        ("not all and (min-width: 640px)", False),
        ("(600px <= width < 1400px)", True),
        ("(width < 600px)", False),
        ("(prefers-color-scheme: dark)", False),
    ],
)
def test_media_queries_are_answered_for_a_laptop(query, holds):
    assert applies(query) is holds

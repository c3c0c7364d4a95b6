from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import Link
from headrow.read.html import read_html
from headrow.read.snapshot import read_snapshot
from tests.read.samples import CUES, NOTES, TEXTS, cell_page, page


def cell(content):
    return read_html(cell_page(content), "")[0].grid.cell(0, 0)


@pytest.mark.parametrize(("content", "text"), TEXTS)
def test_text_is_what_a_person_sees(content, text):
    assert cell(content).text == text


@pytest.mark.parametrize(("content", "text", "notes"), NOTES)
def test_note_marks_leave_the_text(content, text, notes):
    found = cell(content)
    assert (found.text, found.marks.notes) == (text, notes)


@pytest.mark.parametrize(("content", "cues"), CUES)
def test_what_may_give_a_sign_is_a_cue(content, cues):
    found = cell(content)
    assert (found.text, found.marks.cues) == ("42", cues)


@pytest.mark.parametrize(("language", "text"), [("fr", "2e"), ("en", "2")])
def test_a_raised_letter_is_an_ordinal_only_where_the_language_counts_so(language, text):
    html = f"<table lang={language}><tr><td>2<sup>e</sup></table>"
    assert read_html(html, "")[0].grid.cell(0, 0).text == text


def test_struck_text_stays_and_is_marked():
    found = cell("Was <del> 12 <b>EUR</b></del> now 9 <span class=was>x</span>")
    assert found.text == "Was 12 EUR now 9 x"
    assert [found.text[start:end] for start, end in found.marks.struck] == ["12 EUR", "x"]


def test_a_struck_row_strikes_its_cells():
    grid = read_html(page("<table><tr class=was><td>12</table>"), "")[0].grid
    assert grid.cell(0, 0).marks.struck == ((0, 2),)


def test_links_are_whole_and_safe():
    links = "<a href=b?q=1>B</a> <a href='//me:pw@c.test/'>C</a> <a href='javascript:x'>D</a>"
    html = cell_page(links).replace("<table>", "<base href='https://a.test/x/'><table>")
    assert read_html(html, "")[0].grid.cell(0, 0).marks.links == (
        Link("B", "https://a.test/x/b?q=1"),
        Link("C", "https://c.test/"),
    )


@pytest.mark.parametrize(
    ("content", "bold"),
    [("<b>All</b> ", True), ("<span class=heavy>All</span>", True), ("<b>Half</b> only", False)],
)
def test_a_cell_is_bold_if_all_its_text_is(content, bold):
    assert cell(content).style.bold is bold


@pytest.mark.parametrize(
    ("content", "indent"),
    [
        ("&nbsp;&nbsp;&nbsp;&nbsp;Oats", 1.0),
        ("<div style='padding:0 0 0 24pt;text-indent:-1em'>Oats</div>", 1.0),
        ("<p style='margin-left:2em'></p><p>Oats</p>", 0.0),
        ("Oats<p style='margin-left:2em'>rolled</p>", 0.0),
    ],
)
def test_indent_is_where_the_first_text_starts(content, indent):
    assert cell(content).style.indent == indent


def snapshot_cell(content):
    table = {"key": "0", "kind": "table", "rows": [{"cells": [content], "look": 0}]}
    snapshot = {
        "version": 1,
        "source": "",
        "title": "",
        "tables": [{**table, "looks": [[{}]]}],
        "outline": [],
    }
    return read_snapshot(snapshot)[0].grid.cell(0, 0)


HOSTILE = st.text(st.sampled_from("a1 |\n\t\xa0\xad\x00\x01\x02\u202e\ud800†※[]<&=😀"), max_size=12)


@given(HOSTILE)
def test_the_bulk_path_reads_a_text_as_the_full_one_does(text):
    plain, rich = snapshot_cell(text), snapshot_cell({"children": [text]})
    assert (plain.text, plain.marks) == (rich.text, rich.marks)
    assert plain.text.isprintable()


@given(
    HOSTILE | st.sampled_from(["v t e", "Orra"]),
    st.sampled_from(["https://a.test/b", "b", "#n", "javascript:x"]),
    st.sampled_from(["", "external", "sortkey"]),
    st.dictionaries(st.sampled_from(["bold", "block", "struck", "raised"]), st.just(True)),
)
def test_a_lone_link_is_read_as_the_full_path_reads_it(text, href, name, style):
    link = {"tag": "a", "attrs": {"href": href, "class": name}, "style": style, "children": [text]}
    wrapped = {"tag": "span", "children": [link]}
    assert snapshot_cell({"children": [link]}) == snapshot_cell({"children": [wrapped]})


@given(HOSTILE, HOSTILE)
def test_struck_slices_lie_in_the_text(kept, struck):
    nodes = [kept, {"tag": "s", "style": {"struck": True}, "children": [struck]}, kept]
    found = snapshot_cell({"children": nodes})
    assert found.text.isprintable()
    assert all(0 <= start < end <= len(found.text) for start, end in found.marks.struck)


@given(st.text(st.sampled_from("ab1<>&\"'=/!-;#"), max_size=20))
def test_escaped_markup_stays_text(text):
    assert cell(escape(text)).text == text

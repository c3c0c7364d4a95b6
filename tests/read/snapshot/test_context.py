import pytest

from headrow.assemble.web import assemble_web
from headrow.model import HeadrowError, Markup, Note
from headrow.read.html import read_html
from headrow.read.snapshot import read_snapshot, with_chunk
from headrow.read.snapshot.format import VERSION
from tests.read.samples import ARTICLE, page
from tools.environment import ROOT

MENU, YIELDS, FOLDED = (fragment.grid for fragment in read_html(page(ARTICLE), "orchards.html"))


def test_the_text_around_a_table():
    context = YIELDS.context
    assert (context.document_title, context.language) == ("Orchards", "de")
    assert context.caption == "Table 2. Yields"
    assert context.headings == ("Harvest", "Apples", "By farm")
    assert context.before == ("In tonnes", "Table 2. Yields")
    assert context.after == ("Source: growers", "Sold in May.", "Older")
    assert context.references == ("Yields fell, as Table 2 shows.",)
    assert context.footnotes == (Note("[1]", "Sold in May."),)


def test_controls_are_no_text_around_a_table():
    controls = "<p><select><option>All</select><input type=submit value=Go><button>Apply</button>"
    html = f"<h2><button>Fees</button></h2>{controls}</p><table><td>1</table>"
    context = read_html(html, "")[0].grid.context
    assert (context.headings, context.before) == (("Fees",), ())


def test_what_the_markup_says():
    assert YIELDS.context.markup == Markup(
        classes=("wide", "data"), summary="Yields", has_border=True, form_fields=1
    )
    assert MENU.context.markup.in_navigation


def test_a_stated_row_count_makes_a_table_partial():
    assert (YIELDS.context.partial, YIELDS.context.total_rows) == (True, 40)
    assert not FOLDED.context.partial


def test_a_folded_table_is_read_and_marked():
    assert (FOLDED.rows[0].texts, FOLDED.context.caption) == (("Folded",), "Archive")
    assert FOLDED.context.markup.hidden


def test_a_table_is_partial_until_its_last_chunk():
    table = {"key": "7", "kind": "table", "looks": [[{}]], "unread": 1}
    table["rows"] = [{"cells": ["a"], "look": 0}]
    snapshot = {"version": 1, "source": "", "title": "", "tables": [table], "outline": []}
    assert read_snapshot(snapshot)[0].grid.context.partial
    chunk = {"key": "7", "rows": [{"cells": ["b"], "look": 1}], "looks": [[{"bold": True}]]}
    with_chunk(snapshot, chunk)
    grid = read_snapshot(snapshot)[0].grid
    assert (grid.context.partial, grid.cell(1, 0).style.bold) == (False, True)


def test_footnotes_set_as_tables_go_to_the_table_with_their_marks():
    html = (
        "<table><tr><td>Sales<sup>(1)</sup><td>7</table>"
        "<table><tr><td>(1)<td>Net of returns.</table><table><tr><td>(2)<td>Not used.</table>"
    )
    sales = assemble_web(read_html(html, ""))[0].grid
    assert sales.context.footnotes == (Note("(1)", "Net of returns."),)


def test_a_snapshot_of_another_version_is_refused():
    with pytest.raises(HeadrowError, match="Reload the page"):
        read_snapshot({"source": "", "title": "", "tables": [], "outline": []})


def test_the_content_script_writes_the_version_that_the_core_reads():
    types = (ROOT / "extension" / "content" / "snapshot.ts").read_text("utf-8")
    assert f"VERSION = {VERSION};" in types

import mwparserfromhell
import pytest

from headrow.model import HeadrowError, LimitError, Link, Note, Span
from headrow.read.wiki import read_wiki
from tests.work import grows_in_proportion

FERRIES = """== Ferries ==
{| class="wikitable"
|+ style="color:red" | Crossings
! rowspan="2" | Route !! colspan=2 | Riders
|-
! 2030 !! 2031
|-
| '''[[Orra (island)|Orra]]'''<ref name="a">Harbour log.</ref> || 1,200<ref name=a /> || 5 < 6
|- style="display:none"
| Draft || 0 || 0
|-
| [https://ferry.test/venn Venn] || align=right | 80 || ''unpaired
|}"""


def text_of(markup):
    return read_wiki(f"{{|\n| {markup}\n|}}", "")[0].grid.cell(0, 0).text


def test_a_table_with_attributes_links_and_references():
    grid = read_wiki(FERRIES, "ferries.wiki")[0].grid
    assert [row.texts for row in grid.rows] == [
        ("Route", "Riders", ""),
        ("", "2030", "2031"),
        ("Orra", "1,200", "5 < 6"),
        ("Venn", "80", "''unpaired"),
    ]
    assert grid.spans == [Span(0, 0, 2, 1), Span(0, 1, 1, 2)]
    assert (grid.context.caption, grid.context.headings) == ("Crossings", ("Ferries",))
    assert grid.cell(2, 0).style.bold
    assert grid.cell(2, 1).marks.notes == ("[1]",)
    assert grid.context.footnotes == (Note("[1]", "Harbour log."),)
    assert grid.cell(3, 0).marks.links == (Link("Venn", "https://ferry.test/venn"),)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("{{sort|007|Seven}}", "Seven"),
        ("{{nowrap|{{formatnum:1200}}}}", "1200"),
        ("{{dts|2031|3|9}}", "2031-03-09"),
        ("{{sortname|Ada|Example}}", "Ada Example"),
        ("{{yes}}", "Yes"),
        ("{{0}}7{{efn|Estimate}}", "7"),
        ("1{{frac|1|2}}", "1¹⁄₂"),
        ("{{nts|5|prefix=-}}", "{{nts|5|prefix=-}}"),
        ("5{{e|3}}", "5{{e|3}}"),
        ("[[File:Sun.svg|20px|alt=Sunny]][[Category:Weather]]", "Sunny"),
        ("<nowiki>''a''</nowiki> &amp; b<!-- c -->", "''a'' & b"),
        ("\n* Oak\n* Ash", "Oak\nAsh"),
    ],
)
def test_inline_markup(markup, text):
    assert text_of(markup) == text


def test_unknown_templates_are_named_and_their_rows_are_kept():
    grid = read_wiki("{|\n| a || {{convert|5|km}}\n|-\n{{Result row|b|7}}\n|}", "")[0].grid
    assert grid.rows[-1].texts[0] == "{{Result row|b|7}}"
    assert grid.context.warnings[0].details == ("convert, Result row",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_with_an_unclosed_table(encoding):
    grid = read_wiki("{|\r\n|+ Städte\r\n| Köln\r\n".encode(encoding), "")[0].grid
    assert (grid.context.caption, grid.rows[0].texts) == ("Städte", ("Köln",))


def test_another_encoding_is_named_as_the_cause():
    with pytest.raises(HeadrowError, match="UTF-8"):
        read_wiki("{|\n| Köln\n|}".encode("cp1252"), "")


@pytest.mark.parametrize("cell", ["{{a|", "[[a|", "<small>a", "a<b c", "<ref>a", "<nowiki>a"])
def test_work_grows_with_the_markup_however_much_is_left_open(cell, monkeypatch):
    monkeypatch.setattr(mwparserfromhell.parser, "use_c", False)  # whose steps can be counted

    def table(count):
        return "{|\n" + f"|-\n| {cell}\n" * count + "|}"

    assert read_wiki(table(50), "")[0].grid.height == 50
    assert grows_in_proportion(lambda markup: read_wiki(markup, ""), table, 20)


@pytest.mark.parametrize(("start", "end"), [("{{nowrap|", "}}"), ("\n{|\n|", "\n|}")])
def test_nesting_is_read_whole_up_to_its_limit_and_refused_past_it(start, end):
    def nested(depth):
        return "{|\n|" + start * (depth - 1) + "x" + end * (depth - 1) + "\n|}"

    assert read_wiki(nested(30), "")[-1].grid.rows[0].texts == ("x",)
    with pytest.raises(LimitError, match="30 deep"):
        read_wiki(nested(31), "")

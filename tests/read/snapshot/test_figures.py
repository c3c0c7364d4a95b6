import pytest

from headrow.document import tables_of
from headrow.read.html import read_html
from tests.read.samples import page


@pytest.mark.parametrize(
    ("content", "value"),
    [
        ("842 <span class=new>113</span>", "842 113"),
        ("<b>842</b> 113", "842 113"),
        ("842 <span style='color:red'>113</span>", "842 113"),
        ("<div class=row><a href=a>842</a><a href=b>113</a></div>", "842 113"),
        ("842<small>113</small>", "842 113"),
        ("842<img src=bar.png>113", "842 113"),
        ("842<sup>*</sup>113", "842 113"),
        ("<input value=842><input value=113>", "842 113"),
        ("<i style=display:inline-block>842</i><i style=display:inline-block>113</i>", "842 113"),
        ("<b>842 113</b>", 842113),
        ("842<span style='margin-left:.25em'>113</span>", 842113),
        ("842<b>113</b>", 842113),
        ("8.4213<small>5</small>", 8.42135),
    ],
)
def test_figures_that_the_page_sets_apart_are_not_one_number(content, value):
    rows = f"<tr><td>Nets<td>{content}<tr><td>Paint<td>5<tr><td>Rope<td>7"
    (table,) = tables_of(read_html(page(f"<table><tr><th>Thread<th>Replies{rows}"), ""))
    assert table.columns[1].values[0] == value

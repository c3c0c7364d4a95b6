from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.assemble.web import assemble_web
from headrow.model import Span
from headrow.read.html import read_html
from tests.read.samples import TABLES, page


@pytest.mark.parametrize(("body", "tables"), TABLES.values(), ids=TABLES)
def test_tables_are_read_as_drawn(body, tables):
    found = assemble_web(read_html(page(body), ""))
    assert [[list(row.texts) for row in table.grid.rows] for table in found] == tables


@pytest.mark.parametrize(
    ("written", "columns"), [(" +02px", 2), ("0", 1), ("-2", 1), ("two", 1), ("9" * 5000, 3)]
)
def test_a_span_is_its_leading_digits(written, columns):
    html = f"<table><tr><td colspan='{written}'>a<tr><td>b<td>c<td>d</table>"
    assert read_html(html, "")[0].grid.cell(0, 0).columns == columns


def test_rowspan_zero_runs_to_the_end_of_its_group():
    html = "<table><tr><td rowspan=0>a<td>b<tr><td>c<tr><td>d<tbody><tr><td>e</table>"
    assert read_html(html, "")[0].grid.spans == [Span(0, 0, 3, 1)]


def test_a_tree_grids_level_is_an_indent():
    rows = "".join(f"<p role=row aria-level={n}><i role=gridcell>x</i></p>" for n in (1, 2, 3))
    grid = read_html(f"<div role=treegrid>{rows}</div>", "")[0].grid
    assert [row.styles[0].indent for row in grid.rows] == [0, 1, 2]


SPANS = st.tuples(st.integers(0, 4), st.integers(1, 3))


@given(st.lists(st.lists(SPANS, max_size=4), min_size=1, max_size=6))
def test_every_cell_starts_in_the_first_free_slot_and_none_overlap(rows):
    html, expected, taken = "<table>", {}, set()
    for row, cells in enumerate(rows):
        html, column = html + "<tr>", 0
        for down, across in cells:
            while (row, column) in taken:
                column += 1
            expected[row, column] = name = f"c{len(expected)}"
            html += f"<td rowspan={down} colspan={across}>{name}"
            taken.update(product(range(row, row + (down or 9)), range(column, column + across)))
            column += across
    grid = read_html(html, "")[0].grid
    assert {(cell.row, cell.column): cell.text for cell in grid.cells() if cell.text} == expected
    covered = sum(cell.rows * cell.columns for cell in grid.cells())
    assert (grid.height, covered) == (len(rows), grid.height * grid.width)

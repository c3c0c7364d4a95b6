"""From real files to records, with nothing given but the schema."""

from io import BytesIO

from reportlab.platypus import SimpleDocTemplate, Table

from headrow.document import read_fragments, tables_of
from headrow.records import check, records_of
from tests.records.tables import schema

WORKS = schema("""
[fields]
year = { pattern = "{year}", in = "file" }
[types.works]
identifier = "item"
parent_key = "case"
[types.works.columns]
case = { aliases = "Case no.", required = true }
item = { aliases = "Item no.", required = true }
work = { aliases = "Description", join = "auto" }
cost = { aliases = "Amount", type = "number" }
""")
PAGE = """<html lang="en"><table><tr><th>Cost<th>Case<th>Item<th>Work
<tr><td>450<td>S7<td>A<td>Repairs to the<tr><td><td><td><td>harbour wall
<tr><td>80<td><td>B<td>Lamps</table>"""
ITEMS = 60  # more than a page holds


def pdf():
    rows = [["Case no.", "Item no.", "Description", "Amount"]]
    rows += [["" if n else "N1", f"K-{n}", f"Paving of lane {n}", f"{n}.50"] for n in range(ITEMS)]
    file = BytesIO()
    ruled = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("FONT", (0, 0), (-1, 0), "Helvetica-Bold")]
    SimpleDocTemplate(file).build([Table(rows, style=ruled, repeatRows=1)])
    return file.getvalue()


def test_a_pdf_and_a_page_make_one_data_set():
    files = [(pdf(), "north-2030.pdf"), (PAGE, "south-2031.html")]
    tables = [table for file in files for table in tables_of(read_fragments(*file))]
    *north, wall, lamps = records_of(tables, WORKS)
    assert [list(record["values"].values()) for record in north] == [
        ["N1", f"K-{n}", f"Paving of lane {n}", n + 0.5] for n in range(ITEMS)
    ]
    assert (north[0]["page"], north[-1]["page"], north[-1]["document"]) == (1, 2, {"year": 2030})
    assert list(wall["values"].values()) == ["S7", "A", "Repairs to the harbour wall", 450]
    assert list(lamps["values"].values()) == ["S7", "B", "Lamps", 80]
    assert (lamps["page"], lamps["document"]) == (None, {"year": 2031})
    assert check(tables, WORKS) == []

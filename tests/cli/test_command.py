import json
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context

import openpyxl
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.platypus import PageBreak, SimpleDocTemplate, Table

from headrow import limits
from headrow.export import FORMATS

STAFF = ["Person,Age", "Ana,31", "Bo,45"]


def tables_in(outcome):
    return json.loads(outcome.out)["tables"]


def test_json_has_the_documented_shape(command):
    fruit, staff = tables_in(command("shop.html", "--format", "json"))
    assert staff["title"] == "Staff"
    assert fruit == fruit | {
        "source": "shop.html",
        "title": "Fruit",
        "orientation": "horizontal",
        "row_header_columns": 1,
        "row_roles": ["header", "data", "data", "total"],
        "columns": [
            {"path": ["Name"], "name": "Name", "type": "text"},
            {"path": ["Price"], "name": "Price", "type": "number"},
            {"path": ["Picked"], "name": "Picked", "type": "date"},
        ],
        "rows": [
            {"role": "data", "section": [], "values": ["Äpfel", 1250.5, "2024-03-01"]},
            {"role": "data", "section": [], "values": ["梨", 2.25, "2024-03-15"]},
            {"role": "total", "section": [], "values": ["Total", 1252.75, None]},
        ],
        "warnings": [],
    }


def test_cells_gives_the_grid_as_read(command):
    page = b"<table><tr><th colspan=2>Size<tr><td>1<td>2</table>"
    (table,) = tables_in(command("-f", "cells", "--all", stdin=page))
    assert table["cells"] == [
        {"row": 0, "row_end": 0, "column": 0, "column_end": 1, "text": "Size"},
        {"row": 1, "row_end": 1, "column": 0, "column_end": 0, "text": "1"},
        {"row": 1, "row_end": 1, "column": 1, "column_end": 1, "text": "2"},
    ]


def test_without_a_format_it_lists_the_tables(command):
    lines = command("shop.html").lines
    assert lines[0] == "shop.html: 2 tables, and 1 for layout that --all shows"
    assert lines[-4:] == [
        " 2. Staff (2 rows, 2 columns)",
        "    Person  Age",
        "    Ana      31",
        "    Bo       45",
    ]


def test_explain_numbers_the_rows_and_columns(command):
    words = [line.split()[:2] for line in command("shop.html", "-t", "1", "--explain").lines]
    for wanted in (["1", "header"], ["4", "total"], ["2", "number"], ["3", "date"]):
        assert wanted in words


@pytest.mark.parametrize("format", FORMATS)
def test_the_extension_picks_the_format(command, folder, format):
    name = f"out{FORMATS[format].extension}"
    assert command("shop.html", "-o", name).status == 0
    assert (folder / name).read_bytes() == command("shop.html", "-f", format).out != b""


def test_a_workbook_and_a_database_hold_every_table(command):
    command("shop.html", "-o", "out.xlsx")
    command("shop.html", "-o", "out.db")
    assert openpyxl.load_workbook("out.xlsx").sheetnames == ["Fruit", "Staff", "About"]
    with closing(sqlite3.connect("out.db")) as database:
        assert database.execute("SELECT sum(Age) FROM staff").fetchone() == (76,)


@pytest.mark.parametrize("choice", [["-t", "2"], ["--match", "ANA"], ["--all", "--table", "3"]])
def test_choosing_a_table(command, choice):
    assert command("shop.html", "-f", "csv", *choice).lines == STAFF


def test_the_likeliest_table_is_the_larger(command):
    assert [t["title"] for t in tables_in(command("shop.html", "-f", "json", "--likeliest"))] == [
        "Fruit"
    ]


def test_several_tables_in_one_csv_are_all_there_and_it_says_so(command):
    outcome = command("shop.html", "-f", "csv")
    assert outcome.lines[0] == "Name,Price,Picked"
    assert outcome.lines[-4:] == ["", *STAFF]
    assert "2 tables" in outcome.errors[0]
    assert command("shop.html", "-f", "csv", "--quiet").errors == []


def test_a_folder_gets_a_file_for_each_table(command, folder):
    (folder / "copy.html").write_bytes((folder / "shop.html").read_bytes())
    assert command("shop.html", "copy.html", "-f", "csv", "-o", "new/tables/").status == 0
    names = {path.name for path in (folder / "new/tables").iterdir()}
    assert names == {"Fruit.csv", "Staff.csv", "Fruit (2).csv", "Staff (2).csv"}


def test_namesakes_keep_their_folders(command, folder):
    (folder / "old").mkdir()
    (folder / "old/shop.html").write_bytes((folder / "shop.html").read_bytes())
    found = tables_in(command("shop.html", "old/shop.html", "-t", "1", "-f", "json"))
    assert [table["source"] for table in found] == ["shop.html", "old/shop.html"]
    paths = (str(folder / name) for name in ("shop.html", "old/shop.html"))
    found = tables_in(command(*paths, "-t", "1", "-f", "json"))
    assert [table["source"] for table in found] == [f"{folder.name}/shop.html", "old/shop.html"]


def test_files_read_at_once_give_the_same_output_and_errors(process, folder):
    (folder / "more.html").write_text("<table><tr><th>A<th>B<tr><td>x<td>1<tr><td>y<td>2</table>")
    (folder / "broken.pdf").write_text("%PDF-1.7")
    arguments = "shop.html", "missing.html", "broken.pdf", "more.html", "-f", "records"
    alone, together = (process(*arguments, "--jobs", jobs).communicate() for jobs in "12")
    assert alone == together
    assert [len(stream.splitlines()) for stream in together] == [7, 2]


def test_workers_can_be_spawned_as_on_macos_and_windows(command, monkeypatch):
    arguments = "shop.html", "missing.html", "shop.html", "-f", "records"
    spawning = partial(ProcessPoolExecutor, mp_context=get_context("spawn"))
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", spawning)
    assert command(*arguments, "--jobs", "2") == command(*arguments, "--jobs", "1")


def test_warnings_are_those_that_hold_under_the_schema(command, folder):
    days = "<table><tr><th>Ship<th>Day<tr><td>Tern<td>03/04/2025<tr><td>Skua<td>05/06/2025</table>"
    (folder / "days.html").write_text(days)
    (folder / "days.toml").write_text(
        'version = 1\nfields.year.pattern = "FY {year}"\n'
        'types.days.columns = { ship = {}, day.date_order = "dmy" }'
    )
    assert "Day" in command("days.html", "-f", "csv").errors[0]
    assert command("days.html", "-f", "csv", "--schema", "days.toml").errors == [
        "headrow: days.html: table 1: No single value was found for the field “year”."
    ]
    assert command("shop.html", "-t", "2", "--schema", "days.toml").errors == [
        "headrow: shop.html: table 2: Its header fits no single type of the schema."
    ]


def test_standard_input_can_be_wiki_markup(command):
    wiki = b"{|\n! Person !! Age\n|-\n| Ana || 31\n|-\n| Bo || 45\n|}"
    assert command("-", "--stdin-name", "a.wiki", "-f", "csv", stdin=wiki).lines == STAFF


@pytest.mark.parametrize(
    ("corrections", "wanted"),
    [
        ("--header-rows 2 --role 1=title", ["Ana,31", "Bo,45"]),
        ("--header 1-2", ["Person Ana,Age 31", "Bo,45"]),
        ("--header none", ["Column 1,Column 2", *STAFF]),
        ("--role 3=note", STAFF[:2]),
        ("--role 3=total --no-totals", STAFF[:2]),
        ("--transpose", ["Person,Ana,Bo", "Age,31,45"]),
        ("--name 2=Years=y --name person=Who", ["Who,Years=y", *STAFF[1:]]),
        ("--omit Person", ["Age", "31", "45"]),
        ("--omit 1 --name 2=Years", ["Years", "31", "45"]),
        ("--row-headers 0 --long --omit 1", ["Row,Column,Value", "1,Age,31", "2,Age,45"]),
        ("--delimiter semicolon", ["Person;Age", "Ana;31", "Bo;45"]),
    ],
)
def test_corrections(command, corrections, wanted):
    assert command("shop.html", "-t", "2", "-f", "csv", *corrections.split()).lines == wanted


DOUBTFUL = b"""<table><tr><th>Team<th>Size<th>Day
<tr><td rowspan=2>A<td>1.500<td>01/02/2024<tr><td>2.250<td>03/04/2024
<tr><td><td>3.000<td>05/06/2024</table>"""


@pytest.mark.parametrize(
    ("corrections", "row", "wanted"),
    [
        ("--decimal-mark Size=, --date-order 3=dmy", 0, ["A", 1500, "2024-02-01"]),
        ("--decimal-mark . --date-order mdy", 0, ["A", 1.5, "2024-01-02"]),
        ("--decimal-mark . --type 2-3=text", 0, ["A", "1.500", "01/02/2024"]),
        ("--as-displayed --no-repeat-merged", 1, [None, "2.250", "03/04/2024"]),
        ("--as-displayed --fill-down Team", 2, ["A", "3.000", "05/06/2024"]),
    ],
)
def test_corrections_of_values(command, corrections, row, wanted):
    (table,) = tables_in(command("-f", "json", *corrections.split(), stdin=DOUBTFUL))
    assert table["rows"][row]["values"] == wanted


def test_a_doubt_is_reported_beside_a_format_that_cannot_carry_it(command):
    assert any("Day" in line for line in command("-f", "csv", stdin=DOUBTFUL).errors)


def test_a_merged_header_reaches_the_workbook(command):
    page = (
        b"<table><thead><tr><th>Box<th colspan=2>Size<tr><th><th>W<th>H</thead><tr><td>a<td>1<td>2"
    )
    command("--merged-header", "-o", "out.xlsx", stdin=page)
    assert set(map(str, openpyxl.load_workbook("out.xlsx").active.merged_cells)) == {
        "A1:A2",
        "B1:C1",
    }


def test_an_oversized_table_is_named_and_the_others_are_written(command, folder):
    rows = "<td>x" * 1000 + "<tr><td colspan=1000>x" * (limits.CELLS // 1000)
    with (folder / "shop.html").open("a") as page:
        page.write(f"<table><caption>Huge</caption>{rows}</table>")
    outcome = command("shop.html", "-f", "json")
    assert (outcome.status, len(tables_in(outcome))) == (1, 2)
    assert outcome.errors[0].startswith("headrow: shop.html: Huge: ")


def test_a_saved_schema_combines_files_whatever_their_column_order(command, folder):
    more = "<table><tr><th>Age<th>Person<tr><td>27<td>Cy<tr><td>old<td>Di</table>"
    (folder / "more.html").write_text(more)
    assert command("shop.html", "-t", "2", "--save-schema", "staff.toml").status == 0
    command("shop.html", "more.html", "--schema", "staff.toml", "-f", "csv", "-o", "sets/")
    files = [path.read_text("utf-8-sig").splitlines() for path in (folder / "sets").iterdir()]
    assert len(files) == 2
    assert [*STAFF, "Cy,27", "Di,old"] in files
    (problem,) = command("more.html", "--schema", "staff.toml").errors
    assert problem.startswith("headrow: more.html: table 1: ")
    assert "old" in problem


def test_provenance_follows_each_value_in_long_form(command):
    header, first, _ = command("shop.html", "-t", "2", "-f", "tsv", "--provenance", "--long").lines
    row = dict(zip(header.split("\t"), first.split("\t"), strict=True))
    assert (row["Person"], row["Value"], row["source_file"]) == ("Ana", "31", "shop.html")


@pytest.fixture
def report(folder):
    """One table over two pages, behind the password "open"."""
    ruled = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
    pages = [
        Table([["Item", "Count"], *([f"Part {n}", n] for n in numbers)], [150, 80], style=ruled)
        for numbers in (range(1, 37), range(37, 41))
    ]
    document = SimpleDocTemplate("report.pdf", encrypt=StandardEncryption("open"))
    document.build([pages[0], PageBreak(), pages[1]])


@pytest.mark.parametrize(
    ("options", "heights"),
    [("", [40]), ("--split 2", [36, 4]), ("--join 2", [40]), ("--pages 2", [4])],
)
def test_pdf_pages_and_joins(command, report, options, heights):
    outcome = command("report.pdf", "--password", "open", "-f", "json", *options.split())
    assert [len(table["rows"]) for table in tables_in(outcome)] == heights


def test_cells_of_a_pdf_come_page_by_page(command, report, monkeypatch):
    monkeypatch.setenv("HEADROW_PASSWORD", "open")
    assert [table["page"] for table in tables_in(command("report.pdf", "-f", "cells"))] == [1, 2]


def test_a_protected_pdf_says_how_to_give_the_password(command, report):
    outcome = command("report.pdf")
    assert outcome.status == 1
    assert "--password" in outcome.errors[0]

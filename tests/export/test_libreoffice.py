"""A real spreadsheet opens our files, and shows what the preview showed."""

import csv
import io
import os
import shutil
import subprocess
from datetime import date

import openpyxl
import pytest

from headrow.export import ExportOptions
from headrow.export.clipboard import clipboard
from headrow.export.sheet import sheet_of
from headrow.model import Link, Look, Marks
from tests.export.made import HOSTILE, column, table, written
from tests.export.test_formulas import COSTS, INVOICE, SALES
from tests.export.test_quantities import boats

pytestmark = pytest.mark.skipif(
    not shutil.which("soffice") and not os.environ.get("CI"), reason="LibreOffice is not installed"
)

TEXTS = [text for text in HOSTILE if text.isprintable()]
NUMBERS = [0, 7, -1234.56, 0.25, 98765432.1]
LOOKS = [
    None,
    Look(2),
    Look(2, grouped=True, currency="$"),
    Look(2, grouped=True, currency="€", currency_after=True),
    Look(2, currency="CHF", brackets=True),
    Look(1, percent=True, plus=True),
    Look(3, scientific=True),
]
TYPED = table(
    *(column(f"n{at}", NUMBERS, look=look) for at, look in enumerate(LOOKS)),
    column(
        "day", [date(1899, 12, 31), date(1900, 2, 28), date(1900, 3, 1), date(2024, 2, 29), None]
    ),
    column(
        "marked",
        ["old new", "two\nlines", "site", "x", "y"],
        marks={0: Marks(struck=((0, 3),)), 2: Marks(links=(Link("site", "https://example.org/"),))},
    ),
    rows={4: {"role": "total"}},
    title="Typed",
)
HOSTILE_TABLE = table(column("=text", TEXTS), title="Texts")
QUANTITIES = boats().model


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Each sheet's cells as LibreOffice displays them, with the texts in quotes."""
    folder = tmp_path_factory.mktemp("libreoffice")
    (folder / "book.xlsx").write_bytes(
        written("xlsx", TYPED, HOSTILE_TABLE, QUANTITIES, links=True)
    )
    convert(folder / "book.xlsx")
    return lambda name: (folder / f"book-{name}.csv").read_text("utf-8")


def convert(path, *options):
    as_shown_every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,true,true,true,,,-1"
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", *options, "--convert-to", as_shown_every_sheet, path],
        cwd=path.parent,
        env=os.environ | {"LC_ALL": "en_US.UTF-8"},
        check=True,
        capture_output=True,
        timeout=300,
    )


@pytest.mark.parametrize("made", [TYPED, HOSTILE_TABLE, QUANTITIES], ids=lambda made: made.title)
def test_it_shows_what_the_preview_shows(opened, made):
    sheet = sheet_of(made, ExportOptions(links=True))
    header, *rows = csv.reader(opened(made.title).splitlines(keepends=True))
    assert header == [each.name for each in sheet.columns]
    assert list(map(tuple, rows)) == sheet.shown()


def test_numbers_and_dates_are_not_text(opened):
    assert (
        opened("Typed")
        .splitlines()[-2]
        .startswith("0.25,0.25,$0.25,0.25 €,CHF 0.25,+25.0%,2.500E-01,2024-02-29,")
    )


def test_the_clipboards_html_keeps_text_as_text_and_numbers_as_numbers(tmp_path):
    made = table(
        column("code", ["007", "1-2", "1e5"]),
        column("share", [0.5, 1, 0.25], look=Look(percent=True)),
        column("day", [date(2024, 2, 1), date(1850, 2, 1), None]),
    )
    (tmp_path / "pasted.html").write_text(clipboard(made).html, "utf-8")
    convert(tmp_path / "pasted.html", "--infilter=HTML (StarCalc)")
    (result,) = tmp_path.glob("*.csv")
    assert result.read_text("utf-8").splitlines()[1:] == [
        '"007",50%,2024-02-01',
        '"1-2",100%,"1850-02-01"',
        '"1e5",25%,',
    ]


def test_formulas_are_recalculated_to_the_values_of_the_page(tmp_path):
    tables = [SALES, INVOICE, COSTS]
    data = written("xlsx", *(each.model for each in tables), formulas=True)
    # openpyxl saves no cached values, so LibreOffice has to work every one out.
    openpyxl.load_workbook(io.BytesIO(data)).save(tmp_path / "book.xlsx")
    assert openpyxl.load_workbook(tmp_path / "book.xlsx", data_only=True).active["D8"].value is None

    convert(tmp_path / "book.xlsx")

    for number, each in enumerate(tables, 1):
        _, *rows = csv.reader((tmp_path / f"book-Table {number}.csv").read_text().splitlines())
        assert list(map(tuple, rows)) == sheet_of(each.model).shown()

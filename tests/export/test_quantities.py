"""Quantities, months and times in each format."""

import csv
import io
import json
import sqlite3
from datetime import datetime, time, timedelta

import openpyxl
import pandas as pd
import pytest

import headrow

PAGE = [
    ["Boat", "Mass", "Sales", "Fans", "Built", "Left", "Departs", "Lap", "Fee", "人口"],
    [
        *("Gull", "12.5 kg", "$3.4bn", "1.2 million", "July 2015", "4/23/2025 2:05 PM"),
        *("9:07 AM", "1:43.25", "1,280円", "3.5万"),
    ],
    [
        *("Tern", "1,204 kg", "$820m", "850,000", "Sep 2016", "12/24/2025 12:10 AM"),
        *("2:30 PM", "61:02.10", "90円", "1.25亿"),
    ],
]
NAMES = [{"Mass": "Mass (kg)", "Fee": "Fee (円)"}.get(name, name) for name in PAGE[0]]


def boats():
    head, *body = ("".join(f"<td>{text}" for text in row) for row in PAGE)
    html = f"<html lang=en-US><table><caption>Boats</caption><tr>{head.replace('td', 'th')}"
    return headrow.read(f"{html}<tr>{'<tr>'.join(body)}</table>".encode())[0]


@pytest.fixture(scope="module")
def table():
    return boats()


def test_json(table):
    (found,) = json.loads(table.export("json"))["tables"]
    assert found["columns"][1] == {
        "path": ["Mass"],
        "name": "Mass (kg)",
        "type": "number",
        "unit": "kg",
    }
    assert found["rows"][0]["values"] == [
        *("Gull", 12.5, 3_400_000_000, 1_200_000, "2015-07", "2025-04-23T14:05:00"),
        *("9:07 AM", "1:43.25", 1280, 35_000),
    ]


def test_csv_has_what_a_spreadsheet_reads_back_rightly(table):
    names, first, _ = csv.reader(io.StringIO(table.export("csv").decode("utf-8-sig")))
    assert names == NAMES
    assert first[4:8] == ["2015-07", "2025-04-23 14:05:00", "9:07 AM", "0:01:43.25"]


def test_long_form_keeps_the_unit(table):
    assert "Gull,Mass (kg),12.5" in table.export("csv", long=True).decode()


def test_xlsx_holds_values(table):
    sheet = openpyxl.load_workbook(io.BytesIO(table.export("xlsx"))).worksheets[0]
    assert [cell.value for cell in sheet[2]] == [
        *("Gull", 12.5, 3_400_000_000, 1_200_000, datetime(2015, 7, 1)),
        *(datetime(2025, 4, 23, 14, 5), time(9, 7), timedelta(seconds=103.25), 1280, 35_000),
    ]


def test_the_preview_shows_each_as_the_page_did(table):
    lines = table.export("markdown").decode().replace("\\", "").splitlines()
    assert [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[-2:]] == PAGE[1:]


def test_pandas(table):
    frame = table.to_pandas()
    assert list(frame.columns) == NAMES
    assert frame["Built"].tolist() == [pd.Period("2015-07"), pd.Period("2016-09")]
    assert frame["Left"].dt.hour.tolist() == [14, 0]
    assert frame["Departs"].tolist() == [time(9, 7), time(14, 30)]
    assert frame["Lap"].sum() == timedelta(seconds=3765.35)


def test_sqlite(table):
    database = sqlite3.connect(":memory:")
    database.deserialize(table.export("sqlite"))
    (name,) = database.execute("SELECT name FROM sqlite_master").fetchone()
    figures = 'sum("Mass (kg)"), min(Built), max(time("Left")), max(Departs), min(Lap)'
    query = f"SELECT {figures} FROM {name}"
    assert database.execute(query).fetchone() == (1216.5, "2015-07", "14:05:00", "14:30:00", 103.25)
    database.close()


def test_a_correction_finds_a_column_without_its_unit(table):
    assert table.correct(types={"Mass": "text"}).rows[0][1] == "12.5 kg"


def test_a_schema_that_renames_a_column_does_not_lose_its_unit(table, tmp_path):
    schema = tmp_path / "boats.toml"
    columns = 'Boat = {}\nWeight = { aliases = ["Mass"] }\nFee = { type = "number" }'
    schema.write_text(f"version = 1\n[types.boats.columns]\n{columns}")
    values = table.records(schema)[0]["values"]
    assert (values["Weight"], values["Fee"]) == ("12.5 kg", 1280)

import io
import json

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.platypus import PageBreak, SimpleDocTemplate, Table

from headrow.bridge import files, tables
from tests.pdfs import Pdf
from tests.pictures import printed, saved, slip

SMALL = "<table><tr><th>Name<th>Age<tr><td>Ann<td>31<tr><td>Bo<td>28</table>"
OVERSIZED = f"<table>{'<tr><td colspan=1000>a<td>b' * 2000}</table>"


def snapshot(*rows):
    table = {
        "key": "0",
        "kind": "table",
        "rows": [{"cells": row, "look": 0} for row in rows],
        "looks": [[{}, {}]],
    }
    return json.dumps(
        {"version": 1, "source": "", "title": "", "tables": [table], "outline": [{"table": "0"}]}
    )


def pdf(pages, password=None):
    file = io.BytesIO()
    grid = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
    story = []
    for page in range(pages):
        rows = [["Item", "Count"], [f"Bolt {page}", "12"], [f"Nut {page}", "30"]]
        story += [Table(rows, style=grid), PageBreak()]
    lock = password and StandardEncryption(password)
    SimpleDocTemplate(file, pagesize=(300, 400), encrypt=lock).build(story)
    return file.getvalue()


def test_the_frames_of_a_page_share_one_list_and_the_pick_comes_first(client):
    rows = (["Name", "Age"], ["Ann", "31"], ["Bo", "28"])
    more = json.dumps({"key": "0", "rows": [{"cells": ["Cy", "40"], "look": 0}], "looks": []})
    for index, (frame, chunk) in enumerate([(0, snapshot(*rows)), (0, more), (7, snapshot(*rows))]):
        client.ask("addChunk", chunk, index=index, frame=frame)

    listing = client.ask("openPage", picked="7/0")

    assert [(entry["id"], entry["rows"]) for entry in listing["tables"]] == [("0/0", 4), ("7/0", 3)]
    assert listing["likeliest"] == "7/0"


def test_a_new_engine_refuses_the_rest_of_a_page_whose_start_it_missed(client):
    assert client.reply("addChunk", snapshot(["a", "b"]), index=1, frame=7)["fault"]["recoverable"]
    assert client.reply("openPage", picked=None)["fault"]["recoverable"]


def test_an_oversized_table_is_listed_with_the_limit_beside_the_others(client):
    listing = client.open(f"{OVERSIZED}<h2>People</h2>{SMALL}")

    refused, people = listing["tables"]
    assert "2,000,000" in refused["refusal"]["text"]
    assert listing["likeliest"] == people["id"]


def test_a_bug_in_one_table_does_not_cost_the_others(client, monkeypatch):
    def understand(grid, *overrides, real=tables.understand):
        return real(grid, *overrides) if grid.context.table_index else 1 / 0

    monkeypatch.setattr(tables, "understand", understand)

    broken, sound = client.open(f"{SMALL}<h2>Again</h2>{SMALL}")["tables"]

    assert "ZeroDivisionError" in broken["refusal"]["text"]
    assert sound["names"] == ["Name", "Age"]


def test_a_closed_document_is_forgotten(client):
    table = client.open(SMALL)["likeliest"]
    client.ask("close")

    assert client.reply("view", table=table)["fault"]["recoverable"]


def test_a_pdf_is_read_in_steps(client, monkeypatch):
    monkeypatch.setattr(files, "_STEP_SECONDS", -1)
    client.ask("openFile", pdf(3), name="parts.pdf")

    steps = [client.ask("readFile", first=first, pdf={"pages": [1, 3]}) for first in (True, False)]
    listing = client.ask("listFile", pdf={"pages": [1, 3]})

    assert [(step["done"], step["total"]) for step in steps] == [(1, 2), (2, 2)]
    assert listing["pdf"] == {"pageCount": 3, "hasText": True}
    assert [part["page"] for entry in listing["tables"] for part in entry["parts"]] == [1, 3]


def test_a_build_without_the_models_says_why_it_reads_no_picture(client):
    client.ask("openFile", saved(printed(slip())), name="ports.png")
    client.step(first=True)

    assert client.reply("readFile", first=False)["fault"]["message"]["key"] == "builtWithoutModels"


def test_a_pdfs_password_is_asked_for_until_it_is_right(client):
    client.ask("openFile", pdf(1, password="plum"), name="locked.pdf")

    for attempt in ({}, {"password": "pear"}):
        assert client.reply("readFile", first=True, pdf=attempt)["fault"]["kind"] == "password"
    assert client.ask("readFile", first=True, pdf={"password": "plum"})["done"] == 1


def test_a_pages_picture_comes_with_its_size_in_points(client):
    client.open(pdf(1), "parts.pdf")

    reply = client.reply("pagePicture", page=1, width=150)

    assert reply["result"] == {"width": 300, "height": 400, "pixelsInRow": 150}
    assert len(reply["bytes"]) == 150 * 200 * 4


def test_a_table_saved_as_a_schema_is_then_recognised(client):
    table = client.open(SMALL)["likeliest"]
    schema = client.ask("schemaFor", table=table)

    (name,) = client.ask("checkSchema", schema=schema)["tableTypes"]

    assert client.ask("view", table=table, options={"schema": schema})["tableType"] == name
    assert client.reply("checkSchema", schema="version = [")["fault"]["kind"] == "input"


def test_tables_under_one_heading_are_told_apart_by_what_they_hold(client):
    def table(*rows):
        return (
            "<table>" + "".join(f"<tr><td>{row.replace('|', '<td>')}" for row in rows) + "</table>"
        )

    tables = [
        table("Item|2022|2023", "Sales|1|2", "Costs|3|4"),
        table("Item|2020|2021", "Sales|5|6", "Costs|7|8"),
        table("Item|2022|2023", "Loans|1|2", "Bonds|3|4"),
    ]
    listed = client.open(f"<h1>Notes</h1>{''.join(tables)}")["tables"]

    assert [entry["contents"] for entry in listed[1:]] == ["Item, 2020, 2021", "Loans, Bonds"]


def test_a_split_holds_when_an_edge_of_the_part_is_moved(client):
    rows = [[f"Quay {n}", str(n), f"{n}.50"] for n in range(40)]
    data = Pdf().table([["Berth", "Boats", "Fees"], *rows[:33]]).page().table(rows[33:], header=0)
    data = data.data()
    [whole] = client.open(data, "a.pdf")["tables"]
    part = whole["parts"][1]
    shorter = {"page": 2, "box": part["box"] | {"bottom": part["box"]["bottom"] - 20}}
    listed = client.open(data, "a.pdf", joins={part["key"]: False}, regions=[shorter])["tables"]

    assert [(entry["parts"][0]["page"], entry["rows"]) for entry in listed] == [(1, 34), (2, 7)]


@pytest.mark.parametrize(("picked", "likeliest"), [(None, "0/31"), ("0/7", "0/7")])
def test_a_listing_that_begins_with_the_likeliest_ends_as_any_other(client, picked, likeliest):
    def table(key):
        rows = [["Part", "Count"], *([f"Part {n}", str(n % 7)] for n in range(2 + key % 32))]
        if key == 40:  # larger, but with neither a header nor figures
            rows = [[f"Word {n}", "and another"] for n in range(60)]
        rows = [{"cells": cells, "look": 0} for cells in rows]
        return {"key": str(key), "kind": "table", "rows": rows, "looks": [[{}, {}]]}

    page = {"version": 1, "source": "", "title": "", "outline": []}
    chunk = json.dumps(page | {"tables": list(map(table, range(55)))})

    def listing(**fields):
        client.ask("addChunk", chunk, index=0, frame=0)
        return client.ask("openPage", picked=picked, **fields)

    whole, begun = listing(), listing(likeliestFirst=True)

    assert begun["unfinished"]
    assert [entry["id"] for entry in begun["tables"]] == [likeliest] == [whole["likeliest"]]
    assert client.ask("finishListing") == whole

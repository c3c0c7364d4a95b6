from dataclasses import replace

from headrow.export.xlsx import pages
from headrow.model import Marks, Message
from headrow.records import load_schema
from tests.export.made import column, read_table, table, values_of, workbook

COSTS = read_table(
    "Item|Cost|Due",
    "Rent|120|03/04/2025",
    "Fuel|230|11/06/2025",
    "Post|15|01/02/2025",
    "Total|465|",
).model
WRONG_TOTAL = "The total in “Cost” is 465, but its parts make 365."


def comments(*tables, **options):
    cells = (cell for row in workbook(*tables, **options).active for cell in row)
    return {cell.coordinate: cell.comment.text for cell in cells if cell.comment}


def said(text):
    return Marks(comments=(Message("made", "{0}").about(text),))


def test_a_finding_is_on_its_cell_and_a_columns_doubt_on_its_name():
    assert comments(COSTS) == {"B5": WRONG_TOTAL, "C1": str(COSTS.columns[2].doubt.message)}


def test_a_sound_table_has_no_comments():
    assert comments(read_table("Item|Cost", "Rent|120", "Fuel|230", "Total|350").model) == {}


def test_a_doubtful_role_is_on_the_rows_first_cell():
    *sure, last = COSTS.verdicts
    unsure = replace(COSTS, verdicts=[*sure, last._replace(confidence=0.6)])
    assert comments(unsure)["A5"] == "Headrow took this row for a total, but is not sure."


def test_a_comment_follows_its_cell_into_long_form_and_into_combined_tables():
    assert comments(COSTS, long=True) == {"C8": WRONG_TOTAL}
    schema = load_schema("version = 1\n[types.costs.columns]\nItem = {}\nCost = {}\nDue = {}")
    assert comments(COSTS, COSTS, schema=schema)["B9"] == WRONG_TOTAL


def test_any_cell_can_be_given_one_and_its_text_stays_text():
    made = table(column("a", ["x", None], marks={1: said("</t>\0\x07\ud800 &")}))
    assert comments(made) == {"A3": "</t>? &"}


def test_past_the_most_comments_about_says_how_many_there_are(monkeypatch):
    monkeypatch.setattr(pages, "COMMENTS", 2)
    made = table(column("a", [*"xyz"], marks=dict.fromkeys(range(3), said("Look"))))
    assert list(comments(made)) == ["A2", "A3"]
    assert "first 2 of the 3 cells" in values_of(workbook(made)["About"])[-1][2]

"""A PDF's areas and dividers, and the reasons for its tables."""

import json

import pytest
from PIL import Image

import headrow
from tests.pdfs import NONE, Pdf

BERTHS = [
    ["Berth", "Boats", "Fees"],
    ["North", "2", "15"],
    ["South", "4", "25"],
    ["East", "6", "35"],
]
SHIPS = [["Ship", "Flag"], ["Ada", "Malta"], ["Bea", "Chile"]]
TWO_BERTHS = ["Berth,Boats,Fees", "North,2,15", "South,4,25"]


@pytest.fixture
def harbour(folder):
    """Its first table lies from 72 to 522 across and from 72 to 152 down, on a page of 842."""
    pdf = (
        Pdf()
        .table(BERTHS, style=NONE)
        .prose()
        .table(SHIPS)
        .page()
        .text("Table 3. Ferries", bold=True)
        .table(SHIPS)
    )
    (folder / "harbour.pdf").write_bytes(pdf.data())
    return "harbour.pdf"


@pytest.mark.parametrize(
    "area",
    [("--area", "70,60,132,530"), ("--area", "%8,10,15.7,90"), ("--table-area", "60,772,530,710")],
)
def test_only_the_area_is_read(command, harbour, area):
    assert command(harbour, "--pages", "1", *area, "-f", "csv").lines == TWO_BERTHS


def test_dividers_are_the_only_ones_with_or_without_an_area(harbour):
    [drawn] = headrow.read(harbour, pages=1, area=(70, 60, 132, 530), columns=[350])
    found = headrow.read(harbour, pages=1, columns="350")[0]

    assert [column.name for column in drawn.columns] == ["Berth Boats", "Fees"]
    assert [column.name for column in found.columns] == ["Berth Boats", "Fees"]
    assert (len(drawn), len(found)) == (2, 3)


def test_each_area_may_have_its_own_dividers(harbour):
    areas = [(70, 60, 112, 530), (112, 60, 152, 530)]
    tables = headrow.read(harbour, pages=1, area=areas, columns=["350", "200,400"])

    assert [len(table.columns) for table in tables] == [2, 3]


def test_a_table_on_its_side_takes_dividers_from_the_top():
    pdf = Pdf().prose().prose()
    pdf.canvas.translate(pdf.height, 0)
    pdf.canvas.rotate(90)
    data = pdf.table(BERTHS, style=NONE).data()
    [found] = headrow.read(data)
    [part] = found.fragments
    left, top, right, bottom = part.box
    [drawn] = headrow.read(data, area=(top, left, bottom, right), columns=part.dividers[:1])

    assert [column.name for column in found.columns] == BERTHS[0]
    assert [column.name for column in drawn.columns] == ["Berth Boats", "Fees"]


def test_a_recipe_keeps_to_the_area(command, harbour):
    command(harbour, "--pages", "1", "--area", "70,60,132,530", "--save-recipe", "berths.json")

    assert command(harbour, "--recipe", "berths.json", "-f", "csv").lines == TWO_BERTHS


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--area", "132,60,70,530"), "top,left,bottom,right"),
        (("--area", "1,2,3"), "top,left,bottom,right"),
        (("--columns", "1,nan"), "write numbers"),
        (("--area", "1,1,9,9", "--columns", "2", "--columns", "3"), "once for each area"),
    ],
)
def test_a_mistake_in_an_area_is_named(command, harbour, arguments, words):
    outcome = command(harbour, *arguments)

    assert outcome.status == 2
    assert words in outcome.errors[0]


def test_the_explanation_gives_options_that_read_the_table_again(command, harbour):
    line = next(line for line in command(harbour, "--explain").lines if "Read as" in line)
    again = command(harbour, "--pages", "1", *line.partition("Read as")[2].split(), "-f", "json")

    [table] = json.loads(again.out)["tables"]
    assert [row["values"] for row in table["rows"]] == [
        [name, int(boats), int(fees)] for name, boats, fees in BERTHS[1:]
    ]


def test_the_explanation_says_why_a_table_does_not_go_on(command, harbour):
    said = "\n".join(command(harbour, "-t", "2", "--explain").lines)

    assert "The next table, on page 2, does not go on from this one. It is a new table" in said


def test_the_pages_of_the_chosen_tables_are_drawn(command, harbour, folder):
    assert command(harbour, "-t", "1", "--draw", "pages").status == 0
    [path] = (folder / "pages").iterdir()
    picture = Image.open(path)

    def colour_at(x, y):
        return picture.getpixel((round(x * 1400 / 595), round(y * 1400 / 595)))

    assert path.name == "harbour-page-1.png"
    red, green, _ = colour_at(150, 82)  # the header is tinted, and the body is not
    assert red < green < 255
    assert colour_at(150, 102) == (255, 255, 255)
    assert "needs a PDF" in command("shop.html", "--draw", "pages").errors[0]


def test_a_divider_parts_words_that_were_fused_and_leaves_a_heading_over_it_whole():
    pdf = Pdf().put("Dues of the harbour", 262, 72, bold=True)
    for y, name in ((86, "North"), (100, "South"), (114, "East")):
        pdf.put(name, 147, y, align="right").put("quay", 150, y)
        pdf.put("12", 270, y).put("15", 330, y)
    [table] = headrow.read(pdf.data(), area=(60, 60, 130, 400), columns=(148.5, 220, 302))
    rows = [[text for text in row.texts if text] for row in table.fragments[0].grid.rows]

    assert rows[:2] == [["Dues of the harbour"], ["North", "quay", "12", "15"]]

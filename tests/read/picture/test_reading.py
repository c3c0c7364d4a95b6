"""From pixels to values, with the real models."""

import io
import json
from contextlib import closing

import openpyxl
import pytest
from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader

import headrow
from headrow.export import export
from headrow.read.pdf import PdfReader, Region
from tests.pdfs import BOOK, GRID, NONE, SHADED, Pdf, rows_of
from tests.pictures import PORT_VALUES, PORTS, blotted, printed, saved, scanned, scanned_pdf, slip


def table_in(data, **options):
    (table,) = headrow.read(data, **options)
    return table


def refusal(data):
    with pytest.raises(headrow.HeadrowError) as caught:
        headrow.read(data)
    return caught.value.message.key


@pytest.mark.parametrize(
    ("style", "format"), [(GRID, "JPEG"), (BOOK, "WEBP"), (SHADED, "PNG"), (NONE, "PDF")]
)
def test_a_skewed_scan_gives_the_printed_values_with_no_warning(style, format):
    table = table_in(saved(scanned(slip(style=style)), format))
    assert [column.name for column in table.model.columns] == PORTS[0]
    assert (table.rows, table.warnings, table.is_recognised) == (PORT_VALUES, [], True)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page_is_read_upright(degrees):
    assert table_in(saved(scanned(slip()).rotate(degrees, expand=True))).rows == PORT_VALUES


def test_a_photograph_taken_at_an_angle_is_read():
    flat = ImageOps.expand(printed(slip(), 200), 60, 255)
    tilt = (1, 0.04, 0, 0.03, 1, 0, 0.12 / flat.width, 0.1 / flat.width)
    photo = flat.transform(flat.size, Image.Transform.PERSPECTIVE, tilt, 3, fillcolor=255)
    assert table_in(saved(photo, "JPEG")).rows == PORT_VALUES


def test_a_screenshot_of_a_dark_theme_is_read():
    assert table_in(saved(ImageOps.invert(printed(slip(), 96)))).rows == PORT_VALUES


def test_white_names_on_a_dark_band_are_the_header():
    picture = printed(slip(style=NONE))
    band = (30, 40, picture.width - 30, 82)
    picture.paste(ImageOps.invert(picture.crop(band)), band)
    table = table_in(saved(picture))
    assert ([column.name for column in table.model.columns], table.rows) == (PORTS[0], PORT_VALUES)


def test_close_columns_lone_digits_dashes_and_leaders_keep_their_cells():
    rows = [
        ["Crop", "A", "B", "C"],
        ["Oats . . . . . . . .", "1", "4,310", "–"],
        ["Rye . . . . . . . . .", "1", "–", "2,075"],
        ["Maize . . . . . . .", "0", "9,118", "6,402"],
    ]
    table = table_in(saved(scanned(slip(rows, NONE, (80, 22, 36, 36)))))
    assert table.rows == [("Oats", 1, 4310, None), ("Rye", 1, None, 2075), ("Maize", 0, 9118, 6402)]


def test_bold_type_is_told_from_plain_in_a_blurred_scan():
    pdf = slip(style=NONE)
    with closing(PdfReader(pdf.data(), "slip.pdf")) as reader:
        wanted = {run.text: run.bold for run in reader.page(1).runs}
    with closing(PdfReader(saved(scanned(slip(style=NONE), dpi=120)), "slip.png")) as reader:
        assert {run.text: run.bold for run in reader.page(1).runs} == wanted
    assert wanted["Ships"]


def test_a_ring_among_figures_is_no_zero():
    pdf = slip([*PORTS, ["Split", "", "9.75"]])
    pdf.canvas.circle(150, pdf.height - 110, 4)
    assert table_in(saved(printed(pdf))).rows[-1][1] == "○"


def test_a_raised_note_mark_does_not_join_its_number():
    table = table_in(saved(printed(slip([*PORTS, ["Split", "315{2}", "9.75"]]), 200)))
    assert table.rows[-1][1] in (315, "315²")


def test_a_blotted_cell_is_named_in_a_warning_and_marked_in_the_workbook():
    table = table_in(saved(printed(blotted(slip(), 3))))
    assert "row 4, column 2" in table.warnings[0]
    workbook = openpyxl.load_workbook(io.BytesIO(export([table.model], "xlsx")))
    assert "not sure" in workbook.worksheets[0]["B4"].comment.text
    assert "Recognised" in [item for _, item, _ in workbook["About"].values]
    assert json.loads(export([table.model], "json"))["tables"][0]["recognised"] is True


def test_a_scanned_page_continues_the_typed_table_before_it():
    typed = slip().page()
    more = printed(slip([PORTS[0], ["Split", "315", "9.75"], ["Turku", "48", "2.10"]]))
    typed.canvas.drawImage(ImageReader(more), 0, 20, typed.width, typed.height - 20)
    table = table_in(typed.data())
    assert table.rows == [*PORT_VALUES, ("Split", 315, 9.75), ("Turku", 48, 2.1)]
    assert table.is_recognised


def test_a_poor_hidden_layer_is_read_again_from_the_pixels_on_request(tmp_path):
    rows = [PORTS[0], *PORTS[1:] * 3]
    pdf = slip([[text.replace("0", "O") for text in row] for row in rows])
    pdf.canvas.drawImage(ImageReader(printed(slip(rows))), 0, 0, pdf.width, pdf.height)
    data = pdf.data()
    assert (table_in(data).rows[0][1], table_in(data).is_recognised) == ("1,2O4", False)
    again = table_in(data, ocr=True)
    assert again.rows == PORT_VALUES * 3
    again.save_recipe(recipe := tmp_path / "recipe.json")
    assert table_in(data, recipe=recipe).rows == again.rows


def test_a_page_is_shown_as_it_was_straightened_and_takes_regions_there():
    data = scanned_pdf(scanned(slip(), skew=4).rotate(90, expand=True))
    with closing(PdfReader(data, "scan.pdf")) as reader:
        (whole,) = reader.fragments()
        width, height = reader.page_size(1)
        picture = reader.render(1, 300)
        cork = whole.grid.cell(2, 0).origin.box
        upper = Region(1, whole.box._replace(bottom=cork.bottom))
        (part, *_) = reader.fragments(regions=[upper])
    assert rows_of(part.grid) == PORTS[:3]
    assert picture.width / picture.height == pytest.approx(width / height, rel=0.02)
    shown = Image.frombytes("RGBA", picture[:2], picture.rgba)
    rule = [side * picture.width / width for side in whole.box._replace(top=cork.bottom - 1)]
    rule[3] = rule[1] + 4
    darkest = (
        shown.convert("L").crop((x, rule[1], x + 1, rule[3])) for x in (rule[0] + 9, rule[2] - 9)
    )
    assert all(column.getextrema()[0] < 170 for column in darkest)


def test_text_that_is_too_small_is_refused():
    assert refusal(saved(printed(slip(), 42))) == "pictureTooSmall"


def test_a_script_that_the_models_lack_is_refused():
    pdf = Pdf(size=(240, 120))
    # Hangul-like blocks, drawn so that the test needs no font.
    for row in range(4):
        y = 20 + 20 * row
        pdf.put(str(1204 + 317 * row), 170, y)
        for block in range(4 + row % 2):
            x = 20 + 11 * block
            pdf.canvas.circle(x + 3, pdf.height - y - 3, 2.2)
            pdf.draw("", (x + 8, y), (x + 8, y + 6)).draw("", (x + 6, y + 3), (x + 8, y + 3))
            pdf.draw("", (x + 2, y + 7), (x + 2, y + 10), (x + 9, y + 10))
    assert refusal(saved(printed(pdf))) == "pictureUnknownScript"


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (400, 300)])
def test_a_picture_without_text_has_no_tables(size):
    assert not headrow.read(saved(Image.linear_gradient("L").resize(size)))

"""A PDF's text tells how its figures are written, whatever it declares."""

from datetime import date

import pytest
from reportlab.lib.pagesizes import A4, LETTER

import headrow
from tests.pdfs import Pdf

GERMAN = "Die Werte gelten für das Lager und für die Halle, und sie werden von der Stadt geprüft."


def first_value(cells, prose, size=A4, **options):
    pdf = Pdf(size, **options).prose(prose).text("Stock", bold=True)
    pdf.table([["Item", "A"], *(["Oak", cell] for cell in cells)])
    return headrow.read(pdf.data(), name="a.pdf")[0].rows[0][1]


def test_german_text_overrules_the_english_that_a_program_declares():
    assert first_value(["1.000", "2.500"], GERMAN, lang="en-US") == 1000


@pytest.mark.parametrize(
    ("prose", "size", "value"),
    [
        ("The list of this office.", LETTER, date(2019, 5, 6)),
        ("The list of this office.", A4, "05/06/2019"),
        ("The fee is Rs. 500 for each.", LETTER, date(2019, 6, 5)),
        ("Printed on 25/08/2019.", LETTER, date(2019, 6, 5)),
        ("Printed on 08/25/2019.", A4, date(2019, 5, 6)),
    ],
)
def test_the_order_of_dates_under_en_us(prose, size, value):
    assert first_value(["05/06/2019", "07/08/2019"], prose, size, lang="en-US") == value


def test_the_year_of_its_making_gives_the_century():
    """The test's files are all made in 2000."""
    assert first_value(["19-May-99", "3-Jun-99"], "The list.") == date(1999, 5, 19)
    assert first_value(["19-May-45", "3-Jun-45"], "The list.") == "19-May-45"

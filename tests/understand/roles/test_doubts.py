from headrow.model import Overrides
from headrow.understand import understand
from tests.understand.sketch import sketch

PARCELS = """
    !Parcel | !Weight (kg) | !Length (cm)
    Books | 4.5 | 30
    Lamp | 2.1 | 64
    Rug | 7.0 | 180
"""
LETTERS = """!Letter | !Weight (g) | !Length (mm)
    Card | 12 | 148
    Deed | 95 | 297
"""


def warnings(text, **overrides):
    return list(map(str, understand(sketch(text)[0], Overrides(**overrides)).warnings))


def test_a_clear_table_has_no_warning():
    assert warnings(PARCELS) == []


def test_a_second_header_with_other_units_is_kept_and_named():
    table = understand(sketch(PARCELS + LETTERS)[0])
    assert table.rows[-1].section == ("Letter Weight (g) Length (mm)",)
    assert warnings(PARCELS + LETTERS) == [
        "Check row 5 (“Letter”): read as a name for the rows below, but may not be one."
    ]


def test_rows_in_one_doubt_share_one_warning():
    (warning,) = warnings(PARCELS + LETTERS + "Bill | 9 | 210 \n Note | 4 | 105 \n" + LETTERS)
    assert warning.startswith("Check rows 5 (“Letter”) and 10:")


def test_choosing_the_role_settles_the_doubt():
    assert warnings(PARCELS + LETTERS, roles={4: "section"}) == []


def test_other_years_further_down_are_no_data():
    text = """
        #Land | #2019 | #2020
        Peru | 120 | 131
        Chile | 88 | 91
        | 2021 | 2022
        Peru | 140 | 151
    """
    assert warnings(text)[0].startswith("Check row 4 (“2021”): read as a name")

import pytest

from headrow.understand.roles import ladder
from headrow.understand.roles.scattered import scattered_kind
from headrow.understand.roles.survey import Survey, without_navigation
from tests.understand.sketch import sketch


def survey_of(text):
    return Survey(sketch(text)[0])


@pytest.mark.parametrize("links", ["v t e", "V | T | E", "[v] [t] [e]", "[v][t][e]"])
def test_navigation_links_are_no_part_of_a_title(links):
    assert without_navigation(f"{links} Old bridges") == "Old bridges"


def test_words_that_begin_like_the_links_stay():
    assert without_navigation("v t engines") == "v t engines"


def test_the_ladder_passes_a_title_and_a_row_of_groups():
    survey = survey_of("""
        Squad | < | < | < | < | <
        | | Time | < | Goals | <
        Player | Nation | Games | Minutes | For | Against
        Park | KOR | 36 | 2610 | 9 | 4
    """)
    title, groups, names, data = map(survey.line, range(4))
    assert ladder.is_title_row(title)
    assert ladder.is_group_header(groups, names)
    assert ladder.looks_like_header(names)
    assert not ladder.looks_like_data(names)
    assert ladder.looks_like_data(data)
    assert ladder.ladder_header(survey) == 2


def test_the_ladder_falls_back_on_the_first_row():
    assert ladder.ladder_header(survey_of("a | b \n c | d \n e | f")) == 0


@pytest.mark.parametrize(
    ("row", "below", "kind"),
    [
        ("Bonus | < | <", "3 | Rain | 2:45", "single-cell"),
        ("| !Bonus |", "3 | Rain | 2:45", "middle"),
        ("!Bonus | |", "3 | Rain | 2:45", "first-cell"),
        ("| Bonus |", "3 | Rain | 2:45", None),  # not decorated
        ("| !Bonus |", "3 | Rain |", None),  # in a sparse table
        ("| !Bonus |", "| !Extra |", None),  # next to its like
    ],
)
def test_scattered_headers(row, below, kind):
    survey = survey_of(f"""
        No. | Title | Length
        1 | Dawn | 4:20
        2 | Noon | 3:03
        {row}
        {below}
        4 | Dusk | 2:26
    """)
    assert scattered_kind(survey.line(3), survey) == kind


def test_the_last_row_is_no_scattered_header():
    survey = survey_of("1 | Dawn \n 2 | Noon \n Bonus | <")
    assert scattered_kind(survey.line(2), survey) is None

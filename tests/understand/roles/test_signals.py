import pytest

from headrow.understand.roles import header_rules
from headrow.understand.roles.lines import Lines, without_navigation
from headrow.understand.roles.scattered import scattered_kind
from tests.understand.sketch import sketch


def lines_of(text):
    return Lines(sketch(text)[0])


@pytest.mark.parametrize("links", ["v t e", "V | T | E", "[v] [t] [e]", "[v][t][e]"])
def test_navigation_links_are_no_part_of_a_title(links):
    assert without_navigation(f"{links} Old bridges") == "Old bridges"


def test_words_that_begin_like_the_links_stay():
    assert without_navigation("v t engines") == "v t engines"


def test_the_rules_pass_a_title_and_a_row_of_groups():
    lines = lines_of("""
        Squad | < | < | < | < | <
        | | Time | < | Goals | <
        Player | Nation | Games | Minutes | For | Against
        Park | KOR | 36 | 2610 | 9 | 4
    """)
    title, groups, names, data = map(lines.line, range(4))
    assert header_rules.is_title_row(title)
    assert header_rules.is_group_header(groups, names)
    assert header_rules.looks_like_header(names)
    assert not header_rules.looks_like_data(names)
    assert header_rules.looks_like_data(data)
    assert header_rules.header_place(lines) == 2


def test_the_rules_fall_back_on_the_first_row():
    assert header_rules.header_place(lines_of("a | b \n c | d \n e | f")) == 0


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
    lines = lines_of(f"""
        No. | Title | Length
        1 | Dawn | 4:20
        2 | Noon | 3:03
        {row}
        {below}
        4 | Dusk | 2:26
    """)
    assert scattered_kind(lines.line(3), lines) == kind


def test_the_last_row_is_no_scattered_header():
    lines = lines_of("1 | Dawn \n 2 | Noon \n Bonus | <")
    assert scattered_kind(lines.line(2), lines) is None

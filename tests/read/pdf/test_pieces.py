"""Text that is printed in pieces, and marks that are drawn."""

import pytest

from headrow.model import Box
from headrow.read.layout.lines import lines_of
from headrow.read.layout.page import Page, Rule, Run
from headrow.read.layout.structure.text import text_of
from headrow.read.layout.tidy import tidied
from headrow.text.joining import joined
from headrow.text.shapes import shaped
from tests.pdfs import BOOK, Pdf, grids_in, tables_in


def run(text, left, top=0, size=10, **style):
    return Run(left, top, left + len(text) * size / 2, top + size, text, size, **style)


def texts(runs, rules=(), curves=()):
    return [one.text for one in tidied(Page(Box(0, 0, 600, 800), runs, rules, (), curves)).runs]


def test_a_typed_space_that_takes_no_room_does_not_split_a_number():
    pieces = [run("1,540", 0), run(".", 25.01, spaced=True), run("0", 30.01, bold=True)]
    assert text_of(pieces)[0] == "1,540.0"


def test_a_word_stays_whole_across_a_rule_and_two_figures_do_not():
    rules = [Rule(15, -5, 15, 15)]
    assert texts([run("Cas", 0), run("t", 15)], rules) == ["Cast"]
    assert texts([run("120", 0), run("7", 15)], rules) == ["120", "7"]


def test_text_printed_again_in_other_pieces_is_read_once():
    assert texts([run("Roads", 0), run("Ro", 0), run("ads", 10)]) == ["Roads"]


def test_brackets_at_the_edges_of_their_cells_go_to_their_amounts():
    line = [run("(", 0), run("1,317", 30), run(")", 55), run("(", 60), run("94)", 80)]
    assert texts(line) == ["(1,317)", "(94)"]


def test_a_sign_of_currency_may_stand_between_the_bracket_and_its_amount():
    assert texts([run("(", 0), run("$", 6), run("1,317)", 90)]) == ["($1,317)"]


def test_spaced_out_letters_are_one_word_despite_kerning_and_ligatures():
    pieces = [("T", 0), ("o", 4.9), ("ff", 11.4), ("e", 22.9), ("e", 29.4)]
    assert texts([run(*piece) for piece in pieces]) == ["Toffee"]


def test_two_digits_closer_than_a_space_are_one_number():
    assert texts([run("7", 0), run("5", 6.8)]) == ["75"]
    assert texts([run("7", 0), run("5", 7.8)]) == ["7", "5"]


def test_a_narrow_space_that_is_drawn_by_itself_parts_words():
    pdf = Pdf().table([["Fund", "Cost"], ["", "7"], ["South", "12"]])
    pdf.put("of", 76, 96).put(" ", 84.3, 96).put("Rx", 85.3, 96)
    assert tables_in(pdf)[0][1][0] == "of Rx"


def test_digits_that_are_raised_by_their_shape_are_a_mark_if_there_is_such_a_note():
    assert text_of([run("845¹", 0)], {"1"}) == ("845", ("1",))
    assert text_of([run("10³", 0)], {"3"}) == ("10³", ())


def test_a_drop_cap_joins_its_word():
    assert texts([run("T", 0, 0, 44), run("his", 22, 3), run("year", 22, 16)]) == ["This", "year"]


def test_a_short_leader_goes_if_it_ends_where_the_others_do():
    labels = ["Parks ..........", "Roads ..........", "Public safety ..", "Other, etc."]
    found = texts([run(label, 0, 12 * at) for at, label in enumerate(labels)])
    assert found == ["Parks", "Roads", "Public safety", "Other, etc."]


def test_a_short_piece_of_a_typed_rule_is_no_text():
    rule = [run("----------", 0), run("---", 60)]
    assert texts([*rule, run("Cheese", 0, 12), run("---", 60, 12)]) == ["Cheese", "---"]


def test_a_drawn_dash_among_figures_is_a_dash():
    rows = [["Stop", "First"], ["Quay", "5.10"], ["Mill", ""], ["Park", ""], ["Hall", "5.25"]]
    pdf = Pdf().table(rows, [100, 60], style=BOOK).line(218, 121, 225, 121).line(218, 141, 225, 141)
    assert [row[1] for row in tables_in(pdf)[0]] == ["First", "5.10", "–", "–", "5.25"]


def test_a_drawn_dash_between_two_figures_makes_a_range():
    assert "–" in texts([run("-65", 0), run("+150", 30)], [Rule(17, 5, 28, 5)])


def test_a_drawn_ring_before_a_c_is_a_degree_sign():
    assert texts([run("25", 0), run("C", 13)], curves=[Box(10, 0, 13, 3)]) == ["25", "°C"]


def test_a_dotted_rule_over_a_c_is_no_degree_sign():
    dots = [Box(x, 0, x + 2, 1) for x in range(2, 40, 4)]
    assert texts([run("25", 0), run("C", 13)], curves=dots) == ["25", "C"]


@pytest.mark.parametrize(
    ("printed", "text", "notes"),
    [
        ("$6000{4}", "$6000", ("4",)),
        ("55{cd}", "55", ("c", "d")),
        ("0.10{(*3)}", "0.10", ("(*3)",)),
        ("25{o}C", "25°C", ()),
        ("2{4}", "2⁴", ()),
    ],
)
def test_what_is_raised_after_a_figure(printed, text, notes):
    (grid,) = grids_in(Pdf().table([["Fund", "Cost"], ["North", printed], ["South", "12"]]))
    assert (grid.cell(1, 1).text, grid.cell(1, 1).marks.notes) == (text, notes)


def test_a_chinese_date_that_is_spread_out_is_closed_up():
    assert (
        text_of([run(one, 14 * at) for at, one in enumerate("111年7月31日")])[0] == "111年7月31日"
    )


@pytest.mark.parametrize(
    ("lines", "whole"),
    [
        (("concentra-", "tion"), "concentration"),
        (("manage-", "ment fee"), "management fee"),
        (("long-", "term"), "long-term"),
        (("well-", "being"), "well-being"),
        (("class-", "action"), "class-action"),
        (("Haut-", "und Augenschutz"), "Haut- und Augenschutz"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(lines, whole):
    assert joined(*lines) == whole


def test_a_raised_point_is_a_decimal_point_where_the_column_proves_it():
    assert shaped(["0·50", "3·4"]).texts() == ["0.50", "3.4"]
    assert shaped(["1·2", "3·4"]).texts() == ["1·2", "3·4"]


@pytest.mark.parametrize(
    ("second", "gap", "expected"),
    [
        ("Postal", 1.1, ["Early", "Postal"]),
        ("Bird", 0.3, ["EarlyBird"]),
        ("ish", 1.1, ["Earlyish"]),
    ],
)
def test_two_headings_that_all_but_touch_are_two_phrases(second, gap, expected):
    (line,) = lines_of([run("Early", 0), run(second, 25 + gap)])
    assert [phrase.text for phrase in line.phrases] == expected


@pytest.mark.parametrize("leader", [" ________", " --------", " - - - - - -", "・・・・・"])
def test_leaders_of_other_characters_than_dots(leader):
    assert texts([run(f"Fuel{leader}", 0)]) == ["Fuel"]


def test_a_typed_heading_loses_its_dashes_and_keeps_its_width():
    page = Page(Box(0, 0, 600, 800), [run("---WIND", 0), run("MPH---", 40)])
    assert [(one.text, one.left, one.right) for one in tidied(page).runs] == [("WIND MPH", 0, 70)]
    assert texts([run("--", 0), run("12", 15), run("--", 30)]) == ["--", "12", "--"]


def test_an_underlined_sign_is_another_sign():
    assert texts([run("+5", 0)], [Rule(0, 9, 5, 9)]) == ["±5"]
    assert texts([run(">30", 0)], [Rule(0, 9, 5, 9)]) == ["≥30"]
    assert texts([run("+5", 0)], [Rule(0, 9, 10, 9)]) == ["+5"]


def test_a_note_mark_far_from_its_figure():
    assert text_of([run("(669)", 0), run("(1)", 35, top=-1, size=6)]) == ("(669)", ("(1)",))


def test_raised_cents_are_no_note_mark():
    assert text_of([run("$12", 0), run("99", 15, script="raised")]) == ("$12⁹⁹", ())


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (("1,204,5", "67"), "1,204,567"),
        (("15.01.", "2020"), "15.01.2020"),
        (("1,204", "567"), "1,204\n567"),
        (("12,", "345"), "12,\n345"),
        (("–", "5.0"), "–\n5.0"),
        (("5.0", "-"), "5.0\n-"),
        (("-", "1,204,567"), "-1,204,567"),
        (("Provisi", "onal"), "Provisional"),
        (("Patients", "n"), "Patients n"),
        (("Leistungs-", "preis"), "Leistungspreis"),
        (("Leistungs-", "und Arbeitspreis"), "Leistungs- und Arbeitspreis"),
    ],
)
def test_a_narrow_cell_wraps_within_a_figure_or_a_word(lines, text):
    assert joined(*lines) == text


def test_small_type_beside_a_figure():
    assert text_of([run("125", 0), run("2", 15, top=3.2, size=6)])[0] == "125²"
    assert text_of([run("1,204", 0), run("1,2", 25, script="raised")]) == ("1,204", ("1", "2"))
    assert text_of([run("-", 0, script="raised"), run("12", 5)])[0] == "−12"


def test_japanese_note_marks_before_a_figure():
    assert text_of([run("※1,※2 △350", 0)]) == ("△350", ("※1", "※2"))
    assert text_of([run("※1350", 0)]) == ("※1350", ())

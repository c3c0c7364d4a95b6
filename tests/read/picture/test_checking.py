"""What a table says of its cells, with a reader that answers from a list."""

import pytest

from headrow.model import DOUBTFUL, Cell, Grid
from headrow.read.picture.checks.checking import _Checker
from headrow.read.picture.checks.columns import misfits
from headrow.read.picture.checks.peers import Marks
from headrow.read.picture.checks.places import places_in_cells
from headrow.read.picture.checks.spelling import Spelling
from headrow.read.picture.ink.piece import Piece
from headrow.read.picture.lettering.recognition import Character, Recognised
from headrow.read.picture.lettering.words import Word
from headrow.read.picture.native import finished


def read(text, rivals=None):
    """`rivals` gives those of some characters."""
    characters = [
        Character(one, at, 0.995 - sum(others.values()), others)
        for at, one in enumerate(text)
        for others in [(rivals or {}).get(one, {})]
    ]
    return Recognised((), 0.0).with_characters(characters)


WORN = [read("x", {"x": {"k": 0.3}})] * 3


def grid_of(table):
    rows = (row.split("|") for row in table.split())
    return Grid.from_cells(
        Cell(row, column, text)
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
    )


class Reader:
    def __init__(self, word, texts):
        self._word, self._texts = word, iter(texts)

    def turned(self, *_):
        yield from ()
        text = next(self._texts, None)
        return self._word.saying(read(text)) if text else self._word

    def between(self, *_):
        yield from ()


def checked(table, text, rivals=None, again=(), others=WORN):
    """What becomes of the first cell with this text, and whether it is in doubt."""
    grid = grid_of(table)
    held = [
        (cell, [Word(Piece(cell.column, cell.row, cell.column + 1, cell.row + 1), own, 0, [], 2)])
        for cell in grid.cells()
        for own in [read(cell.text, rivals if cell.text == text else None)]
    ]
    words = [word for _, (word,) in held]
    word = next(word for word in words if word.read.text == text)
    spelling = Spelling([*(word.read for word in words), *others])
    places = places_in_cells(grid, held, Marks.among(word.read.text for word in words))
    checker = _Checker(Reader(word, again), spelling, words)
    word = finished(checker.checked(word, dict(places)[word.piece]))
    return word.read.text, word.confidence < DOUBTFUL


@pytest.mark.parametrize(
    ("table", "text", "wanted"),
    [
        ("Dues 1.50 2.75 3,10 4.00", "3,10", "3.10"),
        ("Ships 1.450 2,600 3,150", "1.450", "1,450"),
        ("Ships 1,204 5,1O6 2,861 7 930", "5,1O6", "5,106"),
        ("Ships 1,204 1.310,442 2,861,000 9,000,000", "1.310,442", "1,310,442"),
        ("Ships 1,204,000 7.310.442 2,861,000 9,000,000", "7.310.442", "7,310,442"),
        ("Sales 5,897.8 2.532.4 1,802.3 2,450.0", "2.532.4", "2,532.4"),
        ("Ships 1,204 2.861 3.150 4,420 5.017 6.300", "2.861", "2,861"),
        ("Dues 11.50 12.75 1315 14.00 19.20 16.35", "1315", "13.15"),
        ("Dues 11.50 12.75 13.1C 14.00 19.20", "13.1C", "13.10"),
    ],
)
def test_a_figure_that_only_its_column_mends_stays_in_doubt(table, text, wanted):
    assert checked(table, text) == (wanted, True)
    assert checked(table, text, others=())[0] == text  # on a crisp page


def test_another_reading_confirms_it():
    assert checked("Dues 1.50 2.75 310 4.00 5.25", "310", again=["3.10"] * 2) == ("3.10", False)


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("Ships 12 14 2.5 17 19 21", "2.5"),
        ("Ships 12 14 -3 17 19 21", "-3"),
        ("Ships 12 12 13 12 12 12", "13"),
        ("Share 62.8 45.1 44 32.9 17.5 12.0", "44"),
        ("Share|Ships 0.125|1,204 x|2,861 y|3,400", "0.125"),
        ("Month Jan Feb Mar Q1 Apr May", "Q1"),
        ("Site 6 7 7B 8 9", "7B"),
        ("Ships|Draught 1,204|1.250 2,861|2.375 3,400|4.125", "1.250"),
        ("Region|Q1|Sales|Notes|Owner North|4|5|x|y", "Q1"),
        ("C|O|H 12|16|1 12|16|2 24|32|4 12|48|6", "O"),
    ],
)
def test_what_is_clearly_printed_stands(table, text):
    assert checked(table, text) == (text, False)


def test_a_faint_digit_is_not_dropped_to_fit_its_column():
    grid = grid_of("Dues 1.5 2.5 3.47 4.0 5.2")
    words = [
        Word(Piece(0, at, 1, at + 1), read(one.text), 0, [], 2)
        for at, one in enumerate(grid.cells())
    ]
    *clear, last = words[3].read.characters
    faint = words[3].saying(words[3].read.with_characters([*clear, last._replace(confidence=0.7)]))
    held = [(cell, [words[cell.row]]) for cell in grid.cells()]
    places = dict(places_in_cells(grid, held, Marks.among(cell.text for cell in grid.cells())))
    checker = _Checker(Reader(faint, ()), Spelling(WORN), words)
    word = finished(checker.checked(faint, places[faint.piece]))
    assert (word.read.text, word.confidence < DOUBTFUL) == ("3.47", True)


def test_an_unsure_digit_is_read_again_though_its_rivals_are_letters():
    assert checked("Free 1 2 6 4 5 7", "6", {"6": {"é": 0.3}}, ["0"] * 2)[0] == "0"


def test_a_point_that_other_readings_lose_is_not_dropped_in_silence():
    text, is_doubtful = checked("Ships 12 14 2.5 17 19", "2.5", {".": {",": 0.3}}, ["25"] * 2)
    assert text == "2.5" or is_doubtful


@pytest.mark.parametrize(
    ("table", "text", "rivals", "wanted"),
    [
        ("Dues 1.50 2.75 3.10. 4.00 5.25", "3.10.", {}, "3.10"),
        ("Time 90min 85nin 70min", "85nin", {"n": {"m": 0.2}}, "85min"),
        ("Unit V C mA", "C", {"C": {"℃": 0.3}}, "℃"),
        ("Dose 3mg/1 low", "3mg/1", {"1": {"l": 0.3}}, "3mg/l"),
        ("Metal A1 Ca Fe Mg Si", "A1", {}, "Al"),
        ("Cell A1 B2 Fe Mg Si Ca", "A1", {}, "A1"),
        ("1/0 1 0 O 1/0", "0", {}, "O"),
        ("1/0 1 0 1 1", "0", {}, "0"),
        ("Odds 1/2 1 0 1/0 1", "0", {}, "0"),
        ("対応 O × O", "O", {}, "○"),
        ("Group A ○ B", "○", {"○": {"O": 0.01}}, "O"),
        ("Dues S 1,204 $2,861", "S", {}, "$"),
        ("Dues 1,204 2,861) 930", "2,861)", {}, "(2,861)"),
        ("A|Dues x|1,204 (|2,861) y|930", "2,861)", {}, "2,861)"),
        ("Size|Dues S|$12 M|$14", "S", {}, "S"),
        ("Name Jan Eva lan Max Tom", "lan", {"l": {"I": 0.003}}, "Ian"),
        ("Make Sony Dell iPhone Acer Asus", "iPhone", {"i": {"I": 0.03}}, "iPhone"),
        ("血液型 O A O", "O", {}, "O"),
    ],
)
def test_peers_and_units_choose_among_rivals(table, text, rivals, wanted):
    assert checked(table, text, rivals)[0] == wanted


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        ("Dues 1.50 2.75 310 4.00", [(3, 0)]),
        ("2024 1,204 930 1.25 2,861 n/a 5,400", []),
        ("A|B 244|241 1.50|2.10 2.75|3.30 4.00|1.25", []),
    ],
)
def test_a_figure_that_breaks_its_columns_shape_is_found_unless_its_row_does(table, wanted):
    assert list(misfits(grid_of(table))) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Unlt", "Unit"),
        ("Vehicie", "Vehicle"),
        ("Ceiling", "Ceiling"),
        ("APl", "API"),
        ("HCl", "HCl"),
        ('"Idle” mode', "“Idle” mode"),
        ('"Idle" mode', '"Idle" mode'),
        ("l/O", "I/O"),
        ("CI. Stock", "Cl. Stock"),
        ("95% CI", "95% CI"),
        ("モ一夕用", "モータ用"),
        ("ホテル夕食", "ホテル夕食"),
    ],
)
def test_look_alikes_are_told_by_their_word(text, wanted):
    reads = [read(text), read("Total weight"), *WORN]
    assert Spelling(reads).mended(reads[0]).text == wanted


def test_an_accent_that_the_page_rules_out_is_no_doubt():
    reads = [read("Bergen", {"e": {"é": 0.3}})]
    assert Spelling(reads).mended(reads[0]).confidence > DOUBTFUL
    assert Spelling(reads).mended(read("6", {"6": {"é": 0.3}})).confidence < DOUBTFUL


@pytest.mark.parametrize(
    ("others", "text", "rivals"),
    [
        (["Total weight", "min"], "mln", {}),
        (["Pena"] * 5, "Peña", {}),
        (["Total weight"], "II", {"I": {"f": 0.1}}),
        (["Évry", "Orléans"], "Åland", {"Å": {"A": 0.3}}),
    ],
)
def test_an_odd_word_that_is_clearly_printed_stands(others, text, rivals):
    reads = [read(text, rivals), *map(read, others)]
    assert Spelling(reads).mended(reads[0]).text == text

"""Subscripts, with the real models."""

import headrow
from tests.pictures import printed, saved, slip


def test_a_lowered_capital_is_neither_a_small_letter_nor_lost():
    pdf = slip([["Sign", "Most"], ["", "18"], ["", "250"], ["", "7"]], widths=(60, 60))
    for row, (letter, wide, index) in enumerate([("V", 7, "SS"), ("I", 3.4, "O"), ("V", 7, "I")]):
        y = 42 + 20 * row
        pdf.put(letter, 25, y)
        pdf.put(index, 25 + wide, y + 4.5, size=7)
    (table,) = headrow.read(saved(printed(pdf, 200)))
    assert table.rows == [("VSS", 18), ("IO", 250), ("VI", 7)]


def test_a_p_without_a_tail_is_a_small_capital():
    pdf = slip([["Sign", "Most"], ["", "18"], ["", "250"], ["Top", "7"]], widths=(60, 60))
    for row, index in enumerate(["OP", "ST"]):
        pdf.put("T", 25, 42 + 20 * row)
        pdf.put(index, 31.5, 44.7 + 20 * row, size=6.5)
    (table,) = headrow.read(saved(printed(pdf, 200)))
    assert table.rows == [("TOP", 18), ("TST", 250), ("Top", 7)]

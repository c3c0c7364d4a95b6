from headrow.read.layout.lines import lines_of
from headrow.read.layout.page import Run
from tests.pdfs import GRID, Pdf, tables_in


def test_signs_that_are_set_apart_stay_with_their_numbers():
    pdf = Pdf()
    for x, name in ((290, "March 31,"), (380, "June 30,"), (470, "Change")):
        pdf.put(name, x, 100, bold=True, align="right")
    for at, label in enumerate(["Fares", "Freight", "Mail", "Other"]):
        y = 118 + 14 * at
        pdf.put(label, 72, y)
        for x in (300, 390):
            pdf.put("$", x - 70, y).put(f"{at + 1},250,400", x, y, align="right")
        pdf.put(f"{at + 11}", 470, y, align="right").put("%", 480, y)
    assert tables_in(pdf)[0][1] == ["Fares", "$ 1,250,400", "$ 1,250,400", "11 %"]


def test_a_gap_within_brackets_parts_no_columns():
    pdf = Pdf().put("Loan", 72, 100, bold=True).put("Years", 170, 100, bold=True)
    pdf.put("Rate", 275, 100, bold=True)
    for at, label in enumerate(["House", "Car", "Boat", "Study"]):
        y = 118 + 14 * at
        pdf.put(label, 72, y).put(f"{at + 2}", 170, y)
        pdf.put("(Base +", 240, y).put(f"{at + 1}.25%", 295, y).put(")", 340, y)
    assert tables_in(pdf)[0][1] == ["House", "2", "(Base + 1.25% )"]


def test_a_name_spread_along_its_rule_is_one_text():
    pdf = Pdf()
    for name, left, right in (
        ("港口名稱", 72, 200),
        ("船舶數量", 215, 310),
        ("貨物噸位", 325, 420),
    ):
        for at, character in enumerate(name):
            pdf.put(character, left + at * (right - left - 10) / 3, 100)
        pdf.line(left, 113, right, 113)
    for at, port in enumerate(["蘇澳港", "花蓮港", "安平港", "基隆港"]):
        y = 118 + 14 * at
        pdf.put(port, 90, y).put(f"{at + 12}", 295, y, align="right")
        pdf.put(f"{at + 1},340", 405, y, align="right")
    assert tables_in(pdf)[0][:2] == [
        ["港口名稱", "船舶數量", "貨物噸位"],
        ["蘇澳港", "12", "1,340"],
    ]


def test_a_short_name_is_for_all_the_columns_between_its_walls():
    pdf = Pdf()
    for x, name in ((76, "Ward"), (154, "Voters"), (224, "Ames"), (344, "Bell")):
        pdf.put(name, x, 104, bold=True)
    for at, ward in enumerate(["North", "South", "East", "West", "Quay"]):
        pdf.put(ward, 76, 124 + 14 * at)
        values = [f"{at + 4}10", f"{at + 1}20", f"4{at}.5%", f"{at + 1}45", f"5{at}.5%"]
        for x, value in zip((216, 270, 336, 390, 456), values, strict=True):
            pdf.put(value, x, 124 + 14 * at, align="right")
    for x in (72, 150, 220, 340, 460):
        pdf.line(x, 100, x, 196)
    for y in (100, 119, 196):
        pdf.line(72, y, 460, y)
    assert tables_in(pdf)[0][0] == ["Ward", "Voters", "Ames", "<", "Bell", "<"]


def test_a_wrapped_list_of_codes_stays_in_its_cell():
    rows = [
        ["No.", "Dye", "Batches", "Lots"],
        ["1", "Ochre and\nsienna", "12-40-1 /\n12-40-2", "204-11 /\n204-12"],
        ["2", "Indigo", "13-10-1", "205-31"],
        ["3", "Madder and\nrose and\nlake", "14-20-1 /\n14-20-2 /\n14-20-3", "6-1 /\n6-2 /\n6-3"],
    ]
    assert len(tables_in(Pdf().table(rows, style=GRID))[0]) == len(rows)


def test_a_group_whose_name_stands_in_a_gutter_has_the_columns_on_both_sides():
    pdf = Pdf().put("Port", 72, 114, bold=True)
    for x, group in ((205, "Ships"), (365, "Crew")):
        pdf.put(group, x, 100, bold=True, align="center")
    xs = (175, 255, 335, 415)
    for x, name in zip(xs, ["Arrived", "Sailed", "Hired", "Paid"], strict=True):
        pdf.put(name, x, 114, bold=True, align="right")
    for at, port in enumerate(["Bergen", "Cork", "Brest", "Riga"]):
        pdf.put(port, 72, 132 + 14 * at)
        for x in xs:
            pdf.put(f"{x + at}", x, 132 + 14 * at, align="right")
    assert tables_in(pdf.line(72, 128, 415, 128))[0][0] == ["Port", "Ships", "<", "Crew", "<"]


def test_a_percent_sign_that_names_a_column_is_not_its_neighbours():
    pdf = Pdf().put("Port", 72, 100, bold=True).put("Ships", 220, 100, bold=True, align="right")
    pdf.put("%", 245, 100, bold=True)
    for at, port in enumerate(["Bergen", "Cork", "Brest", "Riga"]):
        y = 118 + 14 * at
        pdf.put(port, 72, y).put(f"{at + 1}40", 220, y, align="right").put(f"{at + 21}", 258, y)
    assert tables_in(pdf.line(72, 114, 270, 114))[0][0] == ["Port", "Ships", "%"]


def test_a_currency_sign_just_after_a_percent_sign_is_the_next_figure_s():
    runs = [
        Run(left, 0, right, 8, text, 8)
        for text, left, right in (("8.6", 0, 11), ("%", 13, 20), ("$", 25, 29), ("190.2", 56, 82))
    ]
    assert [phrase.text for phrase in lines_of(runs)[0].phrases] == ["8.6 %", "$ 190.2"]

from tests.pdfs import COLUMNS, GRID, Pdf, tables_in

HEADER = ["Coast", "Port", "Ships", "Crew"]
PORTS = ["Bergen", "Cork", "Brest", "Gdansk", "Riga", "Kiel"]


def ports(labels, rules=()):
    """Each label has its height in rows from the first, and is drawn before the row given."""
    pdf = Pdf()
    for x, text in zip((72, 170, 280, 360), HEADER, strict=True):
        pdf.put(text, x, 100, bold=True)
    for row, port in enumerate(PORTS):
        for text, height, drawn in labels:
            if drawn == row:
                pdf.put(text, 72, 120 + 16 * height)
        for x, text in zip((170, 280, 360), (port, f"{row + 12}", f"{row + 3}40"), strict=True):
            pdf.put(text, x, 120 + 16 * row)
    for y in (96, 115, *(117 + 16 * row for row in rules), 215):
        pdf.line(70, y, 400, y)
    (table,) = tables_in(pdf)
    return [row[0] for row in table[1:]]


def test_a_label_between_two_rows_is_for_all_that_it_is_in_the_middle_of():
    found = ports([("West", 1.5, 0), ("East", 4.5, 4)])
    assert found == ["West", "^", "^", "^", "East", "^"]


def test_a_label_drawn_ahead_of_its_rows_is_for_all_of_them():
    assert ports([("West", 1, 0), ("East", 4, 3)]) == ["West", "^", "^", "East", "^", "^"]


def test_only_some_groups_need_have_a_centred_label():
    labels = [("West", 0, 0), ("North", 1, 1), ("South", 2, 2), ("East", 4, 4)]
    assert ports(labels, rules=[3]) == ["West", "North", "South", "East", "^", "^"]


def test_labels_at_the_top_of_their_rows_do_not_take_the_rows_above():
    assert ports([("West", 1, 1), ("East", 4, 4)]) == ["", "West", "", "", "East", ""]


def test_a_merged_label_wraps_though_each_line_is_level_with_a_row():
    rows = [HEADER, ["", "Bergen", "12", "340"], ["^", "Cork", "5", "120"]]
    pdf = Pdf().table([*rows, ["East", "Riga", "6", "90"]], [90, 90, 90, 90], GRID)
    pdf.put("Outer Atlantic Sea", 76, 96).put("Board", 76, 116)
    assert [row[0] for row in tables_in(pdf)[0][1:3]] == ["Outer Atlantic Sea Board", "^"]


def test_a_text_alone_in_its_box_is_for_every_row_beside_it_but_a_figure_is_not():
    rows = [
        ["Pump", "Speed", "Least", "Most", "Peak", "Unit"],
        ["Bilge", "Slow\nFast", "10\n20", "15\n30", "45", "l/min"],
        ["Ballast", "Slow\nFast", "40\n80", "55\n95", "120", "l/min"],
    ]
    assert tables_in(Pdf().table(rows, style=GRID))[0][1:3] == [
        ["Bilge", "Slow", "10", "15", "45", "l/min"],
        ["^", "Fast", "20", "30", "", "^"],
    ]


def test_a_label_that_floats_between_two_rows_is_no_section():
    pdf = Pdf()
    for x, text in zip((72, 170, 280, 360), HEADER, strict=True):
        pdf.put(text, x, 96, bold=True)
    for row, port in enumerate(PORTS):
        if row % 2 == 0:
            pdf.put(["West", "North", "East"][row // 2], 72, 132 + 24 * row)
        for x, text in zip((170, 280, 360), (port, f"{row + 12}", f"{row + 3}40"), strict=True):
            pdf.put(text, x, 120 + 24 * row)
    (table,) = tables_in(pdf.line(70, 112, 400, 112))
    assert [row[0] for row in table[1:]] == ["West", "^", "North", "^", "East", "^"]


def test_a_second_line_of_other_figures_is_not_taken_for_a_record():
    rows = [
        ["Held", "Fund", "Cost", "Price"],
        ["400", "Harbour Bonds", "92.40", "81.16"],
        ["120", "Coastal Shares", "214.00", "288.50"],
        ["650", "Deep Sea Equity Fund,\nclass B", "101.32\n0.9240", "139.75\n27.06.25"],
    ]
    assert len(tables_in(Pdf().table(rows, style=GRID))[0]) == len(rows)


def test_a_text_centred_over_columns_of_figures_is_for_all_of_them():
    pdf, xs = Pdf().put("Fare", 72, 100, bold=True), (200, 280, 360)
    for x, name in zip(xs, ["Spring", "Summer", "Winter"], strict=True):
        pdf.put(name, x, 100, bold=True, align="center")
    for at, label in enumerate(["Adult", "Child", "Car", "Bicycle", "Van", "Coach", "Dog"]):
        y = 120 + 16 * at
        pdf.put(label, 72, y)
        odd = {"Bicycle": [("Free", 280)], "Van": [("55.00", 240), ("61.00", 360)]}
        odd["Coach"] = [("90.00", 280)]
        for text, x in odd.get(label, [(f"{at + 11}.50", x) for x in xs]):
            pdf.put(text, x, y, align="center")
    assert tables_in(pdf.line(72, 115, 385, 115))[0][4:7] == [
        ["Bicycle", "Free", "<", "<"],
        ["Van", "55.00", "<", "61.00"],
        ["Coach", "", "90.00", ""],
    ]


def test_a_lone_amount_between_column_rules_is_its_own_row_s():
    rows = [["Work", "Left", "New"], ["Quay", "75", "120"], ["Crane", "", "48"], ["Shed", "", "22"]]
    rows += [["Subtotal", "75", "190"], ["Total", "280", "600"]]
    pdf = Pdf().table(rows, [120, 80, 80], COLUMNS).line(72, 152, 352, 152).line(72, 172, 352, 172)
    assert tables_in(pdf) == [rows]

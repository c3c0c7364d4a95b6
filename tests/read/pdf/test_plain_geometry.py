"""What places alone must settle, as in a picture: these pages are drawn line by line."""

from tests.pdfs import Pdf, tables_in


def put_rows(pdf, rows, xs, top, pitch=14, **options):
    for at, row in enumerate(rows):
        for text, x in zip(row, xs, strict=True):
            if text:
                pdf.put(text, x, top + at * pitch, **options)
    return pdf


def test_a_grid_in_a_cell_makes_no_columns_in_the_grid_round_it():
    rows = [
        ["Pin", "Name", "Use"],
        ["1", "Input", "Takes the signal"],
        ["2", "Mode", "Picks a speed" + "\n" * 9],
        ["3", "Output", "Gives the signal"],
    ]
    inner = [
        ["Speed", "Low", "High"],
        ["Slow", "12", "14"],
        ["Even", "22", "24"],
        ["Fast", "3", "4"],
    ]
    pdf = Pdf()
    top = pdf.y
    pdf.table(rows, [60, 100, 290])
    pdf.y = top + 75
    outer, nested = tables_in(pdf.table(inner, [50, 50, 50], left=300))
    assert outer == [[text.strip() for text in row] for row in rows]
    assert nested == inner


def test_a_drawing_in_the_next_panel_of_a_frame_is_no_part_of_the_table():
    rows = [["Code", "Case", "Pins"], ["A1", "Flat", "14"], ["A2", "Round", "16"]]
    pdf = Pdf()
    left, top = 60, pdf.y
    pdf.table(rows, left=left)
    pdf.line(left, top, left, 400).line(510, top, 510, 400).line(left, 400, 510, 400)
    pdf.put("Every part is also sold on tape and on reels", 70, 200)
    pdf.put("The pins are numbered as seen from above", 70, 230)
    pdf.line(250, 260, 250, 380).line(300, 260, 300, 380).put("Clock", 310, 300)
    assert tables_in(pdf)[0] == rows


def test_the_last_word_of_a_merged_label_stays_with_it():
    rows = [
        ["Parameter", "Supply", "Least"],
        ["", "5", "4.9"],
        ["^", "10", "9.9"],
        ["Delay", "5", "1.5"],
        ["Load", "5", "2.5"],
    ]
    pdf = Pdf()
    top = pdf.y
    for x in (60, 150, 220, 290):
        pdf.line(x, top, x, top + 70)
    for at in range(6):
        pdf.line(150 if at == 2 else 60, top + 14 * at, 290, top + 14 * at)
    printed = [rows[0], ["High Level Output", *rows[1][1:]], ["Voltage", *rows[2][1:]], *rows[3:]]
    rows[1][0] = "High Level Output Voltage"
    assert tables_in(put_rows(pdf, printed, (63, 155, 225), top + 2)) == [rows]


def test_a_name_that_is_one_line_taller_than_the_others_is_whole():
    names, xs = ["Month", "Rent", "Fees", "Amount Due"], (100, 240, 380, 520)
    rows = [[month, "410", "25", "435"] for month in ("March", "April", "May", "June")]
    pdf = Pdf().put("Net", 520, 86, size=12, align="right").line(60, 113, 520, 113)
    put_rows(pdf, [names], xs, 100, bold=True, align="right")
    (table,) = tables_in(put_rows(pdf, rows, xs, 117, align="right"))
    assert table == [[*names[:3], "Net Amount Due"], *rows]


def test_a_label_goes_on_in_a_line_that_hangs_under_it():
    rows = [
        ["Office", "Planned", "Spent"],
        ["Office of Health", "410", "400"],
        ["Office of Planning, Roads, Bridges", "520", "515"],
        ["", "", ""],
        ["Office of Schools", "630", "610"],
        ["Office of Labour", "740", "720"],
    ]
    pdf = put_rows(Pdf(), rows[:3], (60, 260, 340), 100).put("Public Works", 69, 142)
    (table,) = tables_in(put_rows(pdf, rows[4:], (60, 260, 340), 156))
    assert table[2:4] == [
        ["Office of Planning, Roads, Bridges Public Works", "520", "515"],
        rows[4],
    ]


def test_shadows_across_a_closed_grid_bring_no_text_into_it():
    rows = [["Item", "Count", "Price"], ["Pipe", "12", "4.50"], ["Tape", "3", "2.70"]]
    pdf = Pdf().box(20, 20, 280, 130, 0.8).box(20, 135, 280, 260, 0.7).box(280, 20, 570, 135, 0.9)
    pdf.text("Harbour Stores\nQuay Street").table(rows).text("Thank you")
    assert tables_in(pdf) == [rows]

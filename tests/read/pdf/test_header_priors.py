"""What the layout itself says of a header, where the learned model is in doubt."""

from headrow.read.layout.judging import Judge
from headrow.read.layout.reading import PageTable, read_page
from headrow.read.pdf import PdfReader
from tests.pdfs import NONE, Pdf, rows_of


class Doubting(Judge):
    """Answers one question as `lean` does, unless that gives None."""

    def __init__(self, question, lean):
        self.question, self.lean = question, lean

    def odds(self, question, signals, first, second):
        odds = self.lean(first, second) if question == self.question else None
        return super().odds(question, signals, first, second) if odds is None else odds


def rows_in(pdf, question, lean):
    page = PdfReader(pdf.data(), "test.pdf")._loaded(1)
    items = read_page(page, judge=Doubting(question, lean)).items
    return next(rows_of(item.grid) for item in items if isinstance(item, PageTable))


def leaning_to(start):
    return lambda line, _: 0.5 if line.text.startswith(start) else None


def test_a_label_with_values_is_not_the_end_of_the_header():
    rows = [["", "In", "Out"], ["Bergen", "12", "14"], ["Cork", "5", "6"], ["Split", "7", "8"]]
    assert rows_in(Pdf().table(rows, style=NONE), "header", leaning_to("Bergen")) == rows


def test_the_first_line_of_a_tall_cell_is_no_header():
    rows = [["\nBergen", "\n12", "Dredging of\nthe basin"], ["Cork", "5", "Cranes"]]
    found = rows_in(Pdf().table(rows, header=0), "header", leaning_to("Dredging"))
    assert found[0] == ["Bergen", "12", "Dredging of the basin"]


def test_a_name_over_a_middle_column_is_a_group_like_the_name_beside_it():
    rows = [
        ["", "Ships", "<", "Cargo", "<", "<"],
        ["Port", "In", "Out", "Oil", "Ore", "Grain"],
        *([port, "12", "14", "30", "41", "52"] for port in ("Bergen", "Cork", "Split")),
    ]

    def lean(text, area):
        if text.text != "Cargo":
            return None
        # Its three columns, nearly as likely as the middle one alone.
        is_middle, is_all = (
            350 < area.left < area.right < 490,
            260 < area.left < 380 < 500 < area.right,
        )
        return 0.5 if is_middle else 0.0 if is_all else -5.0

    pdf = Pdf().table([[*rows[0][:3], "", "", ""], *rows[1:]], style=NONE, header=2)
    found = rows_in(pdf.put("Cargo", 435, 76, bold=True, align="center"), "spans", lean)
    assert found[0][3:] == ["Cargo", "<", "<"]

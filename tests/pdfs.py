"""Draws small PDFs for tests, from the top of the page down, and reads them back.

In a table's rows, "\\n" wraps a cell's text, "<" merges a slot with the one to its left and "^"
with the one above. In any text, "{1}" is raised.
"""

import io
import re
from itertools import accumulate, pairwise

from reportlab.lib.pagesizes import A4
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from headrow.assemble.pdf import assemble_pdf
from headrow.read.pdf import read_pdf

CHINESE = "STSong-Light"
pdfmetrics.registerFont(UnicodeCIDFont(CHINESE))

MARGIN = 72
PADDING = 4
LEADING = 1.2

# Ways to rule a table.
GRID = "grid"  # lines round every cell
BOXES = "boxes"  # the same, drawn as thin filled boxes
OPEN = "open"  # the same without the outer border
SHADED = "shaded"  # every cell shaded, with white between them
STRIPED = "striped"  # every other row shaded
ROWS = "rows"  # a line under every row
COLUMNS = "columns"  # vertical lines, and horizontal ones only round the header and at the foot
BOOK = "book"  # lines round the header and at the foot
NONE = "none"
STYLES = [GRID, BOXES, OPEN, SHADED, STRIPED, ROWS, COLUMNS, BOOK, NONE]

PROSE = (
    "The survey was carried out over two years in all of the regions, and the results were "
    "weighted so that they stand for the whole population. Differences between the groups are "
    "small, but they have grown in every year since the first survey was taken, and there is no "
    "sign so far that they will narrow again in the years that are to come."
)


def _font(text, bold=False):
    return (
        CHINESE if re.search("[\u2e80-\uffef]", text) else "Helvetica-Bold" if bold else "Helvetica"
    )


class Pdf:
    def __init__(self, size=A4, **options):
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, size, invariant=True, **options)
        self.width, self.height = size
        self.y = MARGIN

    def page(self):
        self.canvas.showPage()
        self.y = MARGIN
        return self

    def data(self):
        self.canvas.save()
        return self._file.getvalue()

    def data_with_font(self, font, letters, glyph="0 0 700 700"):
        """With a font whose codes from A on stand for the letters, and all draw one box."""
        names = [f"/g{at}" for at in range(len(letters))]
        entry = (
            f"/{font} << /Type /Font /Subtype /Type3 /BaseFont /{font} /FontBBox [0 0 780 700] "
            f"/FontMatrix [.001 0 0 .001 0 0] /FirstChar 65 /LastChar {64 + len(names)} "
            f"/Widths [{'780 ' * len(names)}] /Encoding << /Differences [65 {''.join(names)}] >> "
            f"/CharProcs << {' '.join(f'{name} 99 0 R' for name in names)} >> /ToUnicode 98 0 R >>"
        )
        codes = " ".join(f"<{at:X}> <{ord(one):04X}>" for at, one in enumerate(letters, 65))
        streams = {98: f"{len(names)} beginbfchar {codes} endbfchar", 99: f"780 0 d0 {glyph} re f"}
        objects = "\n".join(
            f"{number} 0 obj << /Length {len(text)} >>\nstream\n{text}\nendstream endobj"
            for number, text in streams.items()
        )
        return with_entries(self.data(), {"/F1 2 0 R": entry}, objects)

    def draw(self, state, *points, paint="S"):
        """A path through the points, after operators that set its colour or pen."""
        steps = " ".join(
            f"{x} {self.height - y} {'l' if at else 'm'}" for at, (x, y) in enumerate(points)
        )
        self.canvas.addLiteral(f"q {state} {steps} {paint} Q")
        return self

    def put(self, text, x, y, size=10, bold=False, align="left"):
        """One line, with its top at `y`."""
        font = _font(text, bold)
        parts = re.split("[{}]", text)
        widths = [
            pdfmetrics.stringWidth(p, font, size * (0.6 if at % 2 else 1))
            for at, p in enumerate(parts)
        ]
        x -= sum(widths) * {"left": 0, "center": 0.5, "right": 1}[align]
        for at, part in enumerate(parts):
            self.canvas.setFont(font, size * (0.6 if at % 2 else 1))
            self.canvas.drawString(x, self.height - y - size * (0.45 if at % 2 else 0.8), part)
            x += widths[at]
        return self

    def text(self, text, size=10, bold=False, align="left", left=MARGIN):
        x = {"left": left, "center": self.width / 2, "right": self.width - MARGIN}[align]
        for line in text.split("\n"):
            self.put(line, x, self.y, size, bold, align)
            self.y += size * LEADING
        self.y += size * 0.6
        return self

    def prose(self, text=PROSE, left=MARGIN, width=450):
        lines = [""]
        for word in text.split():
            if pdfmetrics.stringWidth(f"{lines[-1]} {word}", "Helvetica", 10) > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        return self.text("\n".join(lines), left=left)

    def table(self, rows, widths=None, style=GRID, header=1, left=MARGIN, size=10):
        xs = list(accumulate(widths or [450 / len(rows[0])] * len(rows[0]), initial=left))
        lines = [max(text.count("\n") + 1 for text in row) for row in rows]
        ys = list(accumulate((n * size * LEADING + 2 * PADDING for n in lines), initial=self.y))
        if style == STRIPED:
            for top, bottom in list(pairwise(ys))[::2]:
                self.box(xs[0], top, xs[-1], bottom, 0.9)
        for row, column, end_row, end_column in _cells(rows):
            box = xs[column], ys[row], xs[end_column], ys[end_row]
            self._rule(box, style, (xs[0], ys[0], xs[-1], ys[-1]), ys[header])
            text = rows[row][column]
            align = (
                "center"
                if 0 < column < end_column - 1
                else "right"
                if column and re.fullmatch(r"[\d.,{}]+", text)
                else "left"
            )
            x = {
                "left": box[0] + PADDING,
                "center": (box[0] + box[2]) / 2,
                "right": box[2] - PADDING,
            }[align]
            for at, line in enumerate(text.split("\n")):
                self.put(
                    line, x, ys[row] + PADDING + at * size * LEADING, size, row < header, align
                )
        self.y = ys[-1] + size
        return self

    def line(self, left, top, right, bottom):
        self.canvas.line(left, self.height - top, right, self.height - bottom)
        return self

    def box(self, left, top, right, bottom, gray=0.0):
        self.canvas.setFillGray(gray)
        self.canvas.rect(left, self.height - bottom, right - left, bottom - top, stroke=0, fill=1)
        self.canvas.setFillGray(0)
        return self

    def _rule(self, box, style, table, under_header):
        left, top, right, bottom = box
        if style == SHADED:
            self.box(left + 0.5, top + 0.5, right - 0.5, bottom - 0.5, 0.85)
        level = [(left, y, right, y) for y in (top, bottom)]
        plumb = [(x, top, x, bottom) for x in (left, right)]
        book = [side for side in level if side[1] in (table[1], under_header, table[3])]
        inner = [s for s in level if s[1] not in table[1::2]] + [
            s for s in plumb if s[0] not in table[::2]
        ]
        sides = {
            GRID: level + plumb,
            BOXES: level + plumb,
            OPEN: inner,
            ROWS: level,
            COLUMNS: book + plumb,
            BOOK: book,
        }
        for x0, y0, x1, y1 in sides.get(style, []):
            if style == BOXES:
                self.box(x0 - 0.3, y0 - 0.3, x1 + 0.3, y1 + 0.3)
            else:
                self.line(x0, y0, x1, y1)


def _cells(rows):
    for row, texts in enumerate(rows):
        for column, text in enumerate(texts):
            if text not in ("<", "^"):
                end_row, end_column = row + 1, column + 1
                while end_row < len(rows) and rows[end_row][column] == "^":
                    end_row += 1
                while end_column < len(texts) and texts[end_column] == "<":
                    end_column += 1
                yield row, column, end_row, end_column


def rows_of(grid):
    """A grid in the notation that `Pdf.table` takes."""

    def shown(row, column):
        cell = grid.cell(row, column)
        return "^" if cell.row < row else "<" if cell.column < column else cell.text

    return [[shown(row, column) for column in range(grid.width)] for row in range(grid.height)]


def with_entries(data, entries, objects=""):
    """The file with each entry put before its key's text, and with more objects."""
    for place, entry in entries.items():
        data = data.replace(place.encode(), f"{entry} {place}".encode())
    return data.replace(b"\nxref\n", f"\n{objects}\nxref\n".encode())


def fragments_in(pdf, **options):
    return read_pdf(pdf if isinstance(pdf, bytes) else pdf.data(), "test.pdf", **options)


def grids_in(pdf):
    """The whole tables, joined across pages."""
    return [table.grid for table in assemble_pdf(fragments_in(pdf))]


def tables_in(pdf):
    return [rows_of(grid) for grid in grids_in(pdf)]

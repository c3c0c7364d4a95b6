"""Writes two bank statements and a scan of one: `python docs/samples/statements.py`."""

from pathlib import Path

import pypdfium2
from reportlab.lib.pagesizes import A5, landscape
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

HERE = Path(__file__).parent
HEADER = ("Date", "Description", "Paid out", "Paid in", "Balance")
# No day of March is above 12, so its dates can be read two ways.
MONTHS = {
    "March": [
        ("03/03/2025", "Mooring fee", "120.00", "", "1,880.00"),
        ("05/03/2025", "Transfer from\nGull Rock Ferries", "", "2,450.00", "4,330.00"),
        ("07/03/2025", "Diesel", "310.45", "", "4,019.55"),
        ("11/03/2025", "Rope and paint", "64.20", "", "3,955.35"),
    ],
    "April": [
        ("02/04/2025", "Mooring fee", "120.00", "", "3,835.35"),
        ("09/04/2025", "Insurance", "415.00", "", "3,420.35"),
        ("17/04/2025", "Fish market", "", "1,206.80", "4,627.15"),
        ("28/04/2025", "Diesel", "287.10", "", "4,340.05"),
    ],
}
UNRULED = [
    ("LINEBELOW", (0, 0), (-1, 0), 0.5, "black"),
    ("FONT", (0, 0), (-1, 0), "Helvetica-Bold", 10),
    ("ALIGN", (2, 0), (-1, -1), "RIGHT"),
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
]
SCAN_DPI = 150


def main() -> None:
    styles = getSampleStyleSheet()
    for month, rows in MONTHS.items():
        story = [
            Paragraph(f"Statement for {month} 2025", styles["Heading2"]),
            Spacer(0, 12),
            Table([HEADER, *rows], colWidths=(80, 140, 70, 70, 70), style=UNRULED),
        ]
        path = str(HERE / f"{month.lower()}.pdf")
        SimpleDocTemplate(path, pagesize=landscape(A5), title="Statement", invariant=1).build(story)
    page = pypdfium2.PdfDocument(HERE / "april.pdf")[0]
    picture = page.render(scale=SCAN_DPI / 72, grayscale=True).to_pil()
    picture.rotate(1, fillcolor="white").save(HERE / "scan.png", optimize=True)


if __name__ == "__main__":
    main()

"""Writes report.pdf, whose first table runs over two pages: `python docs/samples/report.py`."""

import random
from pathlib import Path

from reportlab.lib.pagesizes import A5
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

PORTS = ("Gull Rock", "Tern Island", "Cape Marrow", "Saltmarsh", "Otter Quay")
SPECIES = ("Herring", "Cod", "Plaice", "Mackerel", "Crab", "Lobster")
RULED = [
    ("GRID", (0, 0), (-1, -1), 0.5, "#9aa5a3"),
    ("BACKGROUND", (0, 0), (-1, 0), "#e6efec"),
    ("FONT", (0, 0), (-1, -1), "Helvetica", 9),
    ("FONT", (0, 0), (-1, 0), "Helvetica-Bold", 9),
    ("ALIGN", (2, 0), (-1, -1), "RIGHT"),
]


def landings() -> list[tuple[str, ...]]:
    chance = random.Random(1)
    rows = [("Port", "Species", "Tonnes", "Value")]
    for port in PORTS:
        for species in SPECIES:
            tonnes = chance.randint(120, 19_000) / 10
            value = tonnes * chance.randint(900, 4_000)
            rows.append((port, species, f"{tonnes:,.1f}", f"${value:,.0f}"))
    return rows


def main() -> None:
    styles = getSampleStyleSheet()
    berths = [
        ("Berth", "Use", "Length (m)", "Calls"),
        ("East", "Ferries", "120", "2,914"),
        ("West", "Cargo", "85", "406"),
        ("Inner", "Fishing", "40", "5,230"),
    ]
    story = [
        Paragraph("Harbour report 2025", styles["Title"]),
        Paragraph("Every name and figure in this report is invented.", styles["Normal"]),
        Paragraph("Table 1. Fish landed, by port", styles["Heading3"]),
        Table(landings(), colWidths=80, repeatRows=1, style=RULED),
        Paragraph("Table 2. Berths", styles["Heading3"]),
        Table(berths, colWidths=80, style=RULED),
    ]
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), 44)
    path = str(Path(__file__).with_suffix(".pdf"))
    SimpleDocTemplate(path, pagesize=A5, title="Harbour report", invariant=1, **margins).build(
        story
    )


if __name__ == "__main__":
    main()

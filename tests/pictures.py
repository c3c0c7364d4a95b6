"""Prints the tests' small PDFs and scans them again, with a scanner's faults."""

import io

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from tests.pdfs import GRID, Pdf

PORTS = [
    ["Port", "Ships", "Dues"],
    ["Bergen", "1,204", "18.50"],
    ["Cork", "7", "-3.25"],
    ["Gdansk", "2,861", "40.00"],
]
PORT_VALUES = [("Bergen", 1204, 18.5), ("Cork", 7, -3.25), ("Gdansk", 2861, 40)]


def slip(rows=PORTS, style=GRID, widths=(80, 60, 60), **options):
    """A page that is no larger than its table, since recognition takes its time."""
    pdf = Pdf(size=(sum(widths) + 40, 20 * len(rows) + 40))
    pdf.y = 20
    return pdf.table(rows, list(widths), style, left=20, **options)


def blotted(pdf, *rows):
    """Over the last digits in the second column."""
    for y in (24 + 20 * row for row in rows):
        for x in range(143, 157, 2):
            pdf.draw("1.2 w", (x, y), (x + 3, y + 9))
    return pdf


def printed(pdf, dpi=150):
    data = pdf if isinstance(pdf, bytes) else pdf.data()
    return pypdfium2.PdfDocument(data)[0].render(dpi / 72, grayscale=True).to_pil()


def scanned(pdf, skew=1.5, dpi=150):
    fine = printed(pdf, 2 * dpi).rotate(skew, Image.Resampling.BICUBIC, True, fillcolor=255)
    tones = np.asarray(fine.filter(ImageFilter.GaussianBlur(0.8)).reduce(2)) * 0.85 + 20
    noise = np.random.default_rng(1).normal(0, 5, tones.shape)
    return Image.fromarray((tones + noise).clip(0, 255).astype(np.uint8))


def office_scan(pdf):
    """Fed askew into a dusty scanner whose lid was ajar. To be saved as a coarse JPEG."""
    tones = np.array(scanned(pdf, skew=-2.3), float)
    tones *= np.linspace(0.8, 1, tones.shape[1])
    tones[np.random.default_rng(2).random(tones.shape) < 0.0003] = 70
    return Image.fromarray(tones.astype(np.uint8))


def saved(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def scanned_pdf(*pictures, dpi=150, **options):
    """Its pages are JPEGs."""
    first, *others = pictures
    return saved(first, "PDF", resolution=dpi, save_all=True, append_images=others, **options)

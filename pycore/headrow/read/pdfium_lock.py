"""PDFium must not be in use by two threads at once, even for different documents."""

from threading import RLock

PDFIUM = RLock()

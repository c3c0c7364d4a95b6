"""First stage: a page's text and drawings, out of PDFium."""

"""Tables from web pages and PDFs, as data that needs no cleaning."""

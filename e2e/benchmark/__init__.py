"""Measures the extension beside SheetJS, and the command beside html5lib."""

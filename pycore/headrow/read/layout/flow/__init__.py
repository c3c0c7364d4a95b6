"""The text around the tables, followed from page to page."""

"""The columns, rows and cells of an area that holds a table."""

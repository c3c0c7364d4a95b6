"""What a page and a table say about each reading."""

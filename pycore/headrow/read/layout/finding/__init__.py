"""The areas of a page that hold tables."""

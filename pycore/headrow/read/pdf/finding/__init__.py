"""Second stage: the areas of a page that hold tables."""

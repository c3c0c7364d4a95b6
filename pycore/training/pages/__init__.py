"""Trains the models that find the tables of a page. `python -m training.pages CORPUS` runs it."""

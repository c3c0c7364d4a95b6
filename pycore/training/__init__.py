"""Trains the models that Headrow ships, and measures them. Not part of the package."""

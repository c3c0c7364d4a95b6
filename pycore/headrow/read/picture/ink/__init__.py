"""The ink that is left, cut into pieces to be read."""

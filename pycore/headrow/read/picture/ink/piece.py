"""What is read at once: text on one line, with no wide gap in it."""

from typing import NamedTuple

# All in em. A sharp edge fades out over this much.
BLUR = 0.08
# A wider gap may be one between cells.
PIECE_GAP = 0.75
# A mark that is lower than the first is a dot or a dash. One between the others may be a letter.
FLAT, LOWEST_LETTER, HIGHEST_LETTER = 0.26, 0.42, 1.4


class Piece(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    detected: bool = True  # else it is only ink, which may be a speck or a drawing
    sideways: bool = False

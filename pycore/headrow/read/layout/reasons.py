"""Why a table starts, ends and has its columns and rows where it does."""

from typing import NamedTuple

from ...model import Box, Message

DRAWN = Message("pdfWhyDrawn", "The table is in this area because you chose it.")
FRAMED = Message("pdfWhyFramed", "The table is in this area because rules form a grid here.")
ALIGNED = Message("pdfWhyAligned", "The table is in this area because its lines share columns.")
COLUMN_DIVIDER = Message("pdfWhyColumnDivider", "Columns part here because you put a divider.")
COLUMN_RULE = Message("pdfWhyColumnRule", "Columns part here because of a vertical rule.")
COLUMN_GAP = Message("pdfWhyColumnGap", "Columns part here because a gap runs down the text.")


class Reason(NamedTuple):
    message: Message
    box: Box  # on the page turned upright

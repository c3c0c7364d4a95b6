"""Why a table starts, ends and has its columns and rows where it does."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...model import Box, Message
from .geometry import Boxed, turned
from .rules import Edge

DRAWN = Message("pdfWhyDrawn", "The table is in this area because you chose it.")
FRAMED = Message("pdfWhyFramed", "The table is in this area because rules form a grid here.")
STARTS = Message("pdfWhyStarts", "The table starts here: nothing above fits its columns and type.")
ENDS = Message("pdfWhyEnds", "The table ends here: what follows does not fit its columns and rows.")
GOES_ON = Message(
    "pdfWhyGoesOn", "The table goes on here: these lines fit its columns and have no header."
)
LEFT_OVER = Message("pdfWhyLeftOver", "“{0}” lies within the table, yet fits none of its cells.")
HEADER = Message("pdfWhyHeader", "These lines differ from those below as a header does.")
NO_HEADER = Message("pdfWhyNoHeader", "The first line is like those below, so it is no header.")
SPANS = Message(
    "pdfWhySpans", "“{0}” names these columns, going by its place and the rules near it."
)
TWO_LINES = Message(
    "pdfWhyTwoLines", "Each record has two lines, like the header, so they are set side by side."
)
NEW_ROW = Message("pdfWhyNewRow", "This line starts a row, going by its spacing and wording.")
WRAPS = Message(
    "pdfWhyWraps", "This line goes on with the row above, going by its spacing and wording."
)
COLUMN_DIVIDER = Message("pdfWhyColumnDivider", "Columns part here because you put a divider.")
COLUMN_RULE = Message("pdfWhyColumnRule", "Columns part here because of a vertical rule.")
COLUMN_GAP = Message("pdfWhyColumnGap", "Columns part here because a gap runs down the text.")
NO_COLUMN_GAP = Message("pdfWhyNoColumnGap", "The texts on both sides of this gap are one column.")


class Reason(NamedTuple):
    message: Message
    box: Box  # on the page turned upright
    lead: float = math.inf  # over the next best verdict, in log odds

    def placed(self, page: int, turns: int) -> Message:
        """On the page as it is shown, with the chance that it is right."""
        confidence = 1 / (1 + math.exp(-max(self.lead, 0)))
        return self.message.at(page, turned(self.box, turns), confidence)

    @classmethod
    def down(
        cls, message: Message, edge: Edge, lines: Sequence[Boxed], lead: float = math.inf
    ) -> "Reason":
        """About an edge between columns."""
        return cls(message, Box(edge.low, lines[0].top, edge.high, lines[-1].bottom), lead)

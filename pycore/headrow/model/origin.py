"""Where something stands on a page."""

from typing import NamedTuple

# Recognised text is to be checked by the user if the confidence in it is less.
DOUBTFUL = 0.8


class Box(NamedTuple):
    """In points, from the top left corner of the page as it is shown."""

    left: float
    top: float
    right: float
    bottom: float


class Origin(NamedTuple):
    """Where a cell's text stands in a PDF or a picture."""

    page: int
    box: Box
    confidence: float | None = None  # from 0 to 1, of text that was recognised from pixels

    def with_rest(self, rest: "Origin | None") -> "Origin":
        """Of a text that goes on elsewhere. Its box stays on the page where it starts."""
        if rest is None:
            return self
        left, top, right, bottom = zip(self.box, rest.box, strict=True)
        box = Box(min(left), min(top), max(right), max(bottom))
        known = (one.confidence for one in (self, rest) if one.confidence is not None)
        return Origin(
            self.page, box if rest.page == self.page else self.box, min(known, default=None)
        )

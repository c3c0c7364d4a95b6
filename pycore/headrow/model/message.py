"""Words meant for the user: reasons, warnings and errors."""

from typing import NamedTuple

from .origin import Box, Origin


class Message(NamedTuple):
    """A sentence in English, with the key under which the extension finds its translations.

    Declare one as a constant beside the rule that gives it. `{0}`, `{1}` stand for the details.
    """

    key: str
    template: str
    details: tuple["str | Message", ...] = ()  # a Message stays one, so that it is translated too
    place: Origin | None = None  # what it speaks of, in a PDF or a picture

    def about(self, *details: object) -> "Message":
        kept = (detail if isinstance(detail, Message) else str(detail) for detail in details)
        return self._replace(details=tuple(kept))

    def at(self, page: int, box: Box, confidence: float | None = None) -> "Message":
        return self._replace(place=Origin(page, box, confidence))

    def __str__(self) -> str:
        return self.template.format(*self.details)


class HeadrowError(Exception):
    """Input that Headrow cannot use. The message names the cause and the way on."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class LimitError(HeadrowError):
    """Input past one of the stated limits."""

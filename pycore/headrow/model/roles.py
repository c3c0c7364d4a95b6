"""What a row is for, and why we think so."""

from typing import Literal, NamedTuple

from .message import Message

Role = Literal["title", "header", "unit", "section", "data", "total", "repeat", "note", "blank"]
Direction = Literal["horizontal", "vertical"]

# Below this confidence the popup asks the user to look at a verdict.
SURE = 0.75


class Verdict(NamedTuple):
    role: Role
    reason: Message
    confidence: float = 1.0


class Orientation(NamedTuple):
    direction: Direction  # horizontal: one object a row
    confidence: float = 1.0

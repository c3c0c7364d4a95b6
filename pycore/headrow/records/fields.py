"""The values that hold for a whole document, such as its year or batch."""

import re
from collections.abc import Sequence

from ..model import Table
from .names import narrow
from .schema import Field, Pattern, Place, Placeholder

FieldValue = str | int | float | None

# Longer than any title. With one placeholder to a pattern, this bounds the time of a search.
_SEARCHED_CHARACTERS = 500
_PLACEHOLDERS: dict[Placeholder, str] = {
    "year": r"(?<!\d)((?:1[89]|20)\d\d)(?!\d)",
    "number": r"(?<!\d)(?<!\d[.,])(\d{1,15})(?![.,]?\d)",
    "word": r"([^\W_]+(?:[-./][^\W_]+)*)",
    "text": r"(\S.*?)",
}
_GAP = r"[\s_]*+"


def field_values(fields: Sequence[Field], table: Table) -> dict[str, FieldValue]:
    """None for a pattern that is not found."""
    return {
        name: _found(value, table) if isinstance(value, Pattern) else value
        for name, value in fields
    }


def _found(pattern: Pattern, table: Table) -> str | int | None:
    expression = _expression(pattern)
    for place in pattern.places:
        for text in _texts(place, table):
            text = narrow(" ".join(text.split()))[:_SEARCHED_CHARACTERS]
            found = {match[1] for match in expression.finditer(text)}
            if len(found) > 1:  # "2023 and 2024" names no one year
                return None
            for value in found:
                is_number = pattern.placeholder in ("year", "number") and value[0] != "0"
                return int(value) if is_number else value
    return None


def _expression(pattern: Pattern) -> re.Pattern[str]:
    before, after = (
        narrow(words).replace("_", " ").strip() for words in (pattern.before, pattern.after)
    )
    # Words of a spaced script must not match inside longer words.
    start = r"(?<![a-z])" if re.match("[a-zA-Z]", before) else ""
    end = r"(?![a-z])" if re.match("[a-zA-Z]", after[-1:]) else ""
    if pattern.placeholder == "text" and not after:
        end = "$"
    letters = [
        *map(re.escape, "".join(before.split())),
        _PLACEHOLDERS[pattern.placeholder],
        *map(re.escape, "".join(after.split())),
    ]
    return re.compile(start + _GAP.join(letters) + end, re.IGNORECASE)


def _texts(place: Place, table: Table) -> Sequence[str]:
    context = table.context
    if place == "title":
        return (table.title,)
    if place == "headings":
        return context.headings[::-1]
    if place == "document":
        return (context.document_title,)
    file = re.split(r"[/\\]", context.source)[-1]
    return (file.rpartition(".")[0] or file,)

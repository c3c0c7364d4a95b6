"""The model's small values as the extension spells them: JSON, with names in camel case."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from ..export import ExportOptions
from ..model import ColumnOverrides, Message, Origin, Overrides
from ..model.typed_json import from_json, to_json
from . import shapes
from .shapes import Json

if TYPE_CHECKING:
    from ..records import Schema

_UNEXPECTED = Message(
    "unexpectedError", "Headrow failed on this because of a fault of its own: {0}"
)


def message_json(message: Message) -> shapes.Message:
    details = [one if isinstance(one, str) else message_json(one) for one in message.details]
    json: shapes.Message = {"key": message.key, "details": details, "text": str(message)}
    return {**json, "place": place_json(message.place)} if message.place else json


def place_json(origin: Origin) -> shapes.Place:
    return {"page": origin.page, "box": origin.box._asdict()}


def unexpected(error: Exception) -> Message:
    """Words for a bug. Its traceback goes to the console, for whoever reports it."""
    import traceback

    traceback.print_exception(error)
    return _UNEXPECTED.about(f"{type(error).__name__}: {error}")


def overrides_from(json: Json) -> Overrides:
    return from_json(Overrides, json)


def overrides_json(overrides: Overrides | ColumnOverrides) -> Json:
    """Only the fields that correct something."""
    json: Json = to_json(overrides)
    return json


def options_from(json: shapes.ExportOptions) -> ExportOptions:
    return ExportOptions(
        delimiter=json.get("delimiter", ","),
        links=json.get("links", False),
        provenance=json.get("provenance", False),
        long=json.get("longForm", False),
        formulas=json.get("formulas", False),
        schema=schema_from(json["schema"]) if json.get("schema") else None,
    )


@lru_cache(maxsize=1)  # it comes with every request, each slice of the preview among them
def schema_from(text: str) -> "Schema":
    from ..records import load_schema

    return load_schema(text)


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda match: f"_{match[0].lower()}", name)

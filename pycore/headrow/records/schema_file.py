"""Reads a schema from TOML. Every mistake is reported with its key and its line."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, NoReturn, TypeGuard, cast, get_args

from ..model import ColumnType, DateOrder, DecimalMark, HeadrowError, Message
from .matching import UNKNOWN_TABLE
from .names import match_key
from .provenance import PROVENANCE
from .schema import (
    VERSION,
    ColumnRule,
    Field,
    Join,
    Pattern,
    Place,
    Placeholder,
    Schema,
    TableType,
)

_LARGEST_WHOLE = 10**15  # what a spreadsheet holds exactly

_UNKNOWN_KEY = Message("schemaUnknownKey", "Schema, line {0}: `{1}` is not a key. Use one of: {2}.")
_MISSPELT = Message("schemaMisspelt", "Schema, line {0}: `{1}` is not a key. Did you mean `{2}`?")
_MISSING = Message("schemaMissing", "Schema, line {0}: `{1}` is missing or empty.")
_TWICE = Message("schemaTwice", "Schema, line {0}: `{1}` is given twice.")
_NOT_TABLE = Message("schemaNotTable", "Schema, line {0}: `{1}` must hold keys, as under `[{1}]`.")
_NOT_TEXT = Message("schemaNotText", "Schema, line {0}: `{1}` must be text in quotes.")
_NOT_SWITCH = Message("schemaNotSwitch", "Schema, line {0}: `{1}` must be true or false.")
_NOT_CHOICE = Message("schemaNotChoice", "Schema, line {0}: `{1}` must be one of: {2}.")
_NO_VERSION = Message("schemaNoVersion", "Schema, line {0}: the file must begin with `{1} = {2}`.")
_NEWER = Message(
    "schemaNewer", "Schema, line {0}: `{1}` is {2}, but this Headrow reads up to {3}. Update it."
)
_NO_COLUMN = Message("schemaNoColumn", "Schema, line {0}: `{1}` names “{2}”, which is no column.")
_NAME_TAKEN = Message("schemaNameTaken", "Schema, line {0}: `{1}` uses “{2}”, and so does `{3}`.")
_RESERVED = Message("schemaReserved", "Schema, line {0}: `{1}` is a name that Headrow uses itself.")
_JOIN_TYPED = Message(
    "schemaJoinTyped", "Schema, line {0}: `{1}` is for text. Numbers and dates are never joined."
)
_JOIN_NEEDS_IDENTIFIER = Message(
    "schemaJoinNeedsIdentifier",
    "Schema, line {0}: `{1}` needs `identifier`, the column that a continuing row leaves empty.",
)
_FILLED_IDENTIFIER = Message(
    "schemaFilledIdentifier",
    "Schema, line {0}: `{1}` names only columns that fill down, so every child row would be "
    "joined to its parent. Name a column that each record has.",
)
_BAD_PATTERN = Message(
    "schemaBadPattern", "Schema, line {0}: `{1}` must hold exactly one of these: {2}."
)


class _Entry(NamedTuple):
    """A value of the file, and where it stands."""

    value: object
    path: tuple[str, ...]
    file: str

    def fail(self, message: Message, *details: object) -> NoReturn:
        from .toml_text import line_of

        line = line_of(self.file, self.path)
        raise HeadrowError(message.about(line, ".".join(self.path), *details))

    def child(self, key: str, value: object = None) -> "_Entry":
        return _Entry(value, (*self.path, key), self.file)

    def children(self) -> Iterator["_Entry"]:
        if self.value is None:
            return
        if not isinstance(self.value, dict):
            self.fail(_NOT_TABLE)
        for key, value in self.value.items():
            yield self.child(key, value)

    def keys(self, *allowed: str) -> dict[str, "_Entry"]:
        """An entry for each allowed key, however it is capitalised. An absent one holds None."""
        entries = {key: self.child(key) for key in allowed}
        for entry in self.children():
            key = re.sub("[- ]", "_", entry.path[-1].lower())
            if key not in entries:
                from difflib import get_close_matches

                for close in get_close_matches(key, allowed, 1):
                    entry.fail(_MISSPELT, close)
                entry.fail(_UNKNOWN_KEY, ", ".join(allowed))
            if entries[key].value is not None:
                entry.fail(_TWICE)
            entries[key] = entry
        return entries

    def name(self) -> str:
        if not match_key(self.path[-1]):
            self.fail(_MISSING)
        return self.path[-1].strip()

    def items(self) -> list["_Entry"]:
        """One value will do for a list of one."""
        if isinstance(self.value, list):
            return [self._replace(value=value) for value in self.value]
        return [] if self.value is None else [self]

    def text(self) -> str:
        if not isinstance(self.value, str) and not _is_whole(self.value):
            self.fail(_MISSING if self.value is None else _NOT_TEXT)
        if not match_key(str(self.value)):
            self.fail(_MISSING)
        return str(self.value)

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def switch(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        spelt = str(self.value).lower() if isinstance(self.value, bool | str) else None
        if spelt not in ("true", "false"):
            self.fail(_NOT_SWITCH)
        return spelt == "true"

    def choice(self, literal: object) -> Any:
        if self.value is None:
            return None
        choices = get_args(literal)
        if not isinstance(self.value, str) or self.value.strip().lower() not in choices:
            self.fail(_NOT_CHOICE, ", ".join(f'"{choice}"' for choice in choices))
        return self.value.strip().lower()


def _is_whole(value: object) -> TypeGuard[int]:
    """A year is often typed without quotes. Longer numbers are codes, which need them."""
    return type(value) is int and abs(value) < _LARGEST_WHOLE


def load_schema(data: str | bytes) -> Schema:
    """Raises `HeadrowError` for a mistake in the file."""
    from .toml_text import decode, parse

    text = decode(data)
    root = _Entry(parse(text), (), text)
    _check_version(root)
    keys = root.keys("version", "fields", "types")
    fields, types = list(keys["fields"].children()), list(keys["types"].children())
    if not fields and not types:
        keys["types"].fail(_MISSING)
    _check_distinct((entry, entry.name()) for entry in types)
    owners = _check_distinct((entry, entry.name()) for entry in fields)
    return Schema(tuple(_table_type(entry, owners) for entry in types), tuple(map(_field, fields)))


def _check_version(root: _Entry) -> None:
    """Before any other key, since a later version may have keys that this one lacks."""
    named = (entry for entry in root.children() if entry.path[-1].lower() == "version")
    entry = next(named, root.child("version"))
    if _is_whole(entry.value) and entry.value > VERSION:
        entry.fail(_NEWER, entry.value, VERSION)
    if entry.value is True or entry.value not in (VERSION, str(VERSION)):
        entry.fail(_NO_VERSION, VERSION)


def _check_distinct(
    names: Iterable[tuple[_Entry, str]], taken: Mapping[str, _Entry] = {}
) -> dict[str, _Entry]:
    """The entry that uses each name. Fails where a second one uses it too."""
    owners: dict[str, _Entry] = {}
    for entry, name in names:
        key = match_key(name)
        owner = taken.get(key) or owners.setdefault(key, entry)
        if owner is not entry:
            entry.fail(_NAME_TAKEN, name, ".".join(owner.path))
    return owners


def _table_type(entry: _Entry, fields: Mapping[str, _Entry]) -> TableType:
    if entry.name() == UNKNOWN_TABLE:
        entry.fail(_RESERVED)
    keys = entry.keys("columns", "identifier", "parent_key", "sections")
    entries = list(keys["columns"].children())
    if not entries:
        keys["columns"].fail(_MISSING)
    rules = [_column_rule(column, keys["identifier"]) for column in entries]
    _check_distinct(
        (column, name)
        for column, rule in zip(entries, rules, strict=True)
        for name in (rule.name, *rule.aliases)
    )
    _check_distinct(((column, column.name()) for column in entries), fields)
    identifier = _column_names(keys["identifier"], rules)
    parent_key = _column_names(keys["parent_key"], rules)
    rules = [rule._replace(fill_down=rule.fill_down or rule.name in parent_key) for rule in rules]
    filled = {rule.name for rule in rules if rule.fill_down}
    if identifier and filled.issuperset(identifier):
        keys["identifier"].fail(_FILLED_IDENTIFIER)
    return TableType(entry.name(), tuple(rules), identifier, parent_key, keys["sections"].texts())


def _column_rule(entry: _Entry, identifier: _Entry) -> ColumnRule:
    keys = entry.keys(*ColumnRule._fields[1:])
    required = keys["required"].switch()
    rule = ColumnRule(
        entry.name(),
        keys["aliases"].texts(),
        keys["type"].choice(ColumnType),
        keys["decimal_mark"].choice(DecimalMark),
        keys["date_order"].choice(DateOrder),
        required,
        keys["nullable"].switch(not required),
        keys["fill_down"].switch(),
        keys["join"].choice(Join),
    )
    if rule.join and rule.type not in (None, "text"):
        keys["join"].fail(_JOIN_TYPED)
    if rule.join and not identifier.value:
        keys["join"].fail(_JOIN_NEEDS_IDENTIFIER)
    return rule._replace(type="text") if rule.join else rule


def _column_names(entry: _Entry, rules: Sequence[ColumnRule]) -> tuple[str, ...]:
    names = {match_key(name): rule.name for rule in rules for name in (rule.name, *rule.aliases)}
    return tuple(
        dict.fromkeys(
            names.get(match_key(text)) or entry.fail(_NO_COLUMN, text) for text in entry.texts()
        )
    )


def _field(entry: _Entry) -> Field:
    name, value = entry.name(), entry.value
    if name.casefold() in PROVENANCE:
        entry.fail(_RESERVED)
    if isinstance(value, dict):
        return Field(name, _pattern(entry))
    if isinstance(value, date):
        return Field(name, value.isoformat())
    if isinstance(value, float) and math.isfinite(value):
        return Field(name, value)
    text = entry.text()
    return Field(name, value if isinstance(value, int) else text)


def _pattern(entry: _Entry) -> Pattern:
    keys = entry.keys("pattern", "in")
    before, *rest = re.split(r"\{\s*(\w*)\s*\}", keys["pattern"].text())
    if len(rest) != 2 or rest[0].lower() not in get_args(Placeholder):
        keys["pattern"].fail(_BAD_PATTERN, ", ".join(f"{{{p}}}" for p in get_args(Placeholder)))
    places = tuple(item.choice(Place) for item in keys["in"].items()) or get_args(Place)
    return Pattern(before, cast(Placeholder, rest[0].lower()), rest[1], places)

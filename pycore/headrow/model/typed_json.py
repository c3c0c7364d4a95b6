"""Named tuples to and from JSON, as their annotations describe them.

Keys are in camel case, and a field that has its default is left out.
"""

import re
from collections.abc import Mapping
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from .message import HeadrowError, Message

T = TypeVar("T")

INVALID = Message("jsonInvalid", "“{0}” is missing, unknown, or has a value that it cannot have.")


def to_json(value: Any) -> Any:
    if hasattr(value, "_fields"):
        defaults = value._field_defaults
        return {
            camel_case(name): to_json(field)
            for name, field in value._asdict().items()
            if name not in defaults or field != defaults[name]
        }
    if isinstance(value, Mapping):
        return {str(key): to_json(item) for key, item in value.items()}
    return list(map(to_json, value)) if isinstance(value, tuple | list) else value


def from_json(kind: type[T], json: object) -> T:
    """Raises `HeadrowError`, naming the key, for what `kind` does not allow."""
    value: T = _read(kind, json, "")
    return value


@cache
def field_types(kind: type) -> Mapping[str, Any]:
    return get_type_hints(kind, include_extras=True)


def is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType)


def has_fixed_length(hint: Any) -> bool:
    return get_origin(hint) is tuple and get_args(hint)[-1] is not ...


def camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def _read(hint: Any, json: object, path: str) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _read(parts[0], json, path)
    if is_union(hint):
        return _read_either(parts, json, path)
    if isinstance(json, dict) and hasattr(hint, "_fields"):
        return _read_fields(hint, json, f"{path}." if path else "")
    if isinstance(json, dict) and origin is Mapping:
        return {
            _read_key(parts[0], key, f"{path}.{key}"): _read(parts[1], item, f"{path}.{key}")
            for key, item in json.items()
        }
    if isinstance(json, list) and origin not in (None, Literal, Mapping):
        hints = parts if has_fixed_length(hint) else parts[:1] * len(json)
        if len(hints) == len(json):
            return tuple(_read(hints[at], item, f"{path}[{at}]") for at, item in enumerate(json))
    if origin is Literal and json in parts:
        return json
    if _is_plain(hint, json):
        return json
    raise HeadrowError(INVALID.about(path))


def _is_plain(hint: Any, json: object) -> bool:
    if hint is float:
        return (type(json) is float and isfinite(json)) or type(json) is int
    return type(json) is hint and not (isinstance(json, int) and json < 0)


def _read_either(hints: tuple[Any, ...], json: object, path: str) -> Any:
    if json is None and NoneType in hints:
        return None
    first, *others = (hint for hint in hints if hint is not NoneType)
    try:
        return _read(first, json, path)
    except HeadrowError:
        if not others:
            raise
        return _read_either(tuple(others), json, path)


def _read_fields(kind: Any, json: Mapping[str, object], prefix: str) -> Any:
    names = {camel_case(name): name for name in kind._fields}
    needed = {key for key, name in names.items() if name not in kind._field_defaults}
    if wrong := (json.keys() - names.keys()) or (needed - json.keys()):
        raise HeadrowError(INVALID.about(prefix + min(wrong)))
    return kind(
        **{
            names[key]: _read(field_types(kind)[names[key]], item, prefix + key)
            for key, item in json.items()
        }
    )


def _read_key(hint: Any, key: str, path: str) -> Any:
    """JSON spells every key as text."""
    is_number = hint is not str and re.fullmatch("0|[1-9][0-9]{0,8}", key)
    return _read(hint, int(key) if is_number else key, path)

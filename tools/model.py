"""Write extension/model.ts from the bridge's types. Run `python -m tools.model` after a change."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from json import dumps
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

ROOT = Path(__file__).parent.parent
MODEL = ROOT / "extension/model.ts"

_HEAD = "// Written by `python -m tools.model` from pycore/headrow/bridge/shapes.py. Do not edit.\n"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


def typescript() -> str:
    from headrow.bridge import shapes
    from headrow.export import FORMATS

    declarations = [_HEAD, f"export type Format = {' | '.join(map(dumps, FORMATS))};\n"]
    for name, shape in vars(shapes).items():
        if get_origin(shape) in (Literal, Union, UnionType):
            declarations.append(f"export type {name} = {_spelled(shape)};\n")
        elif get_origin(shape) is Annotated:
            declarations.append(_interface(name, _tuple_fields(get_args(shape)[1])))
        elif hasattr(shape, "__optional_keys__"):
            declarations.append(_interface(name, _dict_fields(shape)))
    return "\n".join(declarations)


def _interface(name: str, fields: Iterator[str]) -> str:
    return "".join([f"export interface {name} {{\n", *(f"  {one};\n" for one in fields), "}\n"])


def _dict_fields(shape: Any) -> Iterator[str]:
    for name, hint in get_type_hints(shape, include_extras=True).items():
        yield f"{name}{'?' * (name in shape.__optional_keys__)}: {_spelled(hint)}"


def _tuple_fields(shape: Any) -> Iterator[str]:
    from headrow.model.typed_json import camel_case

    for name, hint in get_type_hints(shape).items():
        if name in shape._field_defaults:
            yield f"{camel_case(name)}?: {_spelled(hint).removesuffix(' | null')}"
        else:
            yield f"{camel_case(name)}: {_spelled(hint)}"


def _spelled(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None:
        return _PLAIN.get(hint) or str(hint.__name__)
    if origin in (Annotated, NotRequired):
        return _spelled(parts[-1])
    if origin is Literal:
        return " | ".join(map(dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_spelled, parts)))
    if origin in (Mapping, dict):
        return f"Record<{_spelled(parts[0])}, {_spelled(parts[1])}>"
    if origin in (Sequence, list) or parts[-1] is ...:
        item = _spelled(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is tuple:
        return f"[{', '.join(map(_spelled, parts))}]"
    raise TypeError(f"JSON has no {hint}.")


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "pycore"))
    MODEL.write_text(typescript(), encoding="utf-8", newline="\n")

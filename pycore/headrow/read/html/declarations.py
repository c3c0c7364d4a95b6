"""CSS declarations, reduced to the properties that bear on a table, with shorthands spelled out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2
from tinycss2.color3 import parse_color

from .statements import Statement, statements_in

Declarations = tuple[tuple[str, str], ...]  # of two with the same name, the later one counts

_PROPERTIES = (
    "display visibility opacity position float top left bottom width height max-width max-height "
    "overflow clip clip-path transform flex-direction font-family font-weight font-style font-size "
    "text-decoration text-align text-indent text-shadow vertical-align white-space padding-left "
    "padding-right margin-left margin-right background-clip -webkit-text-security "
    "content-visibility container container-name container-type flex-basis "
    "grid-template-columns grid-column counter-reset "
    "counter-increment"
)
_USED = frozenset(_PROPERTIES.split())
_SPELLED_OUT = frozenset(
    {"background", "background-color", "background-image", "color", "content"}
    | {"padding", "margin", "font"}
)
_SYNONYMS = {
    "text-decoration-line": "text-decoration",
    "-webkit-background-clip": "background-clip",
    "overflow-x": "overflow",
    "overflow-y": "overflow",
    "flex-flow": "flex-direction",
    "padding-inline-start": "padding-left",
    "padding-inline-end": "padding-right",
    "margin-inline-start": "margin-left",
    "margin-inline-end": "margin-right",
}
_KNOWN = frozenset({*_USED, *_SPELLED_OUT, *_SYNONYMS})
DRAWN = "drawn"  # in place of the file name of a picture that has none
_NAME_LENGTH = 80
_ICON_GLYPHS = re.compile("[\ue000-\uf8ff]")  # pictures in an icon font
_NO_ALPHA = re.compile(r"#\w{3}0|#\w{6}00|\w+\(.*/ ?0%?\)")  # spellings newer than `parse_color`
_WEIGHTS = ("bold", "bolder", "600", "700", "800", "900")


class DeclarationBlock(NamedTuple):
    normal: Declarations = ()
    important: Declarations = ()


@lru_cache(maxsize=4096)
def inline_block(text: str) -> DeclarationBlock:
    return block_of(statements_in(text))


def block_of(statements: Iterable[Statement]) -> DeclarationBlock:
    normal: list[tuple[str, str]] = []
    important: list[tuple[str, str]] = []
    for head, block in statements:
        if head and block is None:
            is_important, declarations = _read(head)
            (important if is_important else normal).extend(declarations)
    return DeclarationBlock(tuple(normal), tuple(important))


@lru_cache(maxsize=4096)  # a page's many styles are made of the same few declarations
def _read(declaration: str) -> tuple[bool, Declarations]:
    name = declaration.partition(":")[0].rstrip().lower()
    if name in _KNOWN or name.startswith("--") or "\\" in name:
        with suppress(RecursionError):  # brackets nested by the thousand
            node = tinycss2.parse_one_declaration(declaration)
            if node.type == "declaration":
                return node.important, tuple(_declared(node))
    return False, ()


def _declared(node: Any) -> Iterable[tuple[str, str]]:
    """Variables, and values that use one, stay as written until the element is known."""
    name = _SYNONYMS.get(node.lower_name, node.lower_name)
    if name.startswith("--"):
        return [(node.name, tinycss2.serialize(node.value).strip())]
    if name not in _KNOWN:
        return ()
    values = [token for token in node.value if token.type not in ("whitespace", "comment")]
    has_function = any(token.type == "function" for token in values)
    if has_function and uses_variable(written := tinycss2.serialize(node.value)):
        return [(name, written)]
    return _longhands(name, values)


def uses_variable(value: str) -> bool:
    return "var(" in value.lower()


def _longhands(name: str, values: Sequence[Any]) -> Iterator[tuple[str, str]]:
    if name in ("background", "background-color", "background-image"):
        if name != "background-image":
            yield "background-color", next(filter(None, map(colour, values)), "")
        if name != "background-color":
            yield "background-image", next(filter(None, map(_picture, values)), "")
    elif name == "color" and values:
        yield name, _ink(values[0])
    elif name == "content":
        yield name, " ".join(map(_written, values))
    elif words := [_written(token).lower() for token in values]:
        if name in _USED:
            yield name, " ".join(words)
        elif name == "font":
            yield from _font(words)
        else:
            right = words[min(1, len(words) - 1)]
            yield f"{name}-right", right
            yield f"{name}-left", words[3] if len(words) > 3 else right


def _font(words: list[str]) -> Iterator[tuple[str, str]]:
    if words in (["inherit"], ["unset"]):
        yield from (("font-weight", "inherit"), ("font-style", "inherit"))
        return
    yield "font-weight", "bold" if any(map(is_bold, words)) else "normal"
    yield "font-style", "italic" if "italic" in words else "normal"
    sizes = (word for word in words if word == "0" or (word[0].isdigit() and not word.isdigit()))
    yield "font-size", next(sizes, "medium")


def _ink(token: Any) -> str:
    """Of a text's colour it only matters whether there is one, and whether it is white."""
    written = _written(token).lower()
    if written in ("inherit", "unset", "currentcolor"):
        return "inherit"
    parsed = parse_color(token)
    is_clear = not parsed[3] if isinstance(parsed, tuple) else _NO_ALPHA.fullmatch(written)
    if is_clear:
        return "transparent"
    return "white" if parsed == (1, 1, 1, 1) else "opaque"


def _picture(token: Any) -> str:
    written = _written(token)
    return (file_name(written[4:].strip("\"' )")) or DRAWN) if written.startswith("url(") else ""


def file_name(address: str) -> str:
    if address.startswith("data:"):
        return ""
    return address.partition("?")[0].rpartition("/")[2][:_NAME_LENGTH]


def _written(token: Any) -> str:
    return str(token.serialize())


def is_bold(weight: str) -> bool:
    return weight in _WEIGHTS


def colour(value: Any) -> str:
    """A text or token as a browser reports the colour, or nothing if it is none or transparent."""
    parsed = parse_color(value)
    if not isinstance(parsed, tuple) or not parsed[3]:
        return ""
    return "rgb({:.0f}, {:.0f}, {:.0f})".format(*(part * 255 for part in parsed[:3]))


def generated_text(content: str, attributes: dict[str, str], counters: Mapping[str, int]) -> str:
    """What the value of a `content` property shows. Pictures give nothing."""
    text = ""
    for token in tinycss2.parse_component_value_list(content):
        if token == "/":
            break
        if token.type == "string":
            text += token.value
        elif token.type == "function" and token.lower_name == "attr":
            text += attributes.get(tinycss2.serialize(token.arguments).strip(), "")
        elif token.type == "function" and token.lower_name == "counter":
            name = tinycss2.serialize(token.arguments).lower().removesuffix("decimal")
            text += str(counters.get(name.strip(", "), ""))
    return _ICON_GLYPHS.sub("", text).strip() and text

"""TOML as people save it, and the line on which a key stands."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from ..model import HeadrowError, LimitError, Message

Path = tuple[str, ...]

# A hundred types of fifty columns fit in half of this.
MOST_CHARACTERS = 1_000_000
# No key of a schema lies deeper than five levels, and tomllib is quadratic in a key's depth.
_KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{32}}", re.MULTILINE)
_QUOTED_CHARACTERS = 80
# What word processors and CJK keyboards put in place of TOML's own characters.
_AS_TYPED = str.maketrans("＝，［］｛｝\xa0\u3000", "=,[]{}  ")
_SWITCH = re.compile(r"= *+(?:true|false)\b", re.IGNORECASE)
_STRING = re.compile(
    r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'"""
    r"""|[“„＂][^“”„＂"\n]*+[“”＂"]|‘(?:[^‘’\n]|’(?=\w))*+’)"""
)

_TOO_LONG = Message("schemaTooLong", "The schema has more than {0} characters, which is the limit.")
_TOO_DEEP = Message("schemaTooDeep", "The schema's keys or brackets are nested too deeply.")
_NOT_UTF8 = Message("schemaNotUtf8", "The schema is not UTF-8 text. Save it again as UTF-8.")
_NOT_TOML = Message("schemaNotToml", "Schema, line {0}: `{1}` is not valid TOML. {2}.")


def decode(data: str | bytes) -> str:
    if len(data) > MOST_CHARACTERS:
        raise LimitError(_TOO_LONG.about(f"{MOST_CHARACTERS:,}"))
    try:
        text = data if isinstance(data, str) else data.decode()
    except UnicodeDecodeError:
        raise HeadrowError(_NOT_UTF8) from None
    if "\0" in text:
        raise HeadrowError(_NOT_UTF8)
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def parse(text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise HeadrowError(_TOO_DEEP)
    try:
        return tomllib.loads(_straightened(text))
    except RecursionError:
        raise HeadrowError(_TOO_DEEP) from None
    except ValueError as error:
        lines = text.rstrip().split("\n")
        cause, _, place = str(error).partition(" (at ")
        number = re.match(r"line (\d+)", place)
        line = min(int(number[1]), len(lines)) if number else len(lines)
        quoted = lines[line - 1].strip()[:_QUOTED_CHARACTERS]
        raise HeadrowError(_NOT_TOML.about(line, quoted, cause)) from None


def _straightened(text: str) -> str:
    """With TOML's own spellings. What stands inside a string is left as it is."""
    pieces = _STRING.split(text)
    pieces[::2] = [
        _SWITCH.sub(lambda switch: switch[0].lower(), piece.translate(_AS_TYPED))
        for piece in pieces[::2]
    ]
    pieces[1::2] = [piece if piece[0] in "\"'" else f'"{piece[1:-1]}"' for piece in pieces[1::2]]
    return "".join(pieces)


def line_of(text: str, path: Path) -> int:
    """The first line that names the most of a path. tomllib keeps no positions."""

    def shared(named: Path) -> int:
        differing = (at for at, (a, b) in enumerate(zip(named, path, strict=False)) if a != b)
        return next(differing, min(len(named), len(path)))

    return max([(1, ()), *_named_lines(_straightened(text))], key=lambda line: shared(line[1]))[0]


def _named_lines(text: str) -> Iterator[tuple[int, Path]]:
    table: Path = ()
    for number, line in enumerate(text.split("\n"), 1):
        is_heading = line.lstrip().startswith("[")
        try:
            node = tomllib.loads(line if is_heading else _key_of(line) + "= 0")
        except (ValueError, RecursionError):
            continue
        keys: list[str] = []
        while isinstance(node, dict) and node:
            [(key, node)] = node.items()
            keys.append(key)
        if is_heading:
            table = tuple(keys)
        yield number, table if is_heading else (*table, *keys)


def _key_of(line: str) -> str:
    masked = _STRING.sub(lambda string: " " * len(string[0]), line)
    return line[: max(masked.find("="), 0)]

"""TOML, with the cause of a mistake in it, and the line on which a key stands."""

import re
import tomllib
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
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
_LOOKALIKES = dict(zip("“”„＂‘’＝，［］｛｝\xa0\u3000", '""""\'\'=,[]{}  ', strict=True))
_KEY = re.compile(rf"(?:{_KEY_PART}|[ \t.])*+(?==)")

_TOO_LONG = Message("schemaTooLong", "The schema has more than {0} characters, which is the limit.")
_TOO_DEEP = Message("schemaTooDeep", "The schema's keys or brackets are nested too deeply.")
_NOT_UTF8 = Message("schemaNotUtf8", "The schema is not UTF-8 text. Save it again as UTF-8.")
_LOOKALIKE = Message(
    "schemaLookalike",
    "Schema, line {0}: `{1}` ({2}) comes from a word processor or an input method. Type `{3}`.",
)
_CAPITALS = Message("schemaCapitals", "Schema, line {0}: write `{1}` in small letters, as `{2}`.")
_NOT_TOML = Message("schemaNotToml", "Schema, line {0}: `{1}` is not valid TOML. {2}.")


def decode(data: str | bytes) -> str:
    if len(data) > MOST_CHARACTERS:
        raise LimitError(_TOO_LONG.about(f"{MOST_CHARACTERS:,}"))
    try:
        return data if isinstance(data, str) else TextIOWrapper(BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise HeadrowError(_NOT_UTF8) from None


def parse(text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise HeadrowError(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise HeadrowError(_TOO_DEEP) from None
    except ValueError as error:
        raise HeadrowError(_mistake(text, error)) from None


def _mistake(text: str, error: ValueError) -> Message:
    lines = text.rstrip().split("\n")
    cause, _, place = str(error).partition(" (at ")
    line, column = map(int, re.findall(r"\d+", place) or (len(lines), 0))
    written = lines[min(line, len(lines)) - 1]
    rest = written[column - 1 :] if column else ""
    if rest[:1] in _LOOKALIKES:
        return _LOOKALIKE.about(line, rest[0], f"U+{ord(rest[0]):04X}", _LOOKALIKES[rest[0]])
    if switch := re.match("(?i)true|false", rest):
        return _CAPITALS.about(line, switch[0], switch[0].lower())
    return _NOT_TOML.about(min(line, len(lines)), written.strip()[:_QUOTED_CHARACTERS], cause)


def line_of(text: str, path: Path) -> int:
    """The first line that names the most of a path. tomllib keeps no positions."""

    def shared(named: Path) -> int:
        differing = (at for at, (a, b) in enumerate(zip(named, path, strict=False)) if a != b)
        return next(differing, min(len(named), len(path)))

    return max([(1, ()), *_named_lines(text)], key=lambda line: shared(line[1]))[0]


def _named_lines(text: str) -> Iterator[tuple[int, Path]]:
    table: Path = ()
    for number, line in enumerate(text.split("\n"), 1):
        is_heading = line.lstrip().startswith("[")
        named = _KEY.match(line)
        try:
            node = tomllib.loads(f"{named[0]}= 0" if named and not is_heading else line)
        except (ValueError, RecursionError):
            continue
        keys: list[str] = []
        while isinstance(node, dict) and node:
            [(key, node)] = node.items()
            keys.append(key)
        if is_heading:
            table = tuple(keys)
        yield number, table if is_heading else (*table, *keys)

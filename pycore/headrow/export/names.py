"""Names for tables and files that the programs which open them accept."""

import re
import unicodedata
from collections.abc import Sequence

from ..model import Table
from .formats import FORMATS

# Most file systems allow 255 bytes; this leaves room for an extension and a browser's " (1)".
_STEM_BYTES = 150
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\u200c]')
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling of Persian and Indic words
_NOT_CHARACTERS = "\ufffe\uffff"
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$|clock\$)", re.I)


def one_line(text: str) -> str:
    """Without line breaks, and without the invisible characters that can disguise a name."""
    spaced = " ".join(text.split())
    return spaced if spaced.isprintable() else "".join(filter(_is_harmless, spaced))


def _is_harmless(char: str) -> bool:
    if char in _JOINERS:
        return True
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _NOT_CHARACTERS


def table_name(table: Table) -> str:
    """What a person would call the table; empty when nothing names it."""
    context = table.context
    return one_line(table.title or (context.headings[-1] if context.headings else ""))


def file_stem(tables: Sequence[Table]) -> str:
    """After the table, or after the document when there are several."""
    names = [table_name(tables[0])] if len(tables) == 1 else []
    if len({table.context.source for table in tables}) == 1:
        context = tables[0].context
        names += [context.document_title, _stem_of_source(context.source)]
    stem = next(filter(None, map(safe_stem, names)), "table" if len(tables) == 1 else "tables")
    # CSV has nowhere else to say so.
    return f"{stem} (partial)" if any(table.context.partial for table in tables) else stem


def file_name(tables: Sequence[Table], format: str) -> str:
    return file_stem(tables) + FORMATS[format].extension


def _stem_of_source(source: str) -> str:
    last = re.split(r"[/\\]", source.rstrip("/"))[-1]
    return re.sub(r"\.(x?html?|pdf|wiki)$", "", last, flags=re.I)


def safe_stem(name: str) -> str:
    # Browsers refuse joiners and non-characters, and may know a character that Python does not.
    known = "".join(char for char in name if unicodedata.category(char) != "Cn")
    stem = one_line(_NOT_IN_FILE_NAMES.sub(" ", known).replace("\u200d", ""))
    # A leading dot hides a file, a leading dash reads as an option, Windows drops a last dot.
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore").strip(" .-~")
    return f"table {stem}" if _WINDOWS_DEVICE.fullmatch(stem.split(".")[0].rstrip()) else stem

"""How wide text is, in the cells of a terminal or the characters of a spreadsheet's column."""

import unicodedata


def width(line: str) -> int:
    return len(line) if line.isascii() else sum(map(_char_width, line))


def shortened(line: str, most: int) -> str:
    line = line[: 2 * most]
    if width(line) <= most:
        return line
    while width(line) >= most:
        line = line[:-1]
    return f"{line}…"


def padded(line: str, to: int, *, right: bool = False) -> str:
    space = " " * (to - width(line))
    return space + line if right else line + space


def _char_width(char: str) -> int:
    if unicodedata.combining(char):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1

"""From the codes that PDFium reports to the characters that a reader sees."""

import re

# Characters that draw a table's rules, with the sides that each reaches from its centre.
BOX_DRAWING = {
    character: sides
    for characters, sides in {
        "│┃║": "tb",
        "─━═": "lr",
        "┌┏╔╭": "rb",
        "┐┓╗╮": "lb",
        "└┗╚╰": "rt",
        "┘┛╝╯": "lt",
        "├┣╠╞╟": "tbr",
        "┤┫╣╡╢": "tbl",
        "┬┳╦╤╥": "lrb",
        "┴┻╩╧╨": "lrt",
        "┼╋╬╪╫": "lrtb",
    }.items()
    for character in characters
}
STANDS_ALONE = frozenset(BOX_DRAWING) - frozenset("─━═")

_PLAIN = {
    **dict.fromkeys([*range(0x20), 0xFFFE, 0xFFFF], "\ufffd"),
    0x02: "-",  # PDFium's code for a hyphen at the end of a line
    0xAD: "-",  # a soft hyphen is only in a PDF where it was printed
    0x200B: "",
    0xFEFF: "",
}
# Office programs write a symbol font's glyphs in the private use area, from U+F000.
_PRIVATE = 0xF000
_SYMBOL = {
    **{_PRIVATE + ord(same): same for same in " !#%&()*+,./0123456789:;<=>?[]"},
    **{
        _PRIVATE + code: meaning
        for code, meaning in zip(b"-abm\xa3\xb0\xb1\xb3\xb4\xb7\xbb", "−αβμ≤°±≥×•≈", strict=True)
    },
}
_WINGDINGS = {
    _PRIVATE + code: meaning
    for code, meaning in zip(b"lnoq\x9f\xa7\xa8\xd8\xfb\xfc\xfd\xfe", "●■□❑•▪□➢✗✓☒☑", strict=True)
}
_UNUSUAL = re.compile("[\x00-\x1f\xad\u200b\ud800-\uf8ff\ufeff\ufffe\uffff]")


def spelled(codes: str, font: str) -> str:
    if not _UNUSUAL.search(codes):
        return codes
    text = codes.encode("utf-16", "surrogatepass").decode("utf-16", "replace").translate(_PLAIN)
    if "wingdings" in font.lower():
        return text.translate(_WINGDINGS)
    return text.translate(_SYMBOL) if "symbol" in font.lower() else text

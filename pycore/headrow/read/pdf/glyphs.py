"""From the codes that PDFium reports to the characters that a reader sees."""

import re
from functools import lru_cache
from unicodedata import normalize

UNKNOWN = "\ufffd"
_PLAIN = {
    **dict.fromkeys(map(chr, [*range(0x20), 0xFFFE, 0xFFFF]), UNKNOWN),
    # Adobe's private codes for these signs, with serifs and without.
    **dict(zip("\uf6d9\uf6da\uf6db\uf8e9\uf8e8\uf8ea", "©®™©®™", strict=True)),
    # More radicals that share a character's glyph, which Unicode does not normalise.
    **dict(
        zip(
            "⺠⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻫⻬⻭⻮⻯⻰⻲⻳",
            "民西见角贝车長长门青韦页风飞食马骨鬼鱼鸟麦黄斉齐歯齿竜龙亀龟",
            strict=True,
        )
    ),
    "\xad": "-",  # a soft hyphen is only in a PDF where it was printed
    **dict.fromkeys("\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\ufeff", ""),
}
# Ligatures, Arabic letters in their joined forms, and radicals that share a character's glyph.
_OTHER_FORM = re.compile("[\u2f00-\u2fd5\ufb00-\ufdfb\ufe70-\ufefc]")
# Office programs write a symbol font's glyphs in the private use area, from U+F000.
_PRIVATE = 0xF000


def _table(codes: bytes, meanings: str) -> dict[int, str]:
    return dict(zip(codes, meanings, strict=True))


_SYMBOL = {
    **{ord(same): same for same in " !#%&()+,./0123456789:;<=>?[]_{|}"},
    **_table(b"abcdefghijklmnopqrstuwxyz", "αβχδεφγηιϕκλμνοπθρστυωξψζ"),
    **_table(b"ABCDEFGHIKLMNOPQRSTUWXYZ", "ΑΒΧΔΕΦΓΗΙΚΛΜΝΟΠΘΡΣΤΥΩΞΨΖ"),
    **_table(b"*-~\xa2\xa3\xa5\xab\xac\xad\xae\xaf\xb0\xb1\xb2\xb3\xb4", "*−∼′≤∞↔←↑→↓°±″≥×"),
    **_table(b"\xb7\xb8\xb9\xba\xbb\xbe\xd2\xd3\xd4\xd6\xd7\xe2\xe3\xe4\xe5", "•÷≠≡≈—®©™√⋅®©™∑"),
    **_table(b"@\xb5\xb6\xc6\xce\xd5\xdb\xde\xe1\xf1\xf2", "≅∝∂∅∈∏⇔⇒⟨⟩∫"),
}
# Fonts of pictures, whose codes mean the same whether they come as letters or as private ones.
_PICTURES = {
    re.compile(r"wingdings\W?2"): _table(b"OPQRST\x97\x98\x99\xa2\xa3", "✗✓☒☑☒☒•●○■□"),
    re.compile(r"wingdings\W?3"): _table(b"pqrstu", "▲▼△▽◀▶"),
    re.compile(r"wingdings"): {
        **_table(b"lmnopqrux\x9f\xa1\xa7\xa8\xab\xd8", "●○■□□❑❒◆☒•○▪□★➢"),
        **_table(b"\xdf\xe0\xe1\xe2\xe7\xe8\xe9\xea\xfb\xfc\xfd\xfe", "←→↑↓←→↑↓✗✓☒☑"),
    },
    re.compile(r"webdings"): _table(b"56=acgnr", "▲▼●✓□■●✗"),
    re.compile(r"dingbats|zadb"): _table(b"345678Hlnstu", "✓✔✕✖✗✘★●■▲▼◆"),
    # Signs of currencies that have taken the place of another character.
    re.compile(r"rupee"): _table(b"`", "₹"),
    re.compile(r"ms-?(?:p|ui)?(?:gothic|mincho)|meiryo"): _table(b"\\", "¥"),
    re.compile(r"gulim|batang|dotum|gungsuh|malgun"): _table(b"\\", "₩"),
}


@lru_cache(maxsize=256)
def _pictures_in(font: str) -> dict[int, str]:
    return next((table for name, table in _PICTURES.items() if name.search(font)), {})


def spelled(named: str, font: str) -> str:
    """What one character, as the font names it, stands for."""
    code, font = ord(named), font.lower()
    pictures = _pictures_in(font)
    symbols = pictures or (_SYMBOL if "symbol" in font else {})
    if meaning := pictures.get(code) or symbols.get(code - _PRIVATE):
        return meaning
    if named.isspace() or (symbols and code - _PRIVATE == ord(" ")):
        return " "
    return normalize("NFKC", named) if _OTHER_FORM.match(named) else _PLAIN.get(named, named)

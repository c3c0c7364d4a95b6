"""The three encodings in which Python's codec of the same name knows less than a browser does.

The WHATWG Encoding Standard is the measure.
"""

import codecs
from collections.abc import Callable
from typing import NamedTuple, cast

# Runs of codes that `big5hkscs` lacks: those of HKSCS-2008, and second codes of a character.
_BIG5_RUNS = """
877a㡵𡵓𣚞𦀡㻬 87a1𥣞㫵竼龗𤅡𨤍𣇪𠪊𣉞䌊蒄龖鐯䤰蘓墖靊鈘秐稲晠権袝瑌篅枂稬剏遆㓦珄𥶹
87c1瓆鿇垳䤯呌䄱𣚎堘穲𧭥讏䚮𦺈䆁𥶙箮𢒼鿈𢓁𢓉𢓌鿉蔄𣖻䂴鿊䓡𪷿拁灮鿋 8e69箸 8e6f簆 8e7e糎 8eab緒
8eb4縝 8ecd者 8ed0耨 8f57菁 8f69蒨 8f6e萏 8fcb覦覩 8ffe起 906d都 907a銹 90dc靜 90f1響 91bf鼖
9244蔃 92af兙兛兝兞 92c8鍮 92d1瑹 9447浧 94ca禛 95d9邗 9644靝 96ed瀞 96fc嬨 9b76爁 9b78矗 9b7b纇
9bc6駖 9bde釔 9bec惞 9bf6澶 9c42輶 9c53侻 9c62營 9c68鄄 9c6b鷰 9c77菏 9cbc尐秣 9cd0婧 9d57輋
9d5a筑 9dc4拐 9ea9恢 9eef痹 9efd汊 9f60鬮 9f66鼗 9fcb僭 9fd8弌 a063蠏 a077拎 a0d5瑨 a0df煢
a0e4牐 a3c0␀␁␂␃␄␅␆␇␈␉␊␋␌␍␎␏␐␑␒␓␔␕␖␗␘␙␚␛␜␝␞␟ a3e0␡€ c6cf廴 c6d3无 c6d5癶 c6d7隶 c6de〃仝 fa5f倩
fa66偽 fabd包 fac5卄 fad5卿 fb48嘅 fbb8婷 fbf3幵 fbf9廐 fc4f彘 fc6c悤 fcb9撐 fce2晴 fcf1杞
fdb7沜渝 fdbb港 fdf1煮 fe52猪 fe6f瑜 feaa瓩 fedd砉
"""
_BIG5 = {
    (int(run[:4], 16) + at).to_bytes(2): character
    for run in _BIG5_RUNS.split()
    for at, character in enumerate(run[4:])
}


def _as_windows_31j(pair: bytes) -> str | None:
    """EUC-JP has the rows that Windows adds to JIS X 0208, under other codes."""
    if len(pair) < 2 or min(pair) < 0xA1 or max(pair) > 0xFE:
        return None
    lead, trail = divmod((pair[0] - 0xA1) * 94 + pair[1] - 0xA1, 188)
    code = lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)
    return text if "\ufffd" not in (text := bytes(code).decode("cp932", "replace")) else None


class Codec(NamedTuple):
    name: str  # Python's
    lacking: Callable[[bytes], str | None]  # the character of a code that it does not know
    its_own: str  # characters that it gives where a browser gives...
    a_browsers: str  # ...these

    def decode(self, data: bytes) -> str:
        text = data.decode(self.name, f"headrow.{self.name}")
        return text.translate(str.maketrans(self.its_own, self.a_browsers))

    def on_error(self, error: UnicodeError) -> tuple[str, int]:
        fault = cast("UnicodeDecodeError", error)
        for end in (fault.start + 1, min(fault.start + 2, len(fault.object))):
            if character := self.lacking(fault.object[fault.start : end]):
                return character, end
        return "\ufffd", fault.end


_GB18030 = Codec(
    "gb18030",
    {b"\x80": "€"}.get,
    "\ue5e5\ue78d\ue78e\ue78f\ue790\ue791\ue792\ue793\ue794\ue795"
    "\ue796\ue7c7\ue81e\ue826\ue82b\ue82c\ue832\ue843\ue854\ue864",
    "\u3000︐︒︑︓︔︕︖︗︘︙ḿ龴龵龶龷龸龹龺龻",
)
CODECS = {
    "big5": Codec("big5hkscs", _BIG5.get, "•､‾∼♁☉¥¢£", "‧﹑¯～⊕⊙￥￠￡"),
    "euc-jp": Codec("euc_jp", _as_windows_31j, "〜‖−¢£¬", "～∥－￠￡￢"),
    "gbk": _GB18030,
    "gb18030": _GB18030,
}
for _codec in CODECS.values():
    codecs.register_error(f"headrow.{_codec.name}", _codec.on_error)

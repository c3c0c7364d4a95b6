"""What the first bytes of a PNG, JPEG or WebP file say."""

import re
import struct

_SIGNATURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def stated_size(data: bytes) -> tuple[int, ...]:
    """A browser tells a picture's size only once it has decoded it."""
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"RIFF"):
        return _webp_size(data)
    at = 2
    while data[at] != 0xFF or data[at + 1] not in _JPEG_FRAMES:
        is_segment = data[at] == 0xFF and data[at + 1] not in (0x00, 0xFF)
        at += 2 + struct.unpack_from(">H", data, at + 2)[0] if is_segment else 1
    return struct.unpack_from(">HH", data, at + 5)[::-1]


def _webp_size(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(side, "little") + 1 for side in (data[24:27], data[27:30]))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))

"""Damage that PDFium passes over: it draws a broken stream as far as it can, without a word."""

import io
import re
import zlib
from base64 import a85decode
from collections.abc import Iterable, Iterator
from contextlib import closing

import pypdfium2.raw as pdfium
from pypdfium2 import PdfDocument

_START = re.compile(rb">>\s*stream(?:\r\n|\n|\r)")
_FILTERS = re.compile(rb"/Filter\s*(\[[^\]]*\]|/\w+)")
# Pictures, font programs, colour profiles and attachments hold none of a page's text.
_NO_TEXT = re.compile(rb"/Subtype\s*/(?!Form)|/Length1|/N\s|/Type\s*/(?:XRef|EmbeddedFile)")
# A stream's dictionary starts within this many bytes before it.
_LONGEST_DICTIONARY = 4096
# What a failed download or disk leaves in a stream that is not compressed.
_HOLE = bytes(32)
# How a stream ends that was written out whole, but never closed.
_FLUSHED = b"\0\0\xff\xff"
_CHUNK = 1 << 20


def is_cut_short(data: bytes, document: PdfDocument) -> bool:
    """PDFium opens such a file if the list of its pages comes early."""
    has_end = data.rfind(b"%%EOF") > data.rfind(b"endobj")
    return not has_end and not pdfium.FPDF_DocumentHasValidCrossReferenceTable(document.raw)


def has_damage(data: bytes, document: PdfDocument) -> bool:
    is_encrypted = pdfium.FPDF_GetSecurityHandlerRevision(document.raw) >= 0
    return _has_broken_stream(_saved(document) if is_encrypted else data)


def damaged_pages(document: PdfDocument, numbers: Iterable[int]) -> Iterator[int]:
    """A copy of a page by itself holds just the streams that it uses."""
    for number in numbers:
        with closing(PdfDocument.new()) as copy:
            copy.import_pages(document, [number - 1])
            if _has_broken_stream(_saved(copy)):
                yield number


def _saved(document: PdfDocument) -> bytes:
    file = io.BytesIO()
    document.save(file, flags=pdfium.FPDF_REMOVE_SECURITY)
    return file.getvalue()


def _has_broken_stream(data: bytes) -> bool:
    end = 0
    while start := _START.search(data, end):
        before = data[max(end, start.start() - _LONGEST_DICTIONARY) : start.start()]
        dictionary = before.rpartition(b" obj")[2]
        end = data.find(b"endstream", start.end())
        if end < 0:
            return True
        if not _NO_TEXT.search(dictionary) and _is_broken(data[start.end() : end], dictionary):
            return True
    return False


def _is_broken(stream: bytes, dictionary: bytes) -> bool:
    stated = _FILTERS.search(dictionary)
    filters = re.findall(rb"\w+", stated[1]) if stated else []
    try:
        if filters[:1] == [b"ASCII85Decode"]:
            stream, filters = a85decode(stream.strip().removesuffix(b"~>")), filters[1:]
        if filters == [b"FlateDecode"] and stream.strip():
            return any(map(_has_hole, _inflated(stream)))
    except (ValueError, zlib.error):
        return True
    return not filters and _has_hole(stream)


def _has_hole(content: bytes) -> bool:
    """Among operators that show text. A picture set between them may hold any bytes."""
    return _HOLE in content and b" Tf" in content and b"BI" not in content


def _inflated(stream: bytes) -> Iterator[bytes]:
    """Fails if it breaks off or its checksum is wrong. Some programs leave the checksum out."""
    inflater, checksum, rest = zlib.decompressobj(-zlib.MAX_WBITS), zlib.adler32(b""), stream[2:]
    while not inflater.eof and (part := inflater.decompress(rest, _CHUNK)):
        checksum, rest = zlib.adler32(part, checksum), inflater.unconsumed_tail
        yield part
    stated = inflater.unused_data[:4]
    has_end = inflater.eof or stream.rstrip(b"\r\n").endswith(_FLUSHED)
    if not has_end or (len(stated) == 4 and int.from_bytes(stated, "big") != checksum):
        raise zlib.error

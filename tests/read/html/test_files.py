"""Pages as people save, export and paste them."""

import pytest

from headrow.model import HeadrowError
from headrow.read.html import read_html

LINKED = "<link rel=stylesheet href=lost.css>"
ARCHIVE = b"""From: <Saved by a browser>\r
Subject: Prices\r
MIME-Version: 1.0\r
Content-Type: multipart/related; boundary="B"\r
\r
--B\r
Content-Type: text/html; charset=windows-1252\r
Content-Transfer-Encoding: quoted-printable\r
\r
<link rel=3Dstylesheet href=3D"cid:s"><table><td>Caf=E9<td><i class=3Dk>0</i>12=\r
34</table>\r
--B\r
Content-Type: text/css\r
Content-Location: cid:s\r
\r
.k { display: none }\r
--B--\r
"""


def grid_of(data):
    (fragment,) = read_html(data, "")
    return fragment.grid


def texts(data):
    return [list(row.texts) for row in grid_of(data).rows]


@pytest.mark.parametrize("start", ["<tr>", "", "<tbody><tr>", "<meta charset=utf-8><body><tr>"])
def test_rows_copied_without_their_table(start):
    assert texts(f"{start}<td>a<td>1<tr><td>b<td>2") == [["a", "1"], ["b", "2"]]


def test_stray_cells_in_a_page_are_no_table():
    assert read_html("<p>Text<td>a<td>b", "") == []


def test_xhtml_closes_its_own_tags_and_names_its_encoding():
    xhtml = (
        '<?xml version="1.0" encoding="ISO-8859-1"?><html><head><title/><script src="a.js"/></head>'
        '<body><table><tr><td><b hidden=""/>Café<br/>noir</td><td/><td><![CDATA[2]]></td></tr>'
    )
    assert texts(xhtml.encode("latin-1")) == [["Café\nnoir", "", "2"]]


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("ks_c_5601-1987", "cp949", "똠방"),
        ("Shift_JIS", "cp932", "①髙"),
        ("latin1", "cp1252", "–3"),
    ],
)
def test_a_declared_legacy_encoding(label, codec, text):
    grid = grid_of(f"<meta charset={label}><table><td>{text}".encode(codec))
    assert (grid.rows[0].texts, grid.context.warnings) == ((text,), ())


@pytest.mark.parametrize(
    ("label", "codes", "text"),
    [
        ("big5", "87a4 a473 8e69 a3e1 a145", "龗山箸€‧"),
        ("gb2312", "b5a5 80 fe59 9534b235", "单€龴𠮷"),
        ("euc-jp", "ada1 a4ea adea f9a1 a1c1 8fb0a1", "①り㈱纊～丂"),
    ],
)
@pytest.mark.parametrize("before", ["", f"<!--{' ' * 2_000}-->"], ids=["early", "late"])
def test_codes_that_only_browsers_know(label, codes, text, before):
    grid = grid_of(f"{before}<meta charset={label}><table><td>".encode() + bytes.fromhex(codes))
    assert (grid.rows[0].texts, grid.context.warnings) == ((text,), ())


def test_an_undeclared_legacy_encoding_is_named_as_the_cause():
    (warning,) = grid_of("<table><td>£5".encode("cp1252")).context.warnings
    assert "names no encoding" in str(warning)


def test_a_single_file_archive_is_read_with_its_style_sheets():
    assert texts(ARCHIVE) == [["Café", "1234"]]


def archive(*parts):
    start = 'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="B"\n\n'
    written = (f"--B\nContent-Type: {kind}\n{name}\n\n{body}\n" for kind, name, body in parts)
    return f"{start}{''.join(written)}--B--".encode()


@pytest.mark.parametrize(
    "data",
    [
        ARCHIVE.replace(b"\r\n", b"\r"),
        ARCHIVE.replace(b"\r\n", b" \t\r\n"),
        ARCHIVE.replace(b"=\r\n", b"= \n"),
        b"\xef\xbb\xbf\r\n" + ARCHIVE,
        ARCHIVE.decode(),
    ],
    ids=["old Mac", "padded", "padded at a soft break", "from an editor", "as text"],
)
def test_an_archive_is_read_however_its_lines_were_saved(data):
    assert texts(data) == [["Café", "1234"]]


def test_a_binary_part_keeps_its_bytes():
    head = b"MIME-Version: 1.0\nContent-Type: text/html; charset=utf-16le\n\n"
    assert texts(head + "<table><td>不".encode("utf-16le")) == [["不"]]  # it starts with a CR


def test_an_archives_frames_shadow_roots_and_imported_sheets():
    shadow = "<x-a><template shadowmode=open><link rel=stylesheet href=cid:a><table><td><i>0</i>12"
    data = archive(
        ("text/html", "Content-ID: <top>", "<iframe src=cid:in></iframe>"),
        ("text/html", "Content-ID: <in>", f"<iframe src=cid:in></iframe>{shadow}"),
        ("text/css", "Content-Location: cid:a", '@import url("cid:b");'),
        ("text/css", "Content-Location: cid:b", '@import "cid:a"; i { display: none }'),
    )
    assert texts(data) == [["12"]]


@pytest.mark.parametrize("last", [b"12=\r\n3", b"display"])
def test_an_archive_that_ends_within_its_page_or_styles_is_refused(last):
    with pytest.raises(HeadrowError, match="cut short"):
        read_html(ARCHIVE[: ARCHIVE.index(last) + len(last)], "")


def test_an_archive_that_ends_within_a_picture_says_so():
    page, picture = ("text/html", "X: y", "<table><td>12"), ("image/png", "X: y", "0123456789")
    (warning,) = grid_of(archive(page, picture)[:-10]).context.warnings
    assert "end of this file is missing" in str(warning)


def test_a_message_without_a_page_is_refused():
    with pytest.raises(HeadrowError, match="no web page"):
        read_html(b"MIME-Version: 1.0\nContent-Type: text/plain\n\nHello", "")


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("<i class=d-none>00</i>42", "42"),
        ("<i class=d-md-none>R</i><i class='d-none d-md-inline'>Rovers</i>", "Rovers"),
        ("<i class=sm:hidden>R</i><i class='hidden lg:inline'>Rovers</i>", "Rovers"),
        ("<i class=d-print-none>42</i>", "42"),
        ("20<i class=badge>3</i>", "20 3"),
    ],
)
def test_customary_classes_stand_in_for_a_lost_sheet(content, text):
    assert texts(f"{LINKED}<table><td>{content}") == [[text]]


def test_a_page_with_all_its_sheets_is_taken_at_its_word():
    assert texts("<style>td { color: red }</style><table><td class=hidden>42") == [["42"]]


def test_a_spreadsheets_letters_and_numbers_are_left_out():
    html = (
        "<table><thead><tr><th class=freezebar-origin-ltr><th class=column-headers-background>A"
        "<tbody><tr><th class=row-headers-background>1<td>Town"
    )
    assert texts(html) == [[""], ["Town"]]


@pytest.mark.parametrize(("stated", "partial"), [(2, False), (3, True)])
def test_a_grid_is_whole_if_the_columns_that_it_lacks_are_hidden(stated, partial):
    row = "<p role=row><i role=gridcell>a</i><i role=gridcell hidden>b</i>"
    assert grid_of(f"<div role=grid aria-colcount={stated}>{row}").context.partial is partial

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from reportlab import rl_config

import headrow
from headrow.document import read_fragments
from tests.pdfs import Pdf, rows_of

ROWS = [["Port", "Ships"], *([f"Quay {at}", str(at * 37)] for at in range(30))]


def warnings_of(data, **options):
    fragments = read_fragments(data, "file", **options)
    return [(w.key, w.details) for w in fragments[0].grid.context.warnings]


@pytest.mark.parametrize(
    ("is_ascii", "options"),
    [(0, {}), (1, {}), (0, {"encrypt": "tide"}), (0, {"pageCompression": 0})],
)
def test_a_damaged_page_is_named(monkeypatch, is_ascii, options):
    monkeypatch.setattr(rl_config, "useA85", is_ascii)
    data = Pdf(**options).table(ROWS).page().table(ROWS).page().table(ROWS).data()
    end = [found.start() for found in re.finditer(b"endstream", data)][1]
    damaged = data[: end - 200] + bytes(40) + data[end - 160 :]
    assert warnings_of(data, password=options.get("encrypt")) == []
    assert warnings_of(damaged, password=options.get("encrypt")) == [("pdfPagesDamaged", ("2",))]


def test_a_file_that_opens_without_its_end_says_so():
    data = Pdf().table(ROWS).page().table(ROWS).data()
    trailer = data[data.index(b"trailer") : data.index(b"startxref")]
    early = data.replace(b"1 0 obj", trailer + b"1 0 obj", 1)
    assert ("pdfCutShort", ()) in warnings_of(early[: early.rindex(b"endstream") - 100])


@pytest.mark.parametrize("stray", [b"<br /><b>Warning</b>: no such index\n", bytes(range(256)) * 3])
def test_stray_bytes_before_the_header_change_nothing(stray):
    (fragment,) = read_fragments(stray + Pdf().table(ROWS).data(), "download")
    assert rows_of(fragment.grid) == ROWS


def test_files_can_be_read_from_several_threads(tmp_path):
    paths = [tmp_path / f"{at}.pdf" for at in range(4)]
    for at, path in enumerate(paths):
        path.write_bytes(Pdf().table(ROWS[: 20 + at]).data())
    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(headrow.read, paths * 6))
    assert [len(found[0].rows) for found in tables] == [19, 20, 21, 22] * 6

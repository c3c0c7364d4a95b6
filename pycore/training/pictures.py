"""Scans, screenshots, photos and faxes of labelled PDF pages, as a `scans` suite for the scorer.

python -m training.pictures PDFS OUT LABELS… [--count 30] [--seed 0] [--worn]

OUT/scans gets the pictures and OUT/pdfs the same pages as they are, each with its labels.
"""

import argparse
import json
import random
import re
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Render = Callable[[float], Image.Image]  # at so many dpi
Kind = tuple[Callable[[Render, random.Random], Image.Image], str]  # with its files' suffix

# Paper is rendered this finely before a lens blurs it.
_PRINT_DPI, _SCAN_DPI, _PHOTO_DPI, _FAX_DPI = 300, 150, 170, 200
_JPEG_QUALITY = 65
_DESK, _BLACK = 90, 150
_SPECKS = 0.0002  # of the pixels
# From Cyrillic to Thai, and Hangul: such a page is refused.
_UNKNOWN_SCRIPT = re.compile("[\u0400-\u0e7f\uac00-\ud7af]")


def scan(render: Render, chance: random.Random) -> Image.Image:
    paper = _turned(render(_PRINT_DPI), chance.uniform(-2.5, 2.5), 255)
    return _captured(paper, _SCAN_DPI, 1.0, chance)


def fax(render: Render, chance: random.Random) -> Image.Image:
    """In black and white, with specks."""
    paper = _turned(render(_PRINT_DPI), chance.uniform(-1.5, 1.5), 255)
    tones = np.array(_captured(paper, _FAX_DPI, 1.0, chance))
    tones[np.random.default_rng(chance.getrandbits(32)).random(tones.shape) < _SPECKS] = 0
    return Image.fromarray(tones > _BLACK)


def screenshot(render: Render, chance: random.Random) -> Image.Image:
    return render(chance.uniform(96, 120))


def photo(render: Render, chance: random.Random) -> Image.Image:
    """On a desk, from an angle, and lit from one side."""
    paper = _turned(render(_PRINT_DPI), chance.uniform(-5, 5), _DESK)
    width, height = paper.size
    tilt = chance.uniform(-0.05, 0.05) / width, chance.uniform(-0.08, 0.08) / height
    paper = paper.transform(
        (round(1.25 * width), round(1.25 * height)),
        Image.Transform.PERSPECTIVE,
        (1, 0.02, -0.06 * width, 0, 1, -0.04 * height, *tilt),
        Image.Resampling.BICUBIC,
        fillcolor=_DESK,
    )
    return _captured(paper, _PHOTO_DPI, 0.7, chance)


def photocopy(render: Render, chance: random.Random) -> Image.Image:
    """In black and white, with ragged strokes that are thickened or worn thin."""
    paper = _turned(render(_PRINT_DPI), chance.uniform(-1, 1), 255)
    paper = _bent(paper, chance.uniform(0, 3), chance).filter(ImageFilter.GaussianBlur(1.0))
    wear = 14 * _waves(paper.size, 2, chance) + 10 * _waves(paper.size, 40, chance)
    return Image.fromarray(np.asarray(paper) + wear > chance.uniform(140, 200))


def snapshot(render: Render, chance: random.Random) -> Image.Image:
    """A photo of paper that does not lie flat, with shadows and with its back showing through."""
    paper = render(_PRINT_DPI).convert("L")
    tones = np.asarray(paper, np.float32)
    back = np.asarray(paper.filter(ImageFilter.GaussianBlur(3)), np.float32)[:, ::-1]
    tones *= 0.93 + 0.07 * np.roll(back, 17, 0) / 255
    tones *= 0.78 + 0.07 * _waves(paper.size, 400, chance).clip(-3, 3)
    paper = _bent(Image.fromarray(tones.astype(np.uint8)), chance.uniform(4, 12), chance)
    return photo(lambda _: paper, chance)


def _waves(size: tuple[int, int], length: int, chance: random.Random) -> NDArray[np.float32]:
    """Smooth noise, of about 1, that changes over so many pixels."""
    shape = size[1] // length + 2, size[0] // length + 2
    coarse = np.random.default_rng(chance.getrandbits(32)).standard_normal(shape, np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC))


def _bent(paper: Image.Image, pixels: float, chance: random.Random) -> Image.Image:
    rows = np.arange(paper.height)[:, None] + pixels * _waves(paper.size, 900, chance)
    sources = rows.round().astype(np.intp).clip(0, paper.height - 1)
    return Image.fromarray(np.take_along_axis(np.asarray(paper), sources, 0))


def _turned(paper: Image.Image, degrees: float, ground: int) -> Image.Image:
    return paper.convert("L").rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=ground)


def _captured(paper: Image.Image, dpi: int, dimmest: float, chance: random.Random) -> Image.Image:
    size = paper.width * dpi // _PRINT_DPI, paper.height * dpi // _PRINT_DPI
    tones = np.asarray(paper.filter(ImageFilter.GaussianBlur(0.9)).resize(size)) * 0.88 + 15
    tones *= np.linspace(dimmest, 1, size[0])
    tones += np.random.default_rng(chance.getrandbits(32)).normal(0, 6, tones.shape)
    return Image.fromarray(tones.clip(0, 255).astype(np.uint8))


_KINDS = (scan, "jpg"), (screenshot, "png"), (photo, "jpg"), (fax, "png")
_WORN_KINDS = (photocopy, "png"), (snapshot, "jpg")


def write_suites(
    pdfs: Path, out: Path, labels: Iterable[dict[str, Any]], kinds: Iterable[Kind], seed: int
) -> None:
    written: dict[str, list[dict[str, Any]]] = {"scans": [], "pdfs": []}
    for suite in written:
        (out / suite).mkdir(parents=True, exist_ok=True)
    for at, (label, (kind, suffix)) in enumerate(zip(labels, cycle(kinds), strict=False)):
        name = f"{at:02}-{kind.__name__}"
        with closing(_page_alone(pdfs / label["file"], label["pages"][0])) as document:
            document.save(out / "pdfs" / f"{name}.pdf")
            picture = kind(_renderer(document), random.Random(f"{seed} {at}"))
        picture.save(out / "scans" / f"{name}.{suffix}", quality=_JPEG_QUALITY)
        for suite, file in (("scans", f"{name}.{suffix}"), ("pdfs", f"{name}.pdf")):
            written[suite].append(label | {"id": name, "file": file, "pages": [1, 1]})
    for suite, own in written.items():
        lines = "".join(json.dumps(label) + "\n" for label in own)
        (out / suite / "labels.jsonl").write_text(lines, "utf-8")


def _page_alone(path: Path, number: int) -> pypdfium2.PdfDocument:
    document = pypdfium2.PdfDocument.new()
    with closing(pypdfium2.PdfDocument(path)) as whole:
        document.import_pages(whole, [number - 1])
    return document


def _renderer(document: pypdfium2.PdfDocument) -> Render:
    return lambda dpi: document[0].render(dpi / 72).to_pil()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfs", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("labels", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--worn", action="store_true", help="photocopies and curled pages")
    options = parser.parse_args()
    lines = (line for path in options.labels for line in path.read_text("utf-8").splitlines())
    labels = [one for one in map(json.loads, lines) if "columns" in one]
    on_one_page = [one for one in labels if one["pages"][0] == one["pages"][-1]]
    legible = [one for one in on_one_page if not _UNKNOWN_SCRIPT.search(str(one))]
    drawn = random.Random(options.seed).sample(legible, options.count)
    write_suites(
        options.pdfs, options.out, drawn, _WORN_KINDS if options.worn else _KINDS, options.seed
    )


if __name__ == "__main__":
    main()

"""Short texts full of marks, as pieces of worn print, with the place of each mark."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from headrow.read.picture.ink.darkness import INK
from headrow.read.picture.pixels import Numbers

_EM = 36  # pixels
_LETTERS = ascii_lowercase + "eeaaiiillrrttnnoossccpfjy" * 2 + "éüñçíμ"
_CAPITALS = ascii_uppercase + "SSIICLLLAATVEJ"
_SIGNS = "%%+=*<>&#@€£'\"±×!?|§*“”’†•"
_IDEOGRAPHS = (
    "年月日市区合計数人大中国円二三六八十小川心少以之主業資產負債流動現金及其他關係司路生歳"
    "土地房屋設備表示入出上下不外介行利益公元第号院点火江海言語ノハソンシツトリルイのいうこ"
) * 2 + "".join(map(chr, range(0x4E03, 0x9FA0, 131)))
_AS_MARK = {"−": "–", "－": "—", "～": "~", "〜": "~", "ー": "一", "，": ",", "：": ":", "／": "/"}
_AS_MARK |= {"（": "(", "）": ")"}
_SLANTED = re.compile("Ital|Obli|BdIt|cmun(?:.*i|it|sl|.*o)\\.")
_NOT_TEXT = re.compile("Math|Symbol|D050|Z003|opens_|Thin|ExtraLight|Fallback")


class Font(NamedTuple):
    path: Path
    is_cjk: bool
    is_fixed: bool


class Mark(NamedTuple):
    text: str
    left: float
    right: float


class Print(NamedTuple):
    darkness: Numbers
    em: float
    marks: Sequence[Mark]


def fonts_in(folders: Sequence[str]) -> list[Font]:
    """Upright ones come several times, since tables seldom have others."""
    found = (path for folder in folders for path in Path(folder).rglob("*.[ot]t[fc]"))
    fonts = []
    for name, path in sorted({path.name: path for path in found if path.exists()}.items()):
        if not _NOT_TEXT.search(name):
            face = _face(path, _EM)
            is_fixed = face.getlength("i") == face.getlength("m")
            font = Font(path, _glyph(path, _EM, "年") is not None, is_fixed)
            fonts += [font] * (1 if _SLANTED.search(name) else 14 if font.is_cjk else 5)
    return fonts


def print_in(font: Font, random: Random) -> Print | None:
    """None if no ink is left of it."""
    is_screen = random.random() < 0.14
    size = random.randint(11, 17) if is_screen else _EM
    picture, marks = _typeset(_text(font, random), font, size, random)
    if not is_screen:
        picture = _worn(_soiled(picture, marks, random), random)
    scale = picture.height / (2 * size)
    if size * scale < 20:
        picture = picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.BILINEAR)
        scale *= 2
    tones = np.asarray(picture, np.float32)
    tones = tones - np.median(tones[::3, ::3])
    rows, columns = np.nonzero(tones > max(INK * tones.max(), 24))
    if not rows.size:
        return None
    left = max(columns.min() - 2, 0)
    tones = tones[max(rows.min() - 2, 0) : rows.max() + 3, left : columns.max() + 3]
    darkness = (tones / np.sort(tones, axis=None)[-1 - tones.size // 80]).clip(0, 1)
    across = picture.width / marks[-1].right
    placed = [Mark(text, a * across - left, b * across - left) for text, a, b in marks[:-1]]
    # A mark that has worn away is not to be guessed from its gap.
    inked = [
        mark
        for mark in placed
        if darkness[:, max(int(mark.left), 0) : max(int(mark.right) + 1, 0)].max(initial=0) > 0.25
    ]
    return Print(darkness, size * scale * random.lognormvariate(0, 0.15), inked)


def _text(font: Font, random: Random) -> str:
    if random.random() < 0.12:
        return random.choice("$$$$$SSSSs558///11lI7()")
    words = [_word(font, random) for _ in range(random.choice((1, 1, 2, 2, 3)))]
    return random.choice((" ", " ", " ", " ", " - ", " – ", " / ", ", ", ". ")).join(words)


def _word(font: Font, random: Random) -> str:
    def some(characters: str, most: int) -> str:
        return "".join(random.choices(characters, k=random.randint(1, most)))

    def joined(parts: Iterator[str], marks: str) -> str:
        return next(parts) + "".join(random.choice(marks) + part for part in parts)

    count, kind = random.choice((1, 2, 2, 3)), random.random()
    if font.is_cjk and kind < 0.6:
        parts = (
            some(random.choice((_IDEOGRAPHS, _IDEOGRAPHS + 40 * digits)), 3)
            for _ in range(count + 1)
        )
        word = joined(parts, "、、、一一一一－－－～～〜ー，：／（）・。.-")
        return word if random.random() < 0.6 else word.lstrip(_IDEOGRAPHS)
    if kind > 0.45:
        word = joined((some(digits, 3) for _ in range(count)), "." * 12 + "," * 12 + "--––/:~")
    else:
        letters = random.choice((_LETTERS, _LETTERS, _CAPITALS))
        parts = (some(_CAPITALS + letters, 1) + some(letters, 6)[1:] for _ in range(count))
        word = joined(parts, "....,,--–—//__:;'1")
    if random.random() < 0.13:
        return random.choice(("({})", "({})", "({})", "[{}]", "{{{}}}")).format(word)
    before = random.choice([""] * 24 + [*"$$$S--−–.~°", random.choice(_SIGNS)])
    after = random.choice([""] * 20 + [*"....,,:;°%", "°C", "°F", random.choice(_SIGNS)])
    return before + word + after


@cache
def _face(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(path: Path, size: int, character: str) -> tuple[Numbers, int, int, float] | None:
    """Its ink, where that starts from the pen, and its advance. None if the font lacks it."""
    face = _face(path, size)
    mask, (left, top) = face.getmask2(character, "L", anchor="ls")
    ink = Image.Image()._new(mask)
    box = ink.getbbox() or (0, 0, 0, 0)
    tones = np.asarray(ink.crop(box))
    missing = None if character in " \U0010fffd" else _glyph(path, size, "\U0010fffd")
    if missing and np.array_equal(tones, missing[0]):
        return None
    return tones, left + box[0], top + box[1], face.getlength(character)


def _typeset(text: str, font: Font, size: int, random: Random) -> tuple[Image.Image, list[Mark]]:
    """Light on dark. The last mark spans the picture."""
    tones, marks = np.zeros((2 * size, (2 * len(text) + 2) * size), np.uint8), list[Mark]()
    x, spacing = 0.6 * size, random.choice((0, 0, random.uniform(-0.06, 0.1))) * size
    wobble = 0.02 * size * (font.is_fixed and random.random() < 0.5)
    slope, lift = random.gauss(0, 0.004), 0.0
    stops = random.choice((1, 1, 1, 1, 1, 0.85, 1.2, 1.45))
    for character in text.replace("–", "-").replace("−", "-") if font.is_fixed else text:
        if not character.isalnum():
            lift = 0
        elif marks and marks[-1].text.isalnum() and random.random() < 0.025:
            lift = random.choice((0.36, 0.3, -0.15, -0.2, 0.01)) * size
        own_size = size * 2 // 3 if lift else round(size * stops) if character in ".," else size
        if glyph := _glyph(font.path, own_size, character):
            ink, left, top, advance = glyph
            left = max(round(x + left + random.gauss(0, 0.01 * size)), 0)
            top = max(round(1.35 * size + top - lift + slope * x + random.gauss(0, wobble)), 0)
            zone = tones[top : top + ink.shape[0], left : left + ink.shape[1]]
            np.maximum(zone, ink[: len(zone)], out=zone)
            if ink.size:
                marks.append(Mark(_AS_MARK.get(character, character), left, left + ink.shape[1]))
            x += advance + spacing
    end = round(x + 0.6 * size)
    return Image.fromarray(tones[:, :end]), [*marks, Mark("", 0, end)]


def _soiled(picture: Image.Image, marks: Sequence[Mark], random: Random) -> Image.Image:
    """With specks, and with what is left of rules."""
    picture = picture.copy()
    draw, (wide, high) = ImageDraw.Draw(picture), picture.size
    for _ in range(random.choice((0, 0, 0, 0, 1, 1, 3))):
        x = random.choice((random.uniform(0, wide), wide - random.uniform(0.1, 0.6) * _EM))
        x, y = random.choice((x, wide - x)), random.uniform(0.5, 1.65) * _EM
        box = x, y, x + random.uniform(0.5, 3.5), y + random.uniform(0.5, 3)
        draw.ellipse(box, random.randint(130, 255))
    if random.random() < 0.12:
        y = random.choice((random.uniform(1.43, 1.7),) * 2 + (random.uniform(0.35, 0.55),)) * _EM
        start = random.choice((0.4 * _EM, random.uniform(0, wide)))
        end = random.choice((wide - 0.4 * _EM, start + random.uniform(0.1, 3) * _EM))
        if not any(mark.text == "_" for mark in marks):
            draw.line((start, y, end, y), random.randint(90, 255), random.randint(1, 3))
    if random.random() < 0.05:
        x = random.uniform(0.2, 0.55) * _EM
        x, (top, bottom) = random.choice((x, wide - x)), sorted(random.sample(range(12, 62), 2))
        draw.line((x, top, x, min(bottom, high)), random.randint(90, 255), random.randint(1, 2))
    return picture


def _worn(picture: Image.Image, random: Random) -> Image.Image:
    """As a fax or a photocopy in black and white, or as a scan or a photo in grey."""
    noise = np.random.default_rng(random.getrandbits(32))
    is_grey = random.random() < 0.55
    scale = random.uniform(0.3, 0.8) if is_grey else random.uniform(0.5, 1)
    stretch = random.lognormvariate(0, 0.09)
    size = round(picture.width * scale * stretch), round(picture.height * scale)
    picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.5)))
    tones = np.asarray(picture.resize(size, Image.Resampling.BILINEAR), np.float32)
    tones = tones / max(tones.max(), 1)
    if not is_grey or random.random() < 0.2:
        coarse = noise.standard_normal((size[1] // 2, size[0] // 2), np.float32)
        wear = np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BILINEAR))
        edge = random.uniform(0.22, 0.62) + random.uniform(0, 0.1) * wear * (tones > 0.05)
        picture = Image.fromarray((tones > edge).astype(np.uint8) * 255)
        return picture.filter(ImageFilter.BoxBlur(random.uniform(0, 0.5 + 0.4 * is_grey)))
    grain = random.uniform(0, 9) * noise.standard_normal(tones.shape, np.float32)
    tones = 30 + random.uniform(110, 200) * tones ** random.uniform(0.7, 1.2) + grain
    Image.fromarray(tones.clip(0, 255).astype(np.uint8)).save(
        file := io.BytesIO(), "JPEG", quality=random.randint(45, 95)
    )
    return Image.open(file)

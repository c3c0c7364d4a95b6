"""Trains glyphs.json, which tells a character by its shape, on the fonts under some folders."""

import json
import sys
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from random import Random
from string import ascii_letters, digits, punctuation

import numpy as np
from PIL import Image, ImageFilter, ImageFont
from sklearn.neural_network import MLPClassifier

from headrow.read.pdf.shapes import CELLS, OTHER, SAMPLES, Shape, signals_of

MODEL = Path(__file__).parents[1] / "headrow" / "learned" / "glyphs.json"

# Of characters that look the same, such as A and Alpha, only the commonest is named.
NAMED = (
    f"{ascii_letters}{digits}{punctuation}ﬀﬁﬂﬃﬄαβγδεζηθλµνξπρστφχψωΓΔΘΛΠΣΦΨΩ"
    "−±×÷·°′″≤≥≠≈≡∞√∂⟨⟩→←↑↓↔↗↘⇒†‡§¶•○■□▲▼▶➢◆★✓✗☐☑☒©®™€£¥¢‰½¼¾“”’‘´¨"
)
ALIKE = {"–": "−", "—": "−", "∼": "~", "∗": "*", "ϕ": "φ", "ϵ": "ε", "●": "•", "▪": "■", "✔": "✓"}
ALIKE |= {"⩽": "≤", "⩾": "≥", "✘": "✗", "∑": "Σ", "⋅": "·", "♦": "◆", "➤": "➢"}
ALIKE |= dict(zip("⬆⬇⬅➡➔⬈⬊▴▾►✖", "↑↓←→→↗↘▲▼▶✗", strict=True))
ALIKE |= dict(zip("𝛼𝛽𝛾𝛿𝜀𝜂𝜃𝜆𝜇𝜈𝜋𝜌𝜎𝜏𝜙𝜑𝜒𝜓𝜔", "αβγδεηθλµνπρστφφχψω", strict=True))
# Accented letters, Cyrillic, Hebrew, Arabic, Indic, Thai, signs, pictures, kana, Chinese, Korean.
UNNAMED = [
    *"ÀÁÂÃÄÅÆÇÈÉÊËÍÎÐÑÓÔÖØÚÜÞßàáâãäåæçèéêëíîïðñòóôõöøùúûüýþąćčďęěğłńňőřśşšťůűźżžŠŽŁœ«»¿" * 3,
    *"БДЖЗИЙЛЦЧШЩЪЫЭЮЯбджзийлцчшщъыэюяאבגהטלמעצשبتجسصعقكهकखगतनमरसกขคงจดนมยอ" * 2,
    *"∀∃∇∈∉∝∠∩∪∫∴≅≪≫⊂⊃⊆⊕⊗⊥⇐⇔⇑⇓↕↖↙♀♂♠♣♥♦♪☎☺☹☼✂✈✉✎✚✿❄❖△▽◇☆◀①②③⌂℃№" * 2,
    *"あいうかさたなアカサタ年月日市区合計数人大中国円가나다한국",
]
EM = 48  # pixels
# Each named character is shown about this often, however few fonts have it.
SHOWINGS = 420
UNNAMED_SHOWINGS = 14_000
HIDDEN = (160, 96)
ROUNDS = 50
# Every so-manyth font is kept out of the training, to measure on.
HELD_OUT = 6

Drawn = tuple[Image.Image, float]  # ink, and the height of its top above the baseline in em


def drawn_in(path: Path) -> Iterator[tuple[str, Drawn]]:
    font = ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC)
    missing = bytes(font.getmask("\U0010fffd"))
    for character in sorted({*NAMED, *ALIKE, *UNNAMED}):
        mask, (_, top) = font.getmask2(character, "L", anchor="ls")
        ink = Image.frombytes("L", mask.size, bytes(mask))
        if (box := ink.getbbox()) and bytes(mask) != missing:
            name = ALIKE.get(character, character if character in NAMED else OTHER)
            yield name, (ink.crop(box), -(top + box[1]) / EM)


def varied(drawn: Drawn, random: Random) -> list[int]:
    """As another font might have it, and with the size of its em known only roughly."""
    ink, top = drawn
    slant = random.gauss(0, 0.05)
    room = 6
    canvas = ink.transform(
        (ink.width + 2 * room, ink.height + 2 * room),
        Image.Transform.AFFINE,
        (1, slant, random.random() - room - slant * ink.height / 2, 0, 1, random.random() - room),
        Image.Resampling.BILINEAR,
    )
    if random.random() < 0.5:
        edge = random.uniform(40, 130)
        blurred = np.asarray(canvas.filter(ImageFilter.BoxBlur(1)), dtype=float)
        canvas = Image.fromarray(np.clip((blurred - edge) * 3 + 128, 0, 255).astype("uint8"))
    box = Image.fromarray(np.asarray(canvas) > 63).getbbox()
    ink = canvas.crop(box) if box else ink
    cells = ink.resize((SAMPLES * CELLS,) * 2, Image.Resampling.NEAREST).reduce(SAMPLES).tobytes()
    scale, shift = random.lognormvariate(0, 0.11), random.gauss(0, 0.025)
    width = ink.width / EM * random.lognormvariate(0, 0.08)
    edges = top * scale + shift, (top - ink.height / EM) * scale + shift
    return signals_of(Shape(cells, *edges, width * scale))


def examples(fonts: list[list[tuple[str, Drawn]]], share: float) -> tuple[np.ndarray, list[str]]:
    random = Random(1)
    by_name: dict[str, list[Drawn]] = {}
    for name, drawn in (glyph for font in fonts for glyph in font):
        by_name.setdefault(name, []).append(drawn)
    shown = [
        (varied(drawn, random), name)
        for name, own in by_name.items()
        for drawn in random.choices(own, k=int(share * (SHOWINGS if name else UNNAMED_SHOWINGS)))
    ]
    return np.array([signals for signals, _ in shown], "float32") / 255, [n for _, n in shown]


def stored(network: MLPClassifier) -> str:
    layers = []
    for weights, biases in zip(network.coefs_, network.intercepts_, strict=True):
        scale = float(np.abs(weights).max()) / 127
        steps = (np.round(weights / scale) + 128).astype("uint8")
        layers.append(
            {
                "weights": b64encode(steps.tobytes()).decode(),
                "scale": scale,
                "biases": [round(255 * float(bias), 1) for bias in biases],
            }
        )
    return json.dumps({"names": list(network.classes_), "layers": layers}, ensure_ascii=False)


def main(folders: list[str]) -> None:
    paths = sorted(
        (path for folder in folders for path in Path(folder).rglob("*.[ot]tf")),
        key=lambda path: path.name,
    )
    fonts = [list(drawn_in(path)) for path in paths]
    network = MLPClassifier(HIDDEN, alpha=0.02, batch_size=256, random_state=1)
    signals, names = examples([font for at, font in enumerate(fonts) if at % HELD_OUT], 1)
    classes = sorted(set(names))
    numbers = {name: at for at, name in enumerate(classes)}
    network.set_params(max_iter=ROUNDS).fit(signals, [numbers[name] for name in names])
    signals, names = examples(fonts[::HELD_OUT], 0.05)
    chances = network.predict_proba(signals)
    right, sure = np.array(classes)[chances.argmax(1)] == names, chances.max(1) > 0.9
    print(f"Fonts left out: {sure.mean():.3f} told, {right[sure].mean():.4f} of those rightly")
    network.classes_ = classes
    MODEL.write_text(stored(network) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])

"""What the recognition model reads in one piece of ink."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ....text.shapes import plain
from ..pixels import Numbers, as_tensor, resized
from ..tasks import Steps, Task

# The model takes a picture this high, and answers for every so many of its columns.
_HEIGHT, _FRAME = 48, 8
_NARROWEST = 32
_NEGLIGIBLE = 0.002
# A lower chance is not kept even as a glimpse.
UNSEEN = 0.0001
_TWINS = str.maketrans("“”„´`µªº・ICOPSUVWXZ", '"""\'\'μao·lcopsuvwxz')


class Lens(NamedTuple):
    """How a piece is shown to the model. It makes other mistakes at another scale."""

    filled: float  # the share of the picture's height that a line of text takes
    stretch: float = 1.0


USUAL = Lens(0.7)
OTHERS = (Lens(0.55, 1.3), Lens(0.82, 1.15))


class Character(NamedTuple):
    text: str
    x: float  # in the piece's pixels
    confidence: float
    rivals: Mapping[str, float] = MappingProxyType({})  # what else it may be, the likeliest first


class Glimpse(NamedTuple):
    """What the model gave any chance in one frame."""

    text: str
    x: float
    chance: float
    is_passed_over: bool = False  # the likeliest there, and not read


class Recognised(NamedTuple):
    characters: Sequence[Character]
    confidence: float  # in the least sure character, and in there being no more
    completeness: float = 1.0  # in the latter alone
    glimpses: Sequence[Glimpse] = ()  # from the left, until the marks are settled

    @property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)

    def with_characters(self, characters: Sequence[Character]) -> "Recognised":
        least = min((character.confidence for character in characters), default=0.0)
        return self._replace(characters=characters, confidence=min(least, self.completeness))

    def moved(self, by: float) -> "Recognised":
        return self._replace(
            characters=[one._replace(x=one.x + by) for one in self.characters],
            glimpses=[one._replace(x=one.x + by) for one in self.glimpses],
        )


def completeness_of(glimpses: Sequence[Glimpse]) -> float:
    return 1 - max((one.chance for one in glimpses if one.is_passed_over), default=0.0)


def alphabet_of(characters: bytes) -> list[str]:
    """The model's classes: nothing, its characters, and a space."""
    return ["", *characters.decode().removesuffix("\n").split("\n"), " "]


def recognised(
    darkness: Numbers, line_height: float, alphabet: Sequence[str], lens: Lens = USUAL
) -> Steps[Recognised]:
    rows, columns = darkness.shape
    scale = _HEIGHT * lens.filled / max(line_height, rows)
    size = max(round(rows * scale), 1), max(round(columns * scale * lens.stretch), 1)
    width = max((size[1] + 3 * _FRAME) // _FRAME * _FRAME, _NARROWEST)
    top, left = (_HEIGHT - size[0]) // 2, (width - size[1]) // 2
    shown = np.full((_HEIGHT, width), 255, np.uint8)
    ink = (255 * (1 - darkness)).astype(np.uint8)
    shown[top : top + size[0], left : left + size[1]] = resized(ink, *size)
    shape, data = yield Task("recognise", *as_tensor(shown))
    chances = np.frombuffer(data, np.float32).reshape(shape[1:])
    if not all(alphabet[1:]):
        chances = chances * np.array([True, *map(bool, alphabet[1:])])
        chances /= chances.sum(axis=1, keepdims=True).clip(min=1e-9)
    places = ((np.arange(len(chances)) + 0.5) * _FRAME - left) * columns / size[1]
    return _decoded(chances, places.tolist(), alphabet)


def folded(text: str) -> str:
    """Without the differences that no reading can settle: spaces, and signs of one shape."""
    return plain(text).replace("℃", "°C").translate(_TWINS).replace(" ", "")


def _decoded(chances: Numbers, places: Sequence[float], alphabet: Sequence[str]) -> Recognised:
    """A character may last for several frames, and a frame of nothing parts two that are alike."""
    frames, space = np.arange(len(chances)), len(alphabet) - 1
    printed = chances[:, 1:space].argmax(axis=1) + 1
    options = np.stack([np.zeros_like(printed), printed, np.full_like(printed, space)])
    best = options[chances[frames, options].argmax(axis=0), frames].tolist()
    characters: list[Character] = []
    for chosen, lasting in groupby(range(len(best)), best.__getitem__):
        own = list(lasting)
        if chosen == space and characters and characters[-1].text != " ":
            characters.append(Character(" ", places[own[0]], 1.0))
        elif 0 < chosen < space:
            clearest = chances[max(own, key=chances[:, chosen].__getitem__)]
            characters.append(_character(clearest, places[own[0]], alphabet))
    if characters and characters[-1].text == " ":
        characters.pop()
    seen = (divmod(one, len(alphabet)) for one in np.flatnonzero(chances > UNSEEN).tolist())
    glimpses = [
        Glimpse(alphabet[one], places[at], float(chances[at, one]), is_passed_over)
        for at, one in seen
        if 0 < one < space
        for is_passed_over in [
            bool(one == printed[at]) and one not in best[max(at - 1, 0) : at + 2]
        ]
    ]
    return Recognised((), 0.0, completeness_of(glimpses), glimpses).with_characters(characters)


def _character(chances: Numbers, x: float, alphabet: Sequence[str]) -> Character:
    """The confidence is in any of its forms."""
    likely = np.flatnonzero(chances >= chances.max() * _NEGLIGIBLE).tolist()
    ranked = sorted(((float(chances[at]), alphabet[at]) for at in likely), reverse=True)
    text = alphabet[int(chances.argmax())]
    confidence = sum(chance for chance, form in ranked if folded(form) == folded(text))
    rivals = {form: chance for chance, form in ranked[1:] if form.strip()}
    return Character(text, x, min(confidence, 1.0), rivals)

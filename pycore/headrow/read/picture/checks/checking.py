"""Reads doubtful cells again, and gives every cell the confidence that is left."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....model import DOUBTFUL, Grid, Origin
from ....text.kinds import is_figure, kind_of
from ...layout.geometry import Index, height
from ...layout.reading import PageTable, Reading
from ..lettering.recognition import OTHERS, Character, Recognised, folded
from ..lettering.words import RING, Word, WordReader, is_round
from ..pixels import scaled
from ..tasks import Steps
from .choosing import Expectation, likeliest, likeliest_text, pooled, votes_of
from .columns import DIRECTION, misfits
from .places import Place, places_in
from .spelling import Spelling
from .vocabulary import is_known

# A reading that is less sure than this is checked by another.
_SURE = 0.97
# What is left of the confidence in a text that does not fit its column, or was made to fit it.
_MISFIT = DOUBTFUL / 2
# Doubt is divided by the number of readings that agree, to this power. They share their faults.
_FIGURES_AGREE, _WORDS_AGREE = 0.2, 0.6
# The model is surer than it is right. With its confidence to these powers, most tables with a
# misreading have a doubtful cell, and about one in six of the others.
_CAUTION_IF_FIGURE, _CAUTION_IF_WORDS = 2, 1.8
# A text of at most so many characters is read between figures whose height is within this share.
_SHORT, _SAME_HEIGHT = 8, 0.3
_SHORT_FIGURE = re.compile(r"\d[\d.,]{0,5}\d")
_WORN_PERCENT = re.compile(r"(?<=\d)(?:[89]|[^\d%.,]\S?)$")
_WORN_DOLLAR = re.compile(r"[Ss](?:$| ?\(?\d+[.,]\d| \(?\d)")
# Accounts set the opening bracket far from its amount, where it is lost among the rules.
_CLOSED_AMOUNT = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?\)")
_CLEAR_LETTER = 0.9
# A small letter among capitalised words stands unless the model gives its capital this chance.
_MAY_BE_CAPITAL = 0.02
_INNER_MARK = re.compile(r"(?<=\d)[.,](?=\d)")
_AS_DIRECTION = str.maketrans("1l|0o○", "IIIOOO")


class Confidences:
    """Of what was read at each place of a page, in points."""

    def __init__(self, words: Sequence[Word], points: float) -> None:
        self._of = {scaled(word.piece, points): word.confidence for word in words}
        self._index = Index(self._of)

    def given(self, reading: Reading) -> Reading:
        items = [
            item._replace(grid=self._grid(item.grid)) if isinstance(item, PageTable) else item
            for item in reading.items
        ]
        return reading._replace(items=items)

    def _grid(self, grid: Grid) -> Grid:
        unfit = set(misfits(grid))
        rows = [
            row._replace(
                origins={
                    column: self._origin(origin, _MISFIT if (at, column) in unfit else 1.0)
                    for column, origin in row.origins.items()
                }
            )
            for at, row in enumerate(grid.rows)
        ]
        return replace(grid, rows=rows)

    def _origin(self, origin: Origin, most: float) -> Origin:
        found = (self._of[box] for box in self._index.inside(origin.box))
        return origin._replace(confidence=min([most, *found]))


def checked(
    words: Sequence[Word], reading: Reading, points: float, reader: WordReader
) -> Steps[list[Word]]:
    """`reading` is that of the words, on a page with so many `points` to a pixel."""
    spelling = Spelling([word.read for word in words])
    by_piece = {word.piece: word.saying(spelling.mended(word.read)) for word in words}
    checker = _Checker(reader, spelling, words)
    for piece, place in dict(places_in(reading, by_piece, points)).items():
        if by_piece[piece].read.characters:
            by_piece[piece] = yield from checker.checked(by_piece[piece], place)
    return list(by_piece.values())


class _Checker:
    def __init__(self, reader: WordReader, spelling: Spelling, words: Sequence[Word]) -> None:
        self._reader, self._spelling = reader, spelling
        self._figures = [
            word
            for word in words
            if word.confidence >= _SURE and _SHORT_FIGURE.fullmatch(word.read.text)
            if not word.turns
        ]

    def checked(self, word: Word, place: Place) -> Steps[Word]:
        own, habits = word.read.text, place.habits
        if habits.has_directions and DIRECTION.fullmatch(own):
            read = _respelled(word.read, own.translate(_AS_DIRECTION))
            return word.saying(read._replace(confidence=read.completeness))
        if place.is_cut:
            return word
        if own == "O" and (habits.has_rings or (habits.has_figures and is_round(word.glyphs))):
            return word.saying(_respelled(word.read, RING))
        if own == RING and habits.has_letters and "O" in word.read.characters[0].rivals:
            return word.saying(_respelled(word.read, "O"))
        if habits.has_dollars and _WORN_DOLLAR.match(own):
            own = "$" + own[1:]
            word = word.saying(_respelled(word.read, own))
        if place.is_whole and place.is_unopened and _CLOSED_AMOUNT.fullmatch(own):
            bracket = Character("(", 0, _MISFIT)
            return word.saying(word.read.with_characters([bracket, *word.read.characters]))
        if place.is_whole and habits.has_capitals:
            word = word.saying(_capitalised(word.read))
        is_odd = place.is_misfit or (habits.has_figures and len(own) == 1 and own.isalpha())
        if word.confidence >= _SURE and not is_odd and place.peers.is_usual(own):
            return word
        alone = self._chosen([word], place, own)
        is_plain = _said(alone) == _said(word) and not is_odd
        # That its rivals are letters does not clear a digit: a slashed zero is a 6 or an é.
        surer = word if _is_number(word) else max(word, alone, key=lambda one: one.confidence)
        if is_plain and surer.confidence >= _SURE and alone.confidence >= DOUBTFUL:
            return surer
        word = yield from self._read_again(word, place, own, is_plain)
        return word.saying(_as_percent(word.read)) if habits.has_percents else word

    def _read_again(self, word: Word, place: Place, own: str, is_plain: bool) -> Steps[Word]:
        readings = [word]
        figure = (yield from self._among_figures(word)) if place.habits.has_figures else None
        if figure:
            expected, first = (place.peers.expects(one.read.text, own) for one in (figure, word))
            weighed = self._chosen([figure], place, own)
            is_accepted = _said(weighed) == _said(figure) and weighed.read.confidence >= DOUBTFUL
            if is_accepted and expected >= first and not _has_lost_mark(figure, [word]):
                return figure
            readings.append(figure)
        for lens in OTHERS:
            other = yield from self._reader.turned(word.piece, word.turns, lens)
            readings.append(other.saying(self._spelling.mended(other.read)))
            if is_plain and _said(readings[-1]) == _said(word) and word.confidence >= DOUBTFUL:
                break
        best = self._chosen([one for one in readings if one.read.characters], place, own)
        caution = _CAUTION_IF_FIGURE if _is_number(best) else _CAUTION_IF_WORDS
        return best.saying(best.read._replace(confidence=best.read.confidence**caution))

    def _chosen(self, readings: Sequence[Word], place: Place, own: str) -> Word:
        """A figure that only its place speaks for stays in doubt."""
        reads = [one.read for one in readings]
        slots = pooled(reads)
        if not self._spelling.is_crisp or readings[0].confidence < DOUBTFUL:
            slots = place.peers.widened(slots, place.is_misfit)
        characters = likeliest(slots, _expectation(place, own, likeliest_text(slots)))
        whole = sum(v * read.completeness for v, read in zip(votes_of(reads), reads, strict=True))
        read = self._spelling.mended(Recognised(characters, 0.0, whole))
        word = readings[0].saying(read)
        agreeing = [one for one in readings if _said(one).rstrip(".") == _said(word).rstrip(".")]
        is_number = _is_number(word)
        agreement = max(len(agreeing), 1) ** (_FIGURES_AGREE if is_number else _WORDS_AGREE)
        confidence = 1 - (1 - read.confidence) / agreement
        if is_number and (not agreeing or _has_lost_mark(word, readings)):
            confidence = min(confidence, _MISFIT)
        return word._replace(
            read=read._replace(confidence=confidence),
            has_unread_ink=all(one.has_unread_ink for one in agreeing or readings),
        )

    def _among_figures(self, word: Word) -> Steps[Word | None]:
        """Among digits the model sees digits, so a letter that it saw clearly stands."""
        alike = [
            one
            for one in self._figures
            if abs(height(one.piece) / height(word.piece) - 1) < _SAME_HEIGHT
        ]
        has_letter = any(
            one.text.isascii() and one.text.isalpha() and one.confidence >= _CLEAR_LETTER
            for one in word.read.characters
        )
        if not alike or has_letter or word.turns or len(word.read.text) > _SHORT:
            return None
        known = min(
            alike,
            key=lambda one: (
                "0" not in one.read.text,
                not one.read.text.isdecimal(),
                len(one.read.text),
            ),
        )
        figure = yield from self._reader.between(word, known)
        if not figure or kind_of(figure.read.text) != "number":
            return None
        is_surer = figure.confidence >= (_SURE if is_figure(word.read.text) else DOUBTFUL)
        return figure if is_surer else None


def _expectation(place: Place, own: str, seen: str) -> Expectation:
    """A figure that is `seen` loses no digit for the sake of looking like its peers."""
    fewest = sum(map(str.isdigit, seen)) if kind_of(seen) == "number" else 0
    most = place.peers.expects(seen, own)

    def expected(text: str) -> float:
        odds = place.peers.expects(text, own)
        return min(odds, most) if sum(map(str.isdigit, text)) < fewest else odds

    return expected


def _is_number(word: Word) -> bool:
    return kind_of(word.read.text) in ("number", "year", "numeric")


def _has_lost_mark(word: Word, readings: Sequence[Word]) -> bool:
    """Or the tail of a comma, which is as easily lost."""
    own, first, *others = (_INNER_MARK.findall(one.read.text) for one in (word, *readings))
    return len(own) < max(map(len, (first, *others))) or own.count(",") < first.count(",")


def _as_percent(read: Recognised) -> Recognised:
    """A typewriter's sign looks like an 8, and a worn one like two rings."""
    found = _WORN_PERCENT.search(read.text)
    if not found or "%" not in read.characters[found.start()].rivals:
        return read
    *figure, sign = read.characters[: found.start() + 1]
    return read._replace(characters=[*figure, sign._replace(text="%")])


def _capitalised(read: Recognised) -> Recognised:
    """An "iPhone" stays. In plain type an I is read as an l."""
    if not read.text[:2].islower():
        return read
    first, *rest = read.characters
    is_bar = first.text == "l" and not is_known(read.text.split()[0])
    capital = "I" if is_bar else first.text.upper()
    if first.rivals.get(capital, 0) < _MAY_BE_CAPITAL and not (is_bar and capital in first.rivals):
        return read
    return read._replace(characters=[first._replace(text=capital), *rest])


def _said(word: Word) -> str:
    return folded(word.read.text)


def _respelled(read: Recognised, text: str) -> Recognised:
    pairs = zip(text, read.characters, strict=True) if text != read.text else ()
    return read._replace(
        characters=[Character(new, *old[1:]) for new, old in pairs] or read.characters
    )

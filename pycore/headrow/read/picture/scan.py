"""A page's pixels as a Page: straightened, turned upright, and with its rules and words found."""

import pickle
import zlib
from collections.abc import Sequence
from math import log2, sqrt
from statistics import median
from typing import NamedTuple

import numpy as np

from ...model import DOUBTFUL, Box, Message
from ...text.joining import CJK
from ...text.kinds import is_figure
from ..layout.geometry import Index, height, padded, width
from ..layout.page import Page, Rule, Shade
from ..layout.reading import Reading
from ..layout.region import Region
from .cases import in_printed_case
from .checking import Confidences, checked
from .clutter import clutter_in
from .controls import controls_in, without_bars, without_sort_arrows
from .desk import WHOLE, cropped, without_desk
from .detection import cores_in, usual_thickness
from .diagrams import without_symbols
from .drawings import without_drawings
from .flattening import Bend, bend_of, flattened
from .halftones import without_halftones
from .headings import Tones
from .icons import is_screen, without_icons
from .legibility import check_legible, check_size, size_warnings
from .mending import mended
from .numerals import with_numerals
from .overlays import without_overlays
from .panes import panes_of, read_panes, together
from .paper import Paper
from .patches import sparsest_patches
from .pieces import INK, Piece, paper_and_contrast, pieces_of, without_blanks
from .pixels import Pixels, scaled, window
from .rules import rules_in
from .runs import runs_of
from .shades import even_seams, reaching, seams_in, sharpened, without_lettering, without_shadows
from .stacks import words_in
from .stems import rejected, short_walls, without_stems
from .straightening import Slant, slant_of, straightened
from .strays import fills_a_cell, without_strays
from .symbols import with_scripts_read
from .tasks import Steps
from .typed import typed_grid
from .upright import read_upright
from .words import Word, WordReader, legibility

# A picture of fewer pixels is doubled, so that its ink can be measured.
_SMALL_PICTURE = 2_500_000
# Text is first looked for at about this many pixels, and at no fewer than so many across.
_FIRST_LOOK, _FIRST_LOOK_ACROSS = 1_800_000, 1000
# A picture that was doubled gains nothing from more than this.
_LOOK_AT_DOUBLED = 0.75
# A page lies on its side if its cores are in all this many times as high as wide.
_ON_ITS_SIDE = 1.5
# The detection model parts lines well if an em has between so many pixels, and best at the third.
_DETECTED_EM, _BEST_EM = (12, 56), 20
# A line's core is about this many em thick, and the ink of an average line this many.
_CORE, _INK_HEIGHT = 0.58, 0.8
# So many pieces, of at most so many em, are read both ways up.
_SAMPLES, _LONGEST_SAMPLE = 6, 12
# Ink that the detection model passed over, or of so many em, is text only if read this surely.
_HUGE, _SURE_OF_INK = 3, 0.8
# Of the contrast of text. Hairlines have this much, and hold the dots of a letter together.
_FAINT_INK, _SOLID_INK = 0.25, 0.55
# Likewise. A paler mark that cannot be read is a smudge.
_SMUDGE = 0.5
# On a page with no more than so many, a Chinese character stands only if read this surely.
_STRAY_IDEOGRAPHS, _SURE_IDEOGRAPH = 2, 0.97
# In points. The distances in `layout` suit type of about this size.
_USUAL_SIZE = 9.5


class Pose(NamedTuple):
    """From a page as it was scanned to the page as it is read and shown."""

    slant: Slant
    turns: int = 0  # quarter turns, anticlockwise
    bend: Bend = Bend()
    sheet: Box = WHOLE  # in shares of the page, once its lines are level

    def applied(self, pixels: Pixels, scale: float = 1.0) -> Pixels:
        flat = flattened(straightened(pixels, self.slant, scale), self.bend)
        sheet = cropped(np.rot90(flat, self.turns % 2), self.sheet)
        return np.ascontiguousarray(np.rot90(sheet, self.turns // 2 * 2))

    def shown(self, columns: int, rows: int, rgba: bytes) -> tuple[int, int, bytes]:
        pixels = self.applied(np.frombuffer(rgba, np.uint8).reshape(rows, columns, 4))
        return pixels.shape[1], pixels.shape[0], pixels.tobytes()


class Scan:
    """Kept for each page of a document, and seldom read again, so it is kept compressed."""

    def __init__(
        self,
        panes: Sequence[Page],
        pose: Pose,
        confidences: Confidences,
        warnings: tuple[Message, ...],
    ) -> None:
        self.pose, self.warnings = pose, warnings
        self._packed = zlib.compress(pickle.dumps((panes, confidences)), 1)

    @property
    def page(self) -> Page:
        return together(self._unpacked()[0])

    def reading(self, number: int, regions: Sequence[Region]) -> Reading:
        panes, confidences = self._unpacked()
        return confidences.given(read_panes(panes, number, regions))

    def _unpacked(self) -> tuple[Sequence[Page], Confidences]:
        panes, confidences = pickle.loads(zlib.decompress(self._packed))
        return panes, confidences


class _Print(NamedTuple):
    """What is found on a page before any of it is read, in pixels."""

    reader: WordReader
    pieces: list[Piece]
    rules: list[Rule]
    shades: list[Shade]


def scan_of(source: Pixels, points: float, alphabet: Sequence[str]) -> Steps[Scan | None]:
    """None for a picture without text. `points` is the size of one of its pixels."""
    source = without_halftones(source)
    zoom = 2 if source.size < _SMALL_PICTURE else 1
    pose = Pose(slant_of(source))
    pixels = pose.applied(source, zoom)
    if pose.slant != Slant():  # else it is a screen, whose panes need not be level with each other
        pose = pose._replace(bend=bend_of(pixels))
        pixels = flattened(pixels, pose.bend)
    cores, turns = yield from _level_cores(pixels)
    pixels = np.ascontiguousarray(np.rot90(pixels, turns))
    if not cores:
        return None
    cores = without_blanks(cores, pixels)
    if _is_negative(pixels, cores):
        pixels = ~pixels
    if pose.slant != Slant():
        pixels, cores, sheet = without_desk(pixels, cores, usual_thickness(cores) / _CORE)
        pose = pose._replace(sheet=sheet)
    found = _print_of(pixels, cores, alphabet)
    check_size(found.reader.em / zoom)
    if (yield from _is_upside_down(found)):
        found, turns = _print_of(*_upside_down(pixels, cores), alphabet), turns + 2
    words = yield from _words(found)
    check_legible(words, found.reader.em / zoom)
    if on_screen := is_screen(source, pose.slant):
        words = yield from without_icons(words, found.reader)
    found, words = yield from _in_one_script(found, words)
    points = _suitable(points / zoom, found.reader.em)
    words = yield from with_numerals(words, found.reader)
    words = yield from read_upright(words, found.reader)
    words = without_symbols(words, found.rules, found.reader.pixels, found.reader.em)
    words = without_strays(words, found.rules, found.reader.em)
    tones = Tones(found.reader.pixels, points) if on_screen else None
    reading = read_panes(panes_of(_page(found, words, points), tones))
    words = yield from checked(words, reading, points, found.reader)
    words = yield from with_scripts_read(in_printed_case(words, found.reader.em), found.reader)
    return Scan(
        panes_of(_page(found, words, points), tones),
        pose._replace(turns=turns),
        Confidences(words, points),
        size_warnings(found.reader.em / zoom),
    )


def _suitable(points: float, em: float) -> float:
    """A picture has no size of its own, and a scanner may state any. Like pages change alike."""
    doublings = log2(em * points / _USUAL_SIZE)
    return points if abs(doublings) < 0.5 else points / 2 ** (round(2 * doublings) / 2)


def _level_cores(pixels: Pixels) -> Steps[tuple[list[Box], int]]:
    """The cores of the lines, after the quarter turn that it may take to make them level."""
    scale = min(max(sqrt(_FIRST_LOOK / pixels.size), _FIRST_LOOK_ACROSS / min(pixels.shape)), 1)
    if scale == 1 and pixels.size > _FIRST_LOOK / 2:
        scale = _LOOK_AT_DOUBLED
    cores = yield from cores_in(pixels, scale)
    if not cores:
        return [], 0
    turns = int(sum(map(height, cores)) > _ON_ITS_SIDE * sum(map(width, cores)))
    em = usual_thickness(cores) / _CORE
    if em * scale > _DETECTED_EM[1] or (em * scale < _DETECTED_EM[0] and scale < 1):
        scale = min(_BEST_EM / em, 1)
    elif not turns:
        return cores, 0
    return (yield from cores_in(np.rot90(pixels, turns), scale)), turns


def _is_negative(pixels: Pixels, cores: Sequence[Box]) -> bool:
    """Most text is lighter than its paper: a dark theme, or a microfilm."""
    contrasts = (paper_and_contrast(pixels[window(padded(c, height(c) / 4))])[1] for c in cores)
    return median(contrasts) > 0


def _print_of(pixels: Pixels, cores: Sequence[Box], alphabet: Sequence[str]) -> _Print:
    em = usual_thickness(cores) / _CORE
    pixels = without_overlays(pixels, em)
    paper, lines = Paper(pixels, cores, em), Index(cores)
    level, plumb, ruled = rules_in(pixels, paper, cores, em)
    text = pixels.copy()
    paper.wipe(text, ruled)
    contrast = median(abs(paper_and_contrast(text[window(padded(c, em / 7))])[1]) for c in cores)
    faint = paper.ink(text, round(_FAINT_INK * contrast))
    marks = sparsest_patches(faint, em)
    clutter = clutter_in(faint, paper.ink(text, round(_SOLID_INK * contrast)), marks, em)
    rules = mended(level + clutter.rules, plumb, pixels, lines, em)
    rules, stems = without_stems(rules, pixels, lines, em)
    rules = without_drawings([*rules, *short_walls(marks, rules, pixels, em)], em)
    letters = [
        Box(x - em / 3, top + em / 6, x + em / 3, bottom - em / 6) for x, top, _, bottom, _ in stems
    ]
    strokes = (padded(one, em / 5) for one in rejected(plumb, rules + stems, em))
    for letter in map(
        window, (*letters, *(one for one in strokes if lines.touching(padded(one, em / 7))))
    ):
        text[letter] = pixels[letter]
    shades = sharpened(without_lettering(paper.shades(), lines), rules, pixels, em)
    shades = without_shadows(shades, lines)
    rules = reaching(rules, shades, em)
    seams = [seam for shade in shades for seam in seams_in(shade, rules, pixels, em)]
    rules += seams
    typed = typed_grid(faint, [*marks, *plumb], rules, em)
    rules += typed.rules
    controls = controls_in(faint, marks, lines, em) + typed.boxes
    wiped = np.zeros_like(faint)
    for box in (*clutter.boxes, *controls, *even_seams(seams, pixels, em)):
        wiped[window(box)] = True
    paper.wipe(text, wiped)
    pieces = pieces_of(text, paper.ink(text, round(INK * contrast)), cores, rules, shades, em)
    heights = [height(piece) for piece in pieces if width(piece) > height(piece) > em / 3]
    em = median(heights) / _INK_HEIGHT if heights else em
    # Shade without print on it is a scanner's lid, a desk or a photograph.
    shades = list(filter(Index(pieces).inside, shades))
    return _Print(WordReader(text, em, alphabet), pieces, rules, shades)


def _is_upside_down(found: _Print) -> Steps[bool]:
    short = (piece for piece in found.pieces if width(piece) < _LONGEST_SAMPLE * found.reader.em)
    lead = 0.0
    for piece in sorted(short, key=lambda piece: -width(piece))[:_SAMPLES]:
        lead += legibility((yield from found.reader.turned(piece, 2)))
        lead -= legibility((yield from found.reader.turned(piece, 0)))
        if abs(lead) > 2 * _LONGEST_SAMPLE:
            break
    return lead > 0


def _upside_down(pixels: Pixels, cores: Sequence[Box]) -> tuple[Pixels, list[Box]]:
    rows, columns = pixels.shape
    turned = [
        Box(columns - c.right, rows - c.bottom, columns - c.left, rows - c.top) for c in cores
    ]
    return np.ascontiguousarray(pixels[::-1, ::-1]), turned


def _words(found: _Print) -> Steps[list[Word]]:
    words, em = [], found.reader.em
    contrasts = [
        abs(paper_and_contrast(found.reader.pixels[window(padded(piece, em / 7))])[1])
        for piece in found.pieces
    ]
    palest = _SMUDGE * median(contrasts or [0])
    texts = Index(piece for piece in found.pieces if piece.detected)
    turned = Index(piece for piece in found.pieces if piece.sideways)
    for piece, contrast in zip(found.pieces, contrasts, strict=True):
        for word in (yield from words_in(piece, found.reader, turned)):
            is_smudge = contrast < palest and len(word.read.text) < 3
            is_huge = min(width(word.piece), height(word.piece)) > _HUGE * em
            is_total = is_figure(word.read.text) and len(word.read.text) > 2
            is_doubted = (is_huge and not is_total) or not (
                piece.detected or fills_a_cell(piece, texts, em)
            )
            if word.confidence >= (_SURE_OF_INK if is_doubted else _SURE_OF_INK / 2 * is_smudge):
                words.append(word)
    return words


def _in_one_script(found: _Print, words: Sequence[Word]) -> Steps[tuple[_Print, list[Word]]]:
    """The model takes stars, ticks and blots for Chinese characters, even on a page with none."""
    wide = [word for word in words if any(map(_is_ideograph, word.read.text))]
    if not wide or any(
        word.read.confidence >= DOUBTFUL and len(word.read.text) > 1 for word in wide
    ):
        return found, list(words)
    alphabet = ["" if _is_ideograph(one) else one for one in found.reader.alphabet]
    found = found._replace(reader=found.reader._replace(alphabet=alphabet))
    again = {}
    for word in wide:
        if word.read.confidence < (DOUBTFUL if len(wide) > _STRAY_IDEOGRAPHS else _SURE_IDEOGRAPH):
            other = yield from found.reader.word(word.piece)
            again[word.piece] = other if other.read.characters else word
    return found, [again.get(word.piece, word) for word in words]


def _is_ideograph(text: str) -> bool:
    return text.isalpha() and bool(CJK.match(text))


def _page(found: _Print, words: Sequence[Word], points: float) -> Page:
    rows, columns = found.reader.pixels.shape
    runs = without_sort_arrows(without_bars(runs_of(words, found.reader.em)))
    return Page(
        Box(0, 0, columns * points, rows * points),
        [run._replace(**scaled(run, points)._asdict(), size=run.size * points) for run in runs],
        [Rule(*scaled(rule, points), rule.inked) for rule in found.rules],
        [Shade(*scaled(shade, points), shade.colour) for shade in found.shades],
    )

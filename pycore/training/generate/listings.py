"""Tables with one object a row: lists, schedules and statistics."""

from collections.abc import Sequence
from itertools import count, pairwise
from random import Random

from headrow.model import PLAIN, Cell, Style

from ..example import Example
from .draft import Draft
from .text import FIGURE_KINDS, MONTHS, TEXT_KINDS, UNIT_LINES, Maker


def listing(random: Random) -> Example:
    """Any mix of columns, some of them all text, with or without a header."""
    draft = Draft(random, random.choice([1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 12]))
    figures = random.choice([0, 0, 0.3, 0.6, 1])
    makers = _columns(draft, figures)
    draft.maybe_title(0.2 if draft.width > 1 else 0)
    is_marked = draft.header_style != PLAIN
    # Where nothing tells the first row from the rest, it is nearly always a header.
    headed = draft.chance(0.86 if figures else 0.94) and (is_marked or draft.width > 1)
    if headed:
        _header(draft, [draft.writer.heading() for _ in makers])
    elif draft.width > 3 and not draft.roles and draft.chance(0.25):
        # The rest of a cell that began on the page before.
        draft.data([draft.writer.phrase(1, 3).lower()], start=random.randrange(1, draft.width))
    _body(draft, makers, random.choice([1, 2, 3, 4, 5, 7, 10, 16, 25]) + (not headed))
    draft.maybe_notes(0.15 if draft.width > 1 else 0)
    return draft.finished("horizontal" if headed or draft.width > 2 else None)


def series(random: Random) -> Example:
    """One measure throughout, under years, dates, rounds or sizes."""
    draft = Draft(random, random.randint(3, 13))
    first, step = random.randint(1985, 2020), random.choice([1, 1, -1, 2, 5])
    numbers = range(1, draft.width)
    names = [str(first + step * n) for n in numbers]
    if draft.chance(0.45):
        spelled = ["Q{0} {1}", "{1}/{0:02}", "{2} {1}", "{2} 30, {1}", "{1}-{0:02}-01", "{0}"]
        marked = ["{0}0", "{0}.5", "{0}0%"] if draft.header_style != PLAIN else []
        spelling = random.choice(spelled + marked)
        names = [spelling.format(n, first, MONTHS[n % len(MONTHS)]) for n in numbers]
    if draft.chance(0.2):
        names[-1] = random.choice(["Total", "Change", draft.writer.heading()])
    draft.maybe_title(0.2)
    _header(draft, [random.choice(["", draft.writer.heading()]), *names])
    if draft.header_style != PLAIN and draft.chance(0.1):
        draft.header([draft.writer.heading(), *(str(first + n // 4) for n in numbers)])
    elif draft.chance(0.08):
        draft.across(
            "section", random.choice(UNIT_LINES), random.choice([PLAIN, Style(italic=True)])
        )
    value = draft.writer.column(random.choice(["whole", "small", "decimal", "percent", "money"]))
    _body(draft, [draft.writer.phrase, *[value] * len(names)], random.randint(1, 14))
    draft.maybe_notes(0.2)
    return draft.finished("horizontal")


def findings(random: Random) -> Example:
    """A few like subjects and one or two measures, whose figures are not all written alike."""
    draft = Draft(random, random.choice([2, 2, 2, 3]))
    writer = draft.writer
    draft.header([writer.heading() for _ in range(draft.width)])
    stem, name = writer.phrase(1, 1), writer.column(random.choice(["code", "name", "year"]))
    is_lettered = draft.chance(0.5)
    makers = [writer.column(random.choice(["small", "decimal", "whole"])) for _ in range(2)]
    forms = [
        "{}",
        "{}",
        *random.sample(["{}*", "{}**", "<{}", "{} ({})", "{} ± {}", "–", "n.s."], 2),
    ]
    for letter in "ABCDEF"[: random.choice([2, 2, 3, 3, 4, 6])]:
        values = (random.choice(forms).format(make(), make()) for make in makers[: draft.width - 1])
        draft.data([f"{stem} {letter}" if is_lettered else name(), *values])
    return draft.finished("horizontal")


def breakdown(random: Random) -> Example:
    """The same few rows under each of several plain names, as in election results."""
    draft = Draft(random, random.randint(3, 8))
    draft.label_style = PLAIN
    _header(draft, [draft.writer.heading() for _ in range(draft.width)])
    labels = [draft.writer.phrase(1, 2) for _ in range(random.randint(2, 4))]
    value = draft.writer.column(random.choice(["whole", "small", "percent"]))
    for _ in range(random.randint(2, 5)):
        draft.row("section", [draft.writer.phrase(1, 3)], PLAIN)
        for label in labels:
            draft.data([label, *(value() for _ in range(1, draft.width))])
    return draft.finished("horizontal")


def timetable(random: Random) -> Example:
    """Words under the names of days or months."""
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
    names = random.choice([days, MONTHS])[: random.randint(3, 8)]
    if random.random() < 0.5:
        names = ["", *(name[:3] for name in names)]
    draft = Draft(random, len(names))
    draft.header(names)
    subject = draft.writer.column(random.choice(["word", "category", "phrase"]))
    _body(draft, [subject] * draft.width, random.randint(2, 8))
    return draft.finished(None)


def described(random: Random) -> Example:
    """Each row is followed by a paragraph about it, as in a list of episodes; or there are none."""
    draft = Draft(random, random.randint(3, 7))
    makers = _columns(draft, figures=0.5)
    draft.header([draft.writer.heading() for _ in makers])
    for _ in range(height := random.choice([0, 2, 3, 5, 8])):
        draft.data([make() for make in makers])
        draft.across("note", draft.writer.phrase(12, 50) + ".")
    if not height and draft.chance(0.5):
        draft.across("note", draft.writer.phrase(2, 5))
    return draft.finished("horizontal")


def wrapped(random: Random) -> Example:
    """Cells whose lines each have a row, as in filings converted from print."""
    draft = Draft(random, random.randint(2, 7))
    makers = _columns(draft, figures=random.choice([0, 0.7]))
    prose = random.sample(range(draft.width), k=random.randint(1, min(draft.width, 3)))
    draft.header([draft.writer.heading() for _ in makers])
    spaced = draft.chance(0.6)
    draft.label_style = PLAIN
    for _ in range(random.randint(1, 6)):
        if spaced:
            draft.row("blank", [""], PLAIN)
        lines = {column: random.randint(1, 5) for column in prose}
        draft.data(
            [draft.writer.phrase(2, 5) if at in lines else make() for at, make in enumerate(makers)]
        )
        for line in range(1, max(lines.values())):
            case = random.choice([str.lower, str.lower, str.capitalize])
            rest = [line < lines.get(column, 0) for column in range(draft.width)]
            draft.data([case(draft.writer.phrase(1, 5)) * goes_on for goes_on in rest])
    return draft.finished("horizontal")


def _columns(draft: Draft, figures: float) -> list[Maker]:
    random = draft.random
    kinds = [
        random.choice(FIGURE_KINDS if draft.chance(figures) else TEXT_KINDS)
        for _ in range(draft.width)
    ]
    kinds[0] = random.choice(
        ["name", "name", "word", "phrase", "identifier", "year", "date", "code"]
    )
    if not figures and draft.chance(0.25):
        kinds = ["word"] * draft.width
    makers = [draft.writer.column(kind) for kind in kinds]
    if draft.width > 1 and draft.chance(0.15):
        ranks = count(1)
        makers[0] = lambda: str(next(ranks))
    return makers


def _header(draft: Draft, names: list[str]) -> None:
    if draft.width > 1 and draft.chance(0.12):
        names[draft.random.choice([0, 0, -1])] = ""
    if draft.width > 2 and draft.chance(0.25):
        _grouped_header(draft, names)
    else:
        draft.header(names)
    if draft.width > 2 and draft.chance(0.05):
        units = draft.random.choices(["%", "(kg)", "$'000", "km", "", "(m)"], k=draft.width - 2)
        draft.row("header", ["", "(t)", *units], draft.random.choice([draft.header_style, PLAIN]))
    elif draft.width > 2 and names[1] and draft.chance(0.03):
        # One heading is a line longer than the others.
        draft.row("header", [draft.writer.heading()], draft.header_style, start=1)
    elif draft.width > 2 and draft.chance(0.03):
        spelling = "({})" if draft.header_style == PLAIN else draft.random.choice(["({})", "{}"])
        draft.header([spelling.format(number + 1) for number in range(draft.width)])


def _grouped_header(draft: Draft, names: Sequence[str]) -> None:
    """Ungrouped names reach down from the upper row, or have an empty cell above them."""
    random, style = draft.random, draft.header_style
    cuts = sorted({1, *random.sample(range(1, draft.width - 1), k=(draft.width - 1) // 3)})
    reaching = draft.chance(0.6)
    upper, lower = [], []
    for start, end in pairwise([0, *cuts, draft.width]):
        if end - start > 1:
            upper.append(Cell(0, start, draft.writer.heading(), columns=end - start, style=style))
            numbered = (style.header or reaching) and draft.chance(0.1)
            for at in range(start, end):
                lower.append(
                    Cell(0, at, str(at - start + 1) if numbered else names[at], style=style)
                )
        elif reaching:
            upper.append(Cell(0, start, names[start], rows=2, style=style))
        else:
            lower.append(Cell(0, start, names[start], style=style))
    draft.add("header", upper)
    draft.add("header", lower)


def _body(draft: Draft, makers: Sequence[Maker], height: int) -> None:
    random = draft.random
    gaps, gap = random.choice([0, 0, 0, 0.1, 0.4]), random.choice(["", "", "–"])
    has_sections = height > 3 and draft.width > 1 and draft.chance(0.25)
    section_style = random.choice(
        [draft.header_style, Style(bold=True), Style(italic=True), Style(background="tint")]
    )
    # Some lists have rows that are not filled in yet.
    unfilled = 0.0 if has_sections and draft.chance(0.7) else random.choice([0, 0, 0.02, 0.2])
    labels = [makers[0]() for _ in range(height)]
    if not has_sections and not labels[0][0].isdigit() and draft.chance(0.3):
        labels.sort(key=str.casefold)
    section_start = random.choice([0, 0, 0, 1, draft.width // 2]) if draft.width > 2 else 0
    spanning = draft.chance(0.7) or section_style == draft.label_style or section_style == PLAIN
    merged_labels = draft.width > 2 and not has_sections and draft.chance(0.12)
    starts = {at for at in range(height) if has_sections and draft.chance(0.25 if at else 0.8)}
    if 0 in starts and len(starts) > 1 and not gaps and draft.chance(0.3):
        # Only their places tell such names from rows that are not filled in.
        section_style, section_start, spanning, unfilled = draft.label_style, 0, False, 0
    for at in range(height):
        if at in starts:
            name = random.choice([draft.writer.phrase()] * 4 + [str(random.randint(1990, 2025))])
            if section_style != PLAIN and draft.chance(0.08):
                name = draft.writer.phrase(8, 18) + random.choice(["", "."])
            if spanning:
                draft.across("section", name, section_style)
            else:
                draft.row("section", [name], section_style, section_start)
        texts = [labels[at], *(gap if draft.chance(gaps) else make() for make in makers[1:])]
        if merged_labels and at % 2:
            first = next(n for n in reversed(range(len(draft.cells))) if not draft.cells[n].column)
            draft.cells[first] = draft.cells[first]._replace(rows=2)
            draft.data(texts[1:], start=1)
        elif draft.width > 2 and draft.chance(0.04):
            # A week without a game, or an entry that was withdrawn.
            remark = Cell(0, 1, draft.writer.phrase(1, 5), columns=draft.width - 1)
            draft.add("data", [Cell(0, 0, texts[0], style=draft.label_style), remark])
        elif (at or height > 3) and draft.chance(0.12 if at == height - 1 else unfilled):
            acronym = texts[0][:3].upper() if draft.chance(0.15) else texts[0]
            draft.data([acronym, *texts[1 : random.choice([1, 1, 2])]])
        elif draft.header_style.header and draft.chance(0.03):
            # The winner, or the reader's own team.
            draft.row("data", texts, Style(bold=True, background="gold"))
        else:
            draft.data(texts)
    if draft.width > 1 and draft.chance(0.15):
        draft.row("data", ["Total", *(make() for make in makers[1:])], draft.header_style)

"""Tables as print sets them: no markup, and sections that only their place or capitals show."""

from collections.abc import Sequence
from random import Random

from headrow.model import PLAIN, Cell, Style

from ..example import Example
from .draft import Draft
from .text import FIGURE_KINDS, Maker


def characteristics(random: Random) -> Example:
    """As a paper describes its subjects: measures, and names over indented rows with few values."""
    draft = Draft(random, random.choice([2, 2, 3, 4, 5, 7]))
    writer, draft.label_style = draft.writer, PLAIN
    is_headed = draft.width > 2 or draft.chance(0.6)
    if is_headed:
        names = [writer.heading() for _ in range(draft.width)]
        draft.row("header", names, Style(bold=draft.chance(0.5)))
    value = writer.column(random.choice([*FIGURE_KINDS, "phrase"]))
    style, indent = Style(bold=draft.chance(0.15)), random.choice([0.5, 1.0, 1.5, 2.0])
    filled = random.choice([2, draft.width, draft.width])
    measures = random.choice([0, 0, 2, 5, 12]) if is_headed else 0
    for _ in range(measures):
        draft.data([writer.phrase(1, 4), *(value() for _ in range(1, draft.width))])
    for _ in range(random.randint(1 if measures else 2, 4)):
        draft.row("section", [writer.phrase(1, 3)], style)
        for _ in range(random.randint(2, 6)):
            draft.data([writer.phrase(1, 3), *(value() for _ in range(1, filled))], indent)
    return draft.finished(None)


def centred_sections(random: Random) -> Example:
    """Names in capitals in the middle of the page, the first right under the header."""
    draft = Draft(random, random.randint(3, 11))
    writer, draft.label_style = draft.writer, PLAIN
    bold = Style(bold=draft.chance(0.6))
    names = [writer.heading() if draft.chance(0.7) else writer.date() for _ in range(draft.width)]
    draft.row("header", [random.choice(["", names[0]]), *names[1:]], bold)
    makers = [writer.column(random.choice(FIGURE_KINDS)) for _ in names[1:]]
    if draft.chance(0.3):
        # In the same place, a unit is the header's last line.
        unit = f"{writer.word()}/{random.choice(['h', 'mg', 'l'])}"
        draft.add("header", [Cell(0, (draft.width - 1) // 2, unit, columns=random.randint(1, 2))])
        _rows(draft, makers)
        return draft.finished(None)
    for _ in range(random.randint(1, 3)):
        start = (draft.width - 1) // 2
        columns = random.choice([1, 2]) if draft.width > 3 else 1
        name = writer.phrase(1, 4).upper()
        draft.add("section", [Cell(0, start, name, columns=columns, style=bold)])
        _rows(draft, makers)
    return draft.finished(None)


def one_heading(random: Random) -> Example:
    """Many columns of figures under a single name, as a timetable's are under its days."""
    draft = Draft(random, random.randint(6, 24))
    start = random.choice([1, random.randint(1, draft.width // 2)])
    columns = random.randint(2, draft.width - start)
    name = Cell(0, start, draft.writer.phrase(1, 3), columns=columns)
    draft.add("header", [name._replace(style=Style(bold=draft.chance(0.6)))])
    _rows(draft, [draft.writer.column(random.choice(["decimal", "score"]))] * (draft.width - 1))
    return draft.finished(None)


def official(random: Random) -> Example:
    """A row of keys to the columns under the header, and numbered rows."""
    draft = Draft(random, random.randint(3, 10))
    writer, draft.label_style = draft.writer, PLAIN
    style = Style(bold=draft.chance(0.5))
    draft.row("header", [writer.heading() for _ in range(draft.width)], style)
    letters = random.choice(["", "", "", "", "A", "AB", "ab"])[: draft.width - 2]
    keys = [*letters, *range(1, draft.width - len(letters) + 1)]
    form = random.choice(["{}", "{}", "({})"])
    draft.row("header", [form.format(key) for key in keys], random.choice([style, PLAIN]))
    value = writer.column(random.choice(["whole", "decimal", "small"]))
    for number in range(1, random.randint(3, 12)):
        draft.data([str(number), writer.phrase(), *(value() for _ in keys[2:])])
    return draft.finished(None)


def lookup(random: Random) -> Example:
    """Rising figures name both the rows and the columns, and only the corner has a word."""
    draft = Draft(random, random.randint(5, 12))
    writer, draft.label_style = draft.writer, PLAIN
    step = random.choice([0.25, 0.5, 2, 25, 100])
    names = [str(step * at) for at in range(1, draft.width)]
    draft.row("header", [writer.heading(), *names], Style(bold=draft.chance(0.4)))
    value, rise = writer.column(random.choice(["whole", "decimal"])), random.choice([1, 5, 10])
    for at in range(1, random.randint(4, 12)):
        draft.data([str(rise * at), *(value() for _ in names)])
    return draft.finished(None)


def checklist(random: Random) -> Example:
    """Numbered sections in plain type, over rows that may have no value either."""
    draft = Draft(random, random.randint(3, 6))
    writer, draft.label_style = draft.writer, PLAIN
    draft.header([writer.heading() for _ in range(draft.width)])
    numbers = random.choice([["1.", "2.", "3."], ["I.", "II.", "III."], ["A.", "B.", "C."]])
    item = random.choice(["", "", "(a) ", "1.1 "])
    value, filled = writer.column(random.choice(["whole", "yes_no"])), random.choice([0.4, 0.9])
    for number in numbers[: random.randint(2, 3)]:
        draft.row("section", [f"{number} {writer.phrase(1, 3)}"], PLAIN)
        for _ in range(random.randint(2, 6)):
            values = (value() * draft.chance(filled) for _ in range(1, draft.width))
            draft.data([item + writer.phrase(2, 6), *values])
    return draft.finished(None)


def _rows(draft: Draft, makers: Sequence[Maker]) -> None:
    for _ in range(draft.random.randint(3, 8)):
        draft.data([draft.writer.phrase(), *(make() for make in makers)])

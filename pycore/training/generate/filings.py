"""Financial statements as filings print them: no `th`, and headings broken over rows."""

from random import Random

from headrow.model import PLAIN, Cell, Style

from ..example import Example
from .draft import Draft
from .text import UNIT_LINES


def statement(random: Random) -> Example:
    groups, periods = random.choice([1, 1, 2]), random.randint(1, 4)
    draft = Draft(random, 1 + groups * periods)
    draft.header_style = Style(bold=draft.chance(0.7), align=random.choice(["center", "right", ""]))
    draft.label_style = PLAIN
    if draft.chance(0.15):
        draft.across("title", random.choice([draft.writer.title(), *UNIT_LINES]))
    headed = draft.chance(0.9)
    if headed:
        _header(draft, groups, periods)
    spaced = draft.chance(0.5)
    for block in range(random.randint(1, 4)):
        _block(draft, named=draft.chance(0.6) and (headed or block > 0), spaced=spaced)
    draft.maybe_notes(0.1)
    return draft.finished("horizontal" if headed else None)


def accounts(random: Random) -> Example:
    """Each item has a code before its name, and a section has none."""
    draft = Draft(random, random.randint(3, 8))
    draft.label_style = PLAIN
    draft.header([draft.writer.heading() for _ in range(draft.width)])
    amount, code = draft.writer.column("whole"), random.choice([1, 100, 1100])
    style = Style(bold=draft.chance(0.4))
    has_sections, has_totals = draft.chance(0.7), draft.chance(0.6)
    for _ in range(random.randint(1, 4)):
        name = draft.writer.phrase(1, 3)
        if has_sections:
            draft.row("section", [name], style, start=1)
        labels = [draft.writer.phrase(1, 5) for _ in range(random.randint(1, 6))]
        for label in labels + [f"Total {name}"] * (has_totals and has_sections):
            code += 1
            draft.data([str(code), label, *(amount() for _ in range(2, draft.width))])
        if not has_sections and draft.chance(0.5):
            # The last line of a name that wraps.
            draft.data([draft.writer.phrase(1, 3).lower()], start=1)
    return draft.finished("horizontal")


def _header(draft: Draft, groups: int, periods: int) -> None:
    random, style, width = draft.random, draft.header_style, draft.width - 1
    year = random.randint(2000, 2025)
    if groups > 1 or draft.chance(0.4):
        for _ in range(random.choice([1, 1, 2])):
            name = random.choice(["Year Ended December 31,", "Three Months Ended", "June 30, 2020"])
            starts = range(1, draft.width, periods)
            draft.add("header", [Cell(0, at, name, columns=periods, style=style) for at in starts])
    if draft.chance(0.65):
        if draft.chance(0.3):
            draft.header(["", *["December 31,"] * width])
        spelling = random.choice(["{}", "{}", "June 30, {}"])
        names = [spelling.format(year - at % periods) for at in range(width)]
        draft.header([random.choice(["", "", draft.writer.heading(), UNIT_LINES[0]]), *names])
    else:
        _stacked_phrases(draft)
    if draft.chance(0.15):
        draft.across("header", random.choice(UNIT_LINES), random.choice([style, PLAIN]), start=1)
    elif draft.chance(0.12):
        draft.header(["", *[random.choice(["$", "$'000", "£m", "%", "(Unaudited)"])] * width])


def _stacked_phrases(draft: Draft) -> None:
    """Headings of different lengths, one line a row, set level at the bottom or at the top."""
    random = draft.random
    heights = [random.randint(0, 2), *(random.randint(1, 5) for _ in range(draft.width - 1))]
    lines = range(max(heights))
    for line in lines if draft.chance(0.3) else reversed(lines):
        draft.header([draft.writer.phrase(1, 2) * (line < tall) for tall in heights])


def _block(draft: Draft, named: bool, spaced: bool) -> None:
    random, writer = draft.random, draft.writer
    indent = random.choice([0.0, 1.0]) if named else 0.0
    name = writer.phrase()
    if named:
        colon = draft.chance(0.6)
        if colon and "data" in draft.roles and draft.chance(0.12):
            # An item with no amounts, such as "Commitments and contingencies".
            draft.data([writer.phrase(2, 5)])
        if spaced:
            draft.row("blank", [""], PLAIN)
        if draft.chance(0.2):
            draft.row("section", [writer.phrase(1, 3).upper()], Style(bold=draft.chance(0.7)))
        draft.row("section", [name + ":" * colon], Style(bold=draft.chance(0.5)))
    amount = writer.column(random.choice(["whole", "whole", "decimal"]))

    def figures() -> list[str]:
        spellings = random.choices(["{}", "${}", "({})", "—"], (8, 2, 2, 1), k=draft.width - 1)
        return [spelling.format(amount()) for spelling in spellings]

    for _ in range(random.randint(1, 6)):
        label = writer.phrase(1, 7) if draft.chance(0.9) else f"Balance at {writer.date()}"
        nil = [random.choice(["—", "$-", "Nil", "N/A"])] * (draft.width - 1)
        draft.data([label, *(nil if draft.chance(0.06) else figures())], indent)
    if draft.chance(0.5):
        label = random.choice(["", "Total", f"Total {name.lower()}"])
        draft.row("data", [label, *figures()], Style(bold=draft.chance(0.4)))

"""Tables with one object a column: keys and values, infoboxes and comparisons."""

from random import Random

from headrow.model import PLAIN, Cell, Style

from ..example import Example
from .draft import Draft
from .text import FIGURE_KINDS, TEXT_KINDS

_KINDS = (*TEXT_KINDS, *FIGURE_KINDS, "name", "phrase")


def key_values(random: Random) -> Example:
    """No header. An infobox adds a title, a caption and sections; a form has two pairs a row."""
    pairs = random.choices([1, 2], (6, 1))[0]
    draft = Draft(random, 2 * pairs)
    writer = draft.writer
    key_style = draft.header_style._replace(scope="row" if draft.header_style.scope else "")
    colon = ":" if draft.chance(0.25) else ""
    kinds = FIGURE_KINDS if draft.chance(0.25) else _KINDS
    is_infobox = draft.chance(0.45)
    draft.maybe_title(0.8 if is_infobox else 0.1)
    if is_infobox and draft.roles and draft.chance(0.3):
        draft.across("title", writer.phrase(2, 9), Style(align="center"))
    height = random.choice([1, 2, 3, 3, 4, 5, 7, 10, 15])
    sections = {at for at in range(1, height) if is_infobox and draft.chance(0.2)}
    if sections and draft.roles and draft.chance(0.6):
        sections.add(0)
    # A name that does not span the table is set apart by its colour.
    own_style = Style(bold=True, background="tint") if draft.chance(0.2) else None
    for at in range(height):
        if at in sections and own_style:
            draft.row("section", [writer.phrase(1, 3)], own_style)
        elif at in sections:
            draft.across("section", writer.phrase(1, 3), key_style)
        cells = []
        for column in range(0, draft.width, 2):
            value = "" if at and draft.chance(0.05) else writer.column(random.choice(kinds))()
            cells += [Cell(0, column, writer.heading() + colon, style=key_style)]
            cells += [Cell(0, column + 1, value)]
        draft.add("data", cells)
    draft.maybe_notes(0.15)
    return draft.finished("vertical" if pairs == 1 else None)


def career_box(random: Random) -> Example:
    """An infobox whose values span the columns of a small table further down."""
    draft = Draft(random, random.randint(3, 5))
    writer, style = draft.writer, draft.header_style._replace(scope="")
    draft.maybe_title(0.9)
    for _ in range(random.randint(2, 6)):
        value = Cell(0, 1, writer.column(random.choice(_KINDS))(), columns=draft.width - 1)
        draft.add("data", [Cell(0, 0, writer.heading(), style=style), value])
    makers = [writer.column(kind) for kind in ["year", "name", "small", "small", "small"]]
    draft.label_style = style
    for _ in range(random.randint(1, 3)):
        draft.across("section", writer.phrase(1, 3), style)
        for _ in range(random.randint(1, 4)):
            draft.data([make() for make in makers[: draft.width]])
    draft.maybe_notes(0.4)
    return draft.finished(None)


def comparison(random: Random) -> Example:
    """A few products side by side, with one attribute a row."""
    draft = Draft(random, random.randint(3, 7))
    writer = draft.writer
    draft.label_style = random.choice([PLAIN, Style(bold=True), draft.header_style])
    product = writer.column(random.choice(["name", "code", "word"]))
    draft.maybe_title(0.15)
    draft.header(
        [random.choice(["", writer.heading()]), *(product() for _ in range(1, draft.width))]
    )
    for _ in range(random.randint(3, 14)):
        value = writer.column(random.choice(_KINDS))
        draft.data([writer.heading(), *(value() for _ in range(1, draft.width))])
    return draft.finished("vertical")

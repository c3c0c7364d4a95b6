"""What a made-up table says, before it is given a look."""

from itertools import count as count_from

from .canvas import Align, some_align
from .genres import parameters, timetable
from .parts import Column, Content, Kind, Name, Row
from .words import Words

__all__ = ["Content", "content_of"]


def content_of(words: Words, most_columns: int, most_rows: int) -> Content:
    random = words.random
    words.new_habits()
    if (genre := random.random()) < 0.04:
        return timetable(words, most_columns, most_rows)
    if genre < 0.1:
        return parameters(words, most_rows)
    is_listing = random.random() < 0.45
    count = random.randint(2, max(2, min(most_columns, 9 if is_listing else 20)))
    count = min(count, random.choice([2, 3, 4, 7, 7, 20, 20, 20]))
    columns = _listing(words, count) if is_listing else _statistics(words, count)
    names = _names(words, columns, is_listing) if random.random() < 0.82 else []
    height = random.randint(
        1 if names else 3, max(3, random.choice([min(6, most_rows), most_rows]))
    )
    return Content(columns, names, _rows(words, columns, height, is_listing))


def _statistics(words: Words, count: int) -> list[Column]:
    random = words.random
    align: Align = some_align(random, left=1, center=2, right=7)
    blanks, usual = random.choice([0, 0, 0, 0, 0.05, 0.2, 0.6 * (count > 4)]), words.figures()
    blanks = 0.85 if count > 4 and random.random() < 0.06 else blanks
    is_alike = random.random() < 0.5
    columns = [
        Column(usual if is_alike else words.figures(), align, is_figures=True, blanks=blanks)
        for _ in range(count)
    ]
    labels = (
        words.column("year") if random.random() < 0.1 else words.texts(long=random.random() < 0.6)
    )
    columns[0] = Column(labels, some_align(random, left=20, center=1, right=1), True)
    if count > 2 and random.random() < 0.25:
        codes = words.column(random.choice(["small", "code", "category", "whole"]))
        at = random.choice([0, 1])
        columns[1] = columns[0]
        columns[at] = Column(
            codes, random.choice(["left", "center"]), blanks=at * random.choice([0, 0.7])
        )
    return columns


def _listing(words: Words, count: int) -> list[Column]:
    random = words.random
    centred, wordy = random.choice([0, 0, 0, 0.5, 1]), random.choice([0.2, 0.4, 0.8])
    columns = []
    for at in range(count):
        align: Align = "center" if random.random() < centred else "left"
        blanks = random.choice([0, 0, 0, 0, 0.1, 0.5, 0.85]) if at and count > 3 else 0
        if random.random() < wordy:
            columns.append(
                Column(words.texts(long=random.random() < 0.7), align, True, False, blanks)
            )
        elif at and random.random() < 0.35:
            columns.append(
                Column(words.figures(), random.choice([align, "right"]), False, True, blanks)
            )
        else:
            kinds = ["name", "category", "code", "date", "yes_no", "small", "measure", "word"]
            kind = random.choice(kinds if at else ["small", "small", "code", "date", "name"])
            if kind == "small" and random.random() < 0.6:
                align = random.choice([align, "right"])
                if not at:
                    columns.append(Column(map(str, count_from(1)).__next__, align))
                    continue
            wraps = kind in ("name", "category", "date") and random.random() < 0.35
            columns.append(Column(words.column(kind), align, wraps, False, blanks))
    return columns


def _names(words: Words, columns: list[Column], is_listing: bool) -> list[Name]:
    random, count = words.random, len(columns)
    start = next((at for at, column in enumerate(columns) if column.is_figures), 1)
    start = random.choice([0, 1, 1]) if is_listing else start
    own = [words.text(1, 3) if random.random() < 0.5 else words.heading() for _ in columns]
    if not is_listing:
        own[start:] = words.names(count - start)
        own[0] = random.choice([own[0], own[0], "", "", words.unit_line()])
    groups: list[Name] = []
    if count - start > 1 and random.random() < (0.3 if is_listing else 0.65):
        groups = _groups(words, own, start)
    if random.random() < 0.15:
        unit, share = words.unit(), random.choice([0.4, 1])
        for at in range(start, count):
            if own[at] and random.random() < share:
                own[at] += "\n" + (unit if share == 1 else words.unit())
    elif not is_listing and count - start > 1 and random.random() < 0.08:
        groups.append(Name(words.unit_line(), start, count - 1, -1))
    return [*(Name(text, at, at, 0) for at, text in enumerate(own) if text), *groups]


def _groups(words: Words, own: list[str], start: int) -> list[Name]:
    """Makes the columns' `own` names repeat from group to group, as they often do."""
    random, count = words.random, len(own)
    size, is_regular = random.choice([2, 2, 2, 3, 3, 3, 4, 5, count - start]), random.random() < 0.6
    # Some plain columns may come before the groups.
    ranges, at = [], start + (count - start > size + 1) * random.choice([0, 0, 0, 1, 2])
    while at < count:
        step = size if is_regular else random.choice([1, 1, 2, 2, 3, 4, 6])
        if at + step <= count and step > 1:
            ranges.append((at, at + step - 1))
        at += step if at + step <= count else 1
    if is_regular and ranges and random.random() < 0.8:
        repeated = [""] * size if size == 2 and random.random() < 0.25 else words.names(size)
        for first, last in ranges:
            own[first : last + 1] = repeated
    texts = words.names(len(ranges), group=True)
    groups = [Name(text, *pair, 1) for text, pair in zip(texts, ranges, strict=True)]
    if ranges and random.random() < 0.3:
        step = random.choice([2, len(ranges), len(ranges)])
        upper = [(ranges[n][0], ranges[n : n + step][-1][1]) for n in range(0, len(ranges), step)]
        upper = [(start, count - 1)] if len(upper) == 1 and random.random() < 0.6 else upper
        texts = words.names(len(upper), group=True)
        groups += (Name(text, *pair, 2) for text, pair in zip(texts, upper, strict=True))
    return groups


def _rows(words: Words, columns: list[Column], height: int, is_listing: bool) -> list[Row]:
    random = words.random
    sections = random.choice([0, 0, 0, 0.15] if is_listing else [0, 0, 0.12, 0.25])
    totals, repeats = random.random() < 0.4, random.choice([0, 0, 0, 0, 0.4, 0.5, 0.7])
    bare, indent = random.choice([0, 0, 0, 0, 0, 0.12]), random.choice([0, 1, 1, 2])
    odd = random.choice([0, 0, 0, 0.15])  # a word where it does not belong
    depth = random.choice([1, 1, 2]) if len(columns) > 3 else 1  # of the labels that repeat
    colon = random.choice(["", "", ":"])
    label = next((at for at, column in enumerate(columns[:2]) if column.wraps), 0)
    rows: list[Row] = []

    def made(kind: Kind, text: str) -> Row:
        texts = [c.make() if kind == "total" and c.is_figures else "" for c in columns]
        if len(texts) > 3 and random.random() < 0.15:
            texts[:-1] = [""] * (len(texts) - 1)
        late = [at for at, one in enumerate(texts) if one]
        is_late = late and late[0] > 1 and random.random() < (0.6 if is_listing else 0.3)
        texts[late[0] - 1 if is_late else label] = text
        return Row(texts, kind)

    for at in range(height):
        starts_section = sections and random.random() < (sections if at else 0.7)
        if starts_section:
            if at > 1 and totals and columns[-1].is_figures:
                rows.append(made("total", words.total()))
            for _ in range(random.choice([1, 1, 1, 2])):
                rows.append(made("section", words.text(1, random.choice([2, 4, 7, 12])) + colon))
        texts = [c.make() if random.random() >= c.blanks else "" for c in columns]
        if at and not starts_section and len(columns) > 2 and random.random() < repeats:
            texts[:depth] = [""] * depth
        elif random.random() < bare:
            texts[1:] = [""] * (len(texts) - 1)
        elif random.random() < odd:
            texts[random.randrange(1, len(texts))] = words.word()[:5]
        if any(texts):
            rows.append(Row(texts, indent=indent if sections else 0))
    if totals and columns[-1].is_figures:
        rows += (made("total", words.total()) for _ in range(random.choice([1, 1, 1, 3])))
    return rows

"""Kinds of table with habits of their own."""

from .parts import Column, Content, Name, Row
from .words import Words

_UNITS = ["V", "mA", "ns", "°C", "mW", "pF", "dB", "kg", "%", "mm", "MHz"]


def timetable(words: Words, most_columns: int, most_rows: int) -> Content:
    """Journeys side by side, close together, each of which may serve only some of the stops."""
    random = words.random
    count = random.randint(4, max(4, int(1.2 * most_columns)))
    height, pattern = max(most_rows, 4), random.choice(["{}.{:02}", "{}:{:02}", "{:02}:{:02}"])
    first, step = random.randint(4, 17) * 60, random.choice([7, 10, 20, 30])
    passing, marks = random.choice(["", "", "|", "-", "."]), random.random() < 0.5
    journeys = []
    for at in range(count):
        start, end = sorted(random.sample(range(height + 1), 2))
        served = range(height) if random.random() < 0.7 else range(start, end)
        times = (divmod(first + at * step + 2 * stop, 60) for stop in range(height))
        journeys.append(
            [
                pattern.format(hour % 24, minute) if stop in served else passing
                for stop, (hour, minute) in enumerate(times)
            ]
        )
    labels = [
        [words.text(1, 2), *[random.choice(["dep", "arr", *[""] * 6 * bool(stop)])] * marks]
        for stop in range(height)
    ]
    start = len(labels[0])
    columns = [Column(words.word, "left")] * start + [Column(words.word, "right")] * count
    names = []
    if random.random() < 0.6:
        number = random.choice([1, 100, 20000])
        names += [Name(words.word(), 0, 0, 0)]
        names += (Name(str(number + 2 * at), start + at, start + at, 0) for at in range(count))
    if random.random() < 0.5:
        names.append(Name(words.text(1, 3), start, start + count - 1, 1))
    rows = [Row([*own, *times]) for own, *times in zip(labels, *journeys, strict=True)]
    return Content(columns, names, rows, gutter=random.uniform(0.25, 0.9))


def parameters(words: Words, most_rows: int) -> Content:
    """As in a data sheet: a name has a row for each condition, and may run on beside them."""
    random = words.random
    has_symbols, has_conditions = random.random() < 0.7, random.random() < 0.85
    limits = random.choice([["Min", "Typ", "Max"], ["Min", "Max"], [words.word()], words.names(4)])
    number, repeats_unit = words.column(random.choice(["small", "decimal"])), random.random() < 0.5
    blank = random.choice(["", "", "-"])
    rows: list[Row] = []
    while len(rows) < max(most_rows, 4):
        count, unit = random.choice([1, 1, 1, 2, 2, 3, 4]), random.choice(_UNITS)
        name = [words.text(1, 3), *[words.text(1, 3).lower()] * (random.random() < 0.4)]
        symbol, varied = words.word()[:3].upper(), words.word()[:2].upper()
        given = random.sample(range(len(limits)), random.randint(1, len(limits)))
        for at in range(count):
            label = "\n".join(name[at:] if at == count - 1 else name[at : at + 1])
            condition = f"{varied} = {random.randint(1, 30)} {unit}"
            texts = [
                *[symbol * (not at)] * has_symbols,
                label if has_conditions or not at else condition,
                *[condition * (count > 1 or random.random() < 0.5)] * has_conditions,
                *(number() if one in given else blank for one in range(len(limits))),
                unit * (repeats_unit or not at),
            ]
            rows.append(Row(texts, is_close=at > 0))
    labels = 1 + has_symbols + has_conditions
    own = [*(words.word().capitalize() for _ in range(labels)), *limits, "Unit"]
    columns = [Column(words.word, "left", wraps=True)] * labels
    columns += [Column(number, "center", is_figures=True)] * len(limits)
    names = [Name(text, at, at, 0) for at, text in enumerate(own)]
    return Content([*columns, Column(words.word, "center")], names, rows)

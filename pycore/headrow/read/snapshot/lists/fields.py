"""The columns of a list's items, and their names: from a header, or from labels in each item."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .... import limits
from ....text.kinds import is_figure
from ..cells import Setting, text_of
from ..conventions import is_arrow
from .alignment import aligned
from .parts import COLONS, Part
from .splitting import parts_of

# A field is split further if this share of the items have parts there.
_MOSTLY = 0.6
_LONGEST_LABEL = 40  # characters
_LABEL_IN_TEXT = re.compile(rf"[^\W\d][^:：]{{,{_LONGEST_LABEL}}}(?:: |：)(?=.)")
_CONTROLS = frozenset({"a", "button"})


class Field(NamedTuple):
    entries: list[Part | None]  # one for each item
    name: Part | None = None
    doubtful: tuple[int, ...] = ()  # the items whose entry may belong in another column

    @property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.entries if entry and entry.texts]


def fields_of(items: Sequence[Part]) -> list[Field]:
    return _shown(_split(Field(list(items)), is_item=True))


def fields_under(header: Part, items: Sequence[Part]) -> list[Field]:
    """Empty if the header does not fit them."""
    names = [field.entries[0] for field in _split(Field([header]), True, finds_labels=False)]
    fields = _shown(_split(Field(list(items)), is_item=True))
    written = [name for name in names if name and name.texts]
    if len(written) != len(fields) or len(parts_of(header)) == len(parts_of(items[0])):
        fields = _shown(_split_with_name(Field(list(items), header), is_item=True))
        named = [field for field in fields if field.name and field.name.texts]
        fits = len(named) > 1 and any(field.texts for field in named[:2])
        return fields if fits and 2 * len(named) > len(fields) else []
    return [field._replace(name=name) for field, name in zip(fields, written, strict=True)]


def _parts(entry: Part | None, is_item: bool) -> list[Part]:
    return [] if entry is None else parts_of(entry, is_item)


def _columns(field: Field, is_item: bool) -> list[Field]:
    """One level of parts, under those of the field's name. Empty if the field is one whole."""
    parts = [_parts(entry, is_item) for entry in field.entries]
    if sum(map(bool, parts)) < _MOSTLY * len(field.texts) or not any(parts):
        return []
    rows = [
        own or ([entry] if entry else []) for own, entry in zip(parts, field.entries, strict=True)
    ]
    if not (result := aligned([*rows, _parts(field.name, is_item)] if field.name else rows)):
        return []
    limits.check_cells(len(rows), len(result.columns))
    doubtful = (*field.doubtful, *(row for row in result.doubtful if row < len(rows)))
    names = [column.pop() if field.name else None for column in result.columns]
    return [Field(*pair, doubtful) for pair in zip(result.columns, names, strict=True)]


def _split(field: Field, is_item: bool = False, finds_labels: bool = True) -> list[Field]:
    if not (columns := _columns(field, is_item)):
        return [_without_written_label(field) if finds_labels else field]
    fields = [inner for column in columns for inner in _split(column, False, finds_labels)]
    return _with_labels_as_names(fields, is_item) if finds_labels else fields


def _split_with_name(field: Field, is_item: bool = False) -> list[Field]:
    """A field is split only as far as its name is."""
    if _parts(field.name, is_item) and (columns := _columns(field, is_item)):
        return [inner for column in columns for inner in _split_with_name(column)]
    return [without_label(field)]


def without_label(field: Field) -> Field:
    """A narrow layout repeats the column's name in each cell."""
    fields = [each for each in _split(field._replace(name=None)) if each.texts]
    if len(fields) != 1 or not fields[0].name:
        return field
    if field.name and field.name.texts and not _is_same_name(fields[0].name, field.name):
        return field
    return fields[0]._replace(name=field.name or fields[0].name)


def _is_same_name(label: Part, name: Part) -> bool:
    words = (part.text.casefold().rstrip(":： ") for part in (label, name))
    short, long = sorted(words, key=len)
    return long.startswith(short) or label.text.endswith(COLONS)


def _with_labels_as_names(fields: list[Field], is_item: bool) -> list[Field]:
    written = [field for field in fields if field.texts]
    labels = [_label_of(field) for field in written]
    is_pair = len(written) == 2 and not is_item
    if is_pair and labels[1] and all(map(is_figure, written[0].texts)) and not written[0].name:
        return [written[0]._replace(name=labels[1])]  # a figure over its caption
    alternate = len(written) > 2 and all(labels[::2]) and len(written) % 2 == 0
    names: dict[int, Part | None] = {}  # by the id of a field's entries; None for a label
    for label, field, value in zip(labels, written, written[1:], strict=False):
        is_marked = label and (label.text.endswith(COLONS) or label.tag == "dt")
        if (
            label
            and (is_marked or is_pair or alternate)
            and id(field) not in names
            and not value.name
        ):
            names[id(field)], names[id(value)] = None, _without_colon(label.text)
    kept = (field for field in fields if names.get(id(field), field))
    return [field._replace(name=names.get(id(field), field.name)) for field in kept]


def _label_of(field: Field) -> Part | None:
    """The one text that all its entries have."""
    texts = set(field.texts)
    if len(texts) != 1 or field.name or len(field.entries) < 2:
        return None
    label = next(entry for entry in field.entries if entry and entry.texts)
    is_marked = label.text.endswith(COLONS) or label.tag == "dt"
    is_name = len(label.text) <= _LONGEST_LABEL and any(map(str.isalpha, label.text))
    return label if is_name and (is_marked or len(field.texts) > 1) else None


def _without_written_label(field: Field) -> Field:
    """ "Weight: 12 kg" in one text, with the same label in each item."""
    texts = field.texts
    label = _LABEL_IN_TEXT.match(texts[0]) if len(texts) > 1 else None
    is_plain = all(len(entry.texts) < 2 for entry in field.entries if entry)
    if not (label and is_plain and all(text.startswith(label[0]) for text in texts)):
        return field
    rests = (entry and Part.around([entry.text[label.end() :]], {}) for entry in field.entries)
    return field._replace(entries=list(rests), name=_without_colon(label[0]))


def _without_colon(label: str) -> Part:
    return Part.around([label.rstrip(":： ")], {})


def _shown(fields: list[Field]) -> list[Field]:
    """Without the columns of spacers, of pictures that repeat a text, and of one same button."""
    return [field for field in fields if (field.name and field.name.texts) or _tells(field, fields)]


def _tells(field: Field, fields: list[Field]) -> bool:
    if texts := field.texts:
        first = next(entry for entry in field.entries if entry and entry.texts)
        is_control = any(p.tag in _CONTROLS and p.texts == first.texts for p in first.within())
        return not (is_control and len(texts) > 2 and len(set(texts)) == 1)
    labels = {at: text_of([e.node], Setting()) for at, e in enumerate(field.entries) if e}
    beside = {at: [e.text for f in fields if (e := f.entries[at]) and e.texts] for at in labels}
    new = [
        label
        for at, label in labels.items()
        if label and not any(text in label or label in text for text in beside[at])
    ]
    is_constant = len(set(new)) == 1 and len(new) == len(field.entries) and not is_arrow(new[0])
    return 2 * len(new) > sum(map(bool, labels.values())) and not is_constant

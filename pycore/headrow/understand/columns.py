"""Makes the table's named and typed columns."""

from collections.abc import Collection, Mapping, Sequence

from ..model import (
    BodyRow,
    Column,
    ColumnOverrides,
    Context,
    Doubt,
    Message,
    Overrides,
    source_and_part,
)
from ..text.language import declared_language
from ..text.units import with_unit
from .body import BodyColumn, filled_down
from .headers import unique_names
from .values import ColumnText, split, type_columns

_NOT_SPLIT = Message("doubtNotSplit", "It was not split, since no cell of it has several parts.")


def typed_columns(
    sources: Sequence[int],
    paths: Sequence[tuple[str, ...]],
    body: Sequence[BodyColumn],
    rows: Sequence[BodyRow],
    context: Context,
    overrides: Overrides,
    *,
    wording: str,
    mixed: bool,
    sums: Mapping[int, tuple[int, ...]],
    unsure: Collection[str],
) -> list[Column]:
    """A column, or its parts, for each of `sources`. `paths` and `body` cover the whole grid."""
    totals = {at for at, row in enumerate(rows) if row.role == "total"}
    inputs: list[ColumnText] = []
    identities: list[tuple[int, str]] = []
    for source in sources:
        chosen = overrides.columns.get(source, ColumnOverrides())
        if overrides.as_displayed:
            chosen = chosen._replace(type="text", split=False)
        texts, marks = filled_down(body[source], rows) if chosen.fill_down else body[source]
        whole = ColumnText(paths[source], texts, marks, totals, chosen, unsure)
        parts = _parts(source, whole, context, overrides) or {"": whole}
        inputs += parts.values()
        identities += [(source, part) for part in parts]
    labels = inputs[0].texts if inputs else ()
    typed = type_columns(inputs, context, wording, row_labels=labels, mixed=mixed)
    pairs = zip(inputs, typed, strict=True)
    names = unique_names(
        [one.overrides.name or with_unit(" ".join(one.path), read.unit) for one, read in pairs]
    )
    return [
        Column(
            source=source,
            part=part,
            path=(name,) if given.overrides.name else given.path,
            name=name,
            type=read.type,
            reason=read.reason,
            texts=given.texts,
            values=read.values,
            looks=read.looks,
            marks=given.marks,
            doubt=read.doubt or (Doubt(_NOT_SPLIT) if given.overrides.split else None),
            unit=read.unit,
            offer=read.offer,
            sums=() if part else sums.get(source, ()),
        )
        for (source, part), name, given, read in zip(identities, names, inputs, typed, strict=True)
    ]


def _parts(
    source: int, whole: ColumnText, context: Context, overrides: Overrides
) -> dict[str, ColumnText]:
    if not whole.overrides.split:
        return {}
    corrected = ((*source_and_part(id), chosen) for id, chosen in overrides.columns.items())
    own = {part: chosen for at, part, chosen in corrected if at == source}
    return split(whole, declared_language(context.language).code, own)


def without_totals(column: Column, rows: Sequence[BodyRow]) -> Column:
    """Totals are left out after typing, since they are evidence for it."""
    kept = [at for at, row in enumerate(rows) if row.role == "data"]
    return column._replace(
        texts=[column.texts[at] for at in kept],
        values=[column.values[at] for at in kept],
        looks=[column.looks[at] for at in kept],
        marks={new: column.marks[at] for new, at in enumerate(kept) if at in column.marks},
    )

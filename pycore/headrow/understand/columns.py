"""Makes the table's named and typed columns."""

from collections.abc import Mapping, Sequence

from ..model import BodyRow, Column, ColumnOverrides, Context, Overrides
from ..text.units import with_unit
from .body import BodyColumn, filled_down
from .headers import unique_names
from .values import ColumnText, type_columns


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
) -> list[Column]:
    """A column for each of `sources`. `paths` and `body` have an entry for every grid column."""
    totals = {at for at, row in enumerate(rows) if row.role == "total"}
    inputs = []
    for source in sources:
        chosen = overrides.columns.get(source, ColumnOverrides())
        if overrides.as_displayed:
            chosen = chosen._replace(type="text")
        texts, marks = filled_down(body[source], rows) if chosen.fill_down else body[source]
        inputs.append(ColumnText(paths[source], texts, marks, totals, chosen))
    labels = inputs[0].texts if inputs else ()
    typed = type_columns(inputs, context, wording, row_labels=labels, mixed=mixed)
    pairs = zip(inputs, typed, strict=True)
    names = unique_names(
        [one.overrides.name or with_unit(" ".join(one.path), read.unit) for one, read in pairs]
    )
    return [
        Column(
            source=source,
            path=(name,) if given.overrides.name else given.path,
            name=name,
            type=read.type,
            reason=read.reason,
            texts=given.texts,
            values=read.values,
            looks=read.looks,
            marks=given.marks,
            doubt=read.doubt,
            unit=read.unit,
            offer=read.offer,
            sums=sums.get(source, ()),
        )
        for source, name, given, read in zip(sources, names, inputs, typed, strict=True)
    ]


def without_totals(column: Column, rows: Sequence[BodyRow]) -> Column:
    """Totals are left out after typing, since they are evidence for it."""
    kept = [at for at, row in enumerate(rows) if row.role == "data"]
    return column._replace(
        texts=[column.texts[at] for at in kept],
        values=[column.values[at] for at in kept],
        looks=[column.looks[at] for at in kept],
        marks={new: column.marks[at] for new, at in enumerate(kept) if at in column.marks},
    )

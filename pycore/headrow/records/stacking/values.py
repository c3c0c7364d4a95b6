"""One type for a column of the stack, from its share in each table."""

from collections.abc import Sequence
from itertools import accumulate, chain

from ...model import Column, ColumnOverrides, Context, Doubt, Message, Table
from ...text.units import with_unit
from ...understand.values import ColumnText, TypedColumn, type_columns
from ..aligning import disagree, has_figures
from ..columns import as_text
from .columns import without_unit

_DISAGREE = Message(
    "stackDisagree",
    "The tables hold different units, currencies or kinds of value here, so it stays text.",
)


def settled(name: str, tables: Sequence[Table], shares: Sequence[Column]) -> list[Column]:
    """The shares, with one name and one type. Only one that is in doubt may stay text alone."""
    if len({share.type for share in shares}) > 1:
        shares = _read_together(tables, shares)
    sure = [share for share in shares if not share.doubt]
    # `12 kg` under "Mass" is the same as 12 under "Mass (kg)".
    if any(share.name == name and not share.unit for share in sure):
        sure = [s._replace(unit="") if with_unit(name, s.unit) == name else s for s in sure]
    if not disagree(sure):
        unit = next((share.unit for share in shares if share.unit), "")
        return [share._replace(name=with_unit(name, unit), unit=unit) for share in shares]
    # Codes, of which only some have a leading zero, are right as text.
    is_typed = all(share.type != "text" for share in sure if has_figures(share))
    doubt = Doubt(_DISAGREE) if is_typed or any(share.unit for share in sure) else None
    name = without_unit(name, shares[0].unit)
    return [
        # Its texts are not multiplied, and the words that said so are gone.
        (share if table.overrides.apply_scale and table.scale else as_text(share))._replace(
            name=name, type="text", reason=_DISAGREE, doubt=doubt, unit=""
        )
        for table, share in zip(tables, shares, strict=True)
    ]


def _read_together(tables: Sequence[Table], shares: Sequence[Column]) -> list[Column]:
    """A share that is text by itself, such as `n/a`, `–` and `5`, is read as in one long table.

    The typed ones keep their values: their own tables had evidence that the long one lacks.
    """
    starts = list(accumulate((len(share.texts) for share in shares), initial=0))
    whole = _as_one(tables, shares, starts)
    if whole.type == "text" or whole.doubt:
        return list(shares)
    is_one_language = len({table.context.language for table in tables}) == 1

    def is_open(table: Table, share: Column) -> bool:
        chosen = table.overrides.columns.get(share.id, ColumnOverrides())
        is_chosen = chosen.type or table.overrides.as_displayed
        return share.type == "text" and not is_chosen and (is_one_language or not share.doubt)

    return [
        share._replace(**whole._replace(values=whole.values[a:b], looks=whole.looks[a:b])._asdict())
        if is_open(table, share)
        else share
        for table, share, a, b in zip(tables, shares, starts, starts[1:], strict=False)
    ]


def _as_one(
    tables: Sequence[Table], shares: Sequence[Column], starts: Sequence[int]
) -> TypedColumn:
    rows = chain.from_iterable(table.rows for table in tables)
    placed = zip(shares, starts, strict=False)
    text = ColumnText(
        shares[0].path,
        list(chain.from_iterable(share.texts for share in shares)),
        {start + at: marks for share, start in placed for at, marks in share.marks.items()},
        {at for at, row in enumerate(rows) if row.role == "total"},
    )
    # Another table's title or date would give its year to a day that has none.
    context = Context(language=tables[0].context.language)
    return type_columns([text], context, "")[0]

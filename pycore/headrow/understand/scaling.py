"""Multiplies figures as the table's "in millions" says, but not those that it excepts."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model import Column, ColumnId, Look, Message, Note, PlacedNote, Table, Value
from ..text.language import declared_language
from ..text.scales import BRACKETED, Scale, scale_of
from ..text.units import is_unit_line, unit_phrase
from .headers import header_paths, unique_names
from .scale_exceptions import is_meant
from .units import sort_units

_MULTIPLIED = Message("typeMultiplied", "Its values are numbers, multiplied as “{0}” says.")


def with_scale(table: Table) -> Table:
    """With its `scale` found, and applied if the user has asked for that."""
    language = declared_language(table.context.language).code
    headers = _headers(table)
    statements = _statements(table, headers, language)
    scales = {text: scale for text in statements.values() if (scale := scale_of(text, language))}
    uses = Counter(statements.values())
    meant = {
        id: text
        for id, text in statements.items()
        # A statement that no other column has is meant for this one, whatever it holds.
        if (text in " ".join(headers[id]) and uses[text] == 1)
        or is_meant(scales[text], [_reworded(" ".join(headers[id]), scales)], language)
    }
    if not meant:
        return table
    table = replace(table, scale="; ".join(dict.fromkeys(meant.values())))
    return _applied(table, meant, scales, language) if table.overrides.apply_scale else table


def _headers(table: Table) -> dict[ColumnId, tuple[str, ...]]:
    """As the page has them, since a new name changes nothing about the figures."""
    if not any(chosen.name for chosen in table.overrides.columns.values()):
        return {column.id: column.path for column in table.columns}
    roles = [verdict.role for verdict in table.verdicts]
    header = [row for row, role in enumerate(roles) if role == "header"]
    units = sort_units(table.grid, roles, table.rows[0].source if table.rows else len(roles))
    paths = header_paths(table.grid, header, units.of_columns)
    return {column.id: paths[column.source] for column in table.columns}


def _statements(
    table: Table, headers: Mapping[ColumnId, Sequence[str]], language: str
) -> dict[ColumnId, str]:
    """For each column of plain figures: its header's statement of a scale, or else the table's."""
    labels = table.columns[: _label_count(table)]
    corner = (_statement_in(headers[column.id], language) for column in labels)
    general = (table.unit, unit_phrase(table.title), *corner)
    whole = next((text for text in general if text and scale_of(text, language)), "")
    return {
        column.id: text
        for column in table.columns[len(labels) :]
        if (text := _statement_in(headers[column.id], language) or whole)
        and any(map(_is_plain, column.looks))
    }


def _statement_in(path: Sequence[str], language: str) -> str:
    """The part of a header that gives a scale, as in `Sales ($m)`."""
    texts = (
        text
        for level in reversed(path)
        for text in ([level] if is_unit_line(level) else re.findall(BRACKETED, level))
    )
    return next((text for text in texts if scale_of(text, language)), "")


def _label_count(table: Table) -> int:
    return max(table.row_header_columns, sum(one.type == "text" for one in table.columns[:1]))


def _is_plain(look: Look | None) -> bool:
    return look is not None and not (look.percent or look.suffix or look.pattern)


def _reworded(text: str, scales: Mapping[str, Scale]) -> str:
    for statement, scale in scales.items():
        rest = f"({scale.rest})" if scale.rest and text != statement else scale.rest
        text = text.replace(statement, rest)
    return text.strip()


def _applied(
    table: Table, statements: Mapping[ColumnId, str], scales: Mapping[str, Scale], language: str
) -> Table:
    labels = _row_labels(table)
    rows = {
        text: [is_meant(scales[text], own, language) for own in labels]
        for text in set(statements.values())
    }
    columns, left = [], []
    for column in table.columns:
        path = tuple(filter(None, (_reworded(level, scales) for level in column.path)))
        column = column._replace(path=path, name=_reworded(column.name, scales))
        plain = [at for at, look in enumerate(column.looks) if _is_plain(look)]
        if text := statements.get(column.id):
            left += [labels[at][0] for at in plain if not rows[text][at]]
            column = _multiplied(column, scales[text].power, [at for at in plain if rows[text][at]])
            column = column._replace(reason=_MULTIPLIED.about(text))
        elif plain:
            left.append(column.name)
        columns.append(column)
    names = unique_names([column.name for column in columns])
    unscaled = list(dict.fromkeys(filter(None, left)))
    note = f"Multiplied out: {table.scale}" + f". Left as printed: {'; '.join(unscaled)}" * any(
        left
    )
    return replace(
        table,
        columns=[column._replace(name=name) for column, name in zip(columns, names, strict=True)],
        title=_reworded(table.title, scales),
        unit=_reworded(table.unit, scales),
        notes=[*table.notes, PlacedNote(Note("", note))],
        unscaled=unscaled,
    )


def _row_labels(table: Table) -> list[list[str]]:
    """For each row: its own label, then those that it stands under, from the nearest."""
    own, first = table.columns[: _label_count(table)], table.columns[0].source
    return [
        [
            " ".join(column.texts[at] for column in own),
            *(table.grid.cell(parent, first).text for parent in reversed(row.parents)),
            *reversed(row.section),
        ]
        for at, row in enumerate(table.rows)
    ]


def _multiplied(column: Column, power: int, rows: Sequence[int]) -> Column:
    from decimal import Decimal

    values: list[Value] = list(column.values)
    looks = list(column.looks)
    for at in rows:
        exact, look = Decimal(repr(values[at])).scaleb(power), looks[at] or Look()
        values[at] = int(exact) if exact == int(exact) else float(exact)
        looks[at] = look._replace(decimals=look.decimals - power, grouped=True)
    return column._replace(values=values, looks=looks)

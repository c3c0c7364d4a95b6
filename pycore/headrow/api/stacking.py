"""The arguments of `Tables.stack`, turned into a Stack."""

from collections.abc import Mapping, Sequence

from ..model import HeadrowError, Message, Table
from ..records import Schema
from ..records.names import match_key
from ..records.stacking import Stack
from .corrections import spellings

_NO_SUCH_COLUMN = Message("apiNoColumnToStack", "None of the tables has a column named “{0}”.")


def stack_of(tables: Sequence[Table], same: Mapping[str, str], schema: Schema | None) -> Stack:
    wanted = {match_key(own): name for own, name in same.items()}
    named = [[(match_key(text), column) for text, column in spellings(one)] for one in tables]
    present = {key for names in named for key, _ in names}
    for own in same:
        if match_key(own) not in present:
            raise HeadrowError(_NO_SUCH_COLUMN.about(own))
    renames = [{one.name: wanted[key] for key, one in names if key in wanted} for names in named]
    return Stack(tables, renames, schema)

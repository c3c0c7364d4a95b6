"""Puts the rows that were collected for a table among the tables of its page."""

import json
from collections.abc import Sequence

from ..assemble.batches import first_shown, join_batches
from ..assemble.carrying import carried
from ..assemble.completeness import Ending
from ..model import Fragment
from . import shapes
from .shapes import Json
from .wire import message_json, overrides_from, overrides_json


def with_collected(
    fragments: Sequence[Fragment], batches: Sequence[str], collection: Json
) -> tuple[list[Fragment], shapes.Collected]:
    """The collected table stands in for its parts. There are none if the page has gone."""
    read = [*map(json.loads, batches)]
    ending = Ending(*(collection[name] for name in ("gaps", "total", "sawEnd", "wasTouched")))
    collected = join_batches(read, ending)
    key, *others = collection["keys"]
    by_key = {fragment.key: fragment for fragment in fragments if fragment.key not in others}
    by_key[key] = Fragment(collected.grid, key)
    overrides = overrides_from(collection["overrides"])
    count = collection["correctedBatches"]
    corrected = join_batches(read[:count], Ending()).grid if count else first_shown(read)
    return list(by_key.values()), {
        "table": key,
        "rows": collected.rows,
        "gaps": [message_json(gap) for gap in collected.verdict.gaps],
        "isWhole": collected.verdict.is_whole,
        "mayGoOn": collected.verdict.may_go_on,
        "overrides": overrides_json(carried(overrides, corrected, collected.grid)),
    }

"""Puts the rows that were collected for a table among the tables of its page."""

import json
from collections.abc import Sequence

from ..assemble.batches import join_batches
from ..assemble.carrying import carried
from ..model import Fragment
from . import shapes
from .shapes import Json
from .wire import message_json, overrides_from, overrides_json


def with_collected(
    fragments: Sequence[Fragment], batches: Sequence[str], collection: Json
) -> tuple[list[Fragment], shapes.Collected]:
    """The collected table stands in for its parts. There are none if the page has gone."""
    collected = join_batches([*map(json.loads, batches)], collection["gaps"], collection["total"])
    key, *others = collection["keys"]
    by_key = {fragment.key: fragment for fragment in fragments if fragment.key not in others}
    by_key[key] = Fragment(collected.grid, key)
    overrides = overrides_from(collection["overrides"])
    return list(by_key.values()), {
        "table": key,
        "rows": collected.rows,
        "gaps": [message_json(gap) for gap in collected.gaps],
        "overrides": overrides_json(carried(overrides, collected.first_shown, collected.grid)),
    }

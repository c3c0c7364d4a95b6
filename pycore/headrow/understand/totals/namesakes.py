"""Rows of one name have one role, though only some of them have figures that show it."""

from collections import defaultdict
from collections.abc import Mapping

from ...model import Message, Verdict
from .body import NO_CLUE, TOTAL_TEXTS, Body, Total

_NAMESAKE = Verdict("total", Message("totalNamesake", "Other rows of its name are totals."), 0.9)


def by_namesakes(body: Body, totals: Mapping[int, Total]) -> dict[int, Total]:
    """With a word for total, one that adds up is proof. Without, most of them must."""
    names = {body.name(at) for at, total in totals.items() if total.verdict.role == "total"} - {""}
    found = dict(totals)
    if not names:
        return found
    rows: dict[str, list[int]] = defaultdict(list)
    for at in body.rows:
        if (name := body.name(at)) in names and body.texts(at) <= TOTAL_TEXTS:
            rows[name].append(at)
    for namesakes in rows.values():
        proven = [at for at in namesakes if at in totals]
        labels = {body.clues.get(at, NO_CLUE).label for at in proven}
        if any(labels):
            alike = [at for at in namesakes if body.clues.get(at, NO_CLUE).label in labels]
        else:
            alike = namesakes if 2 * len(proven) > len(namesakes) else []
        found |= {at: Total(_NAMESAKE, ()) for at in alike if at not in totals}
    return found

"""Small made-up tables of the kinds that the published sets lack."""

from collections.abc import Iterator
from random import Random

from ..example import Example
from .filings import accounts, statement
from .listings import breakdown, described, findings, listing, series, timetable, wrapped
from .printed import centred_sections, characteristics, checklist, lookup, official, one_heading
from .properties import career_box, comparison, key_values

# Roughly as often as each kind turns up on the web and in print.
_KINDS = {
    listing: 50,
    series: 10,
    findings: 6,
    wrapped: 4,
    described: 3,
    timetable: 1,
    breakdown: 2,
    characteristics: 5,
    centred_sections: 2,
    one_heading: 1,
    official: 2,
    lookup: 1,
    checklist: 2,
    statement: 18,
    accounts: 6,
    key_values: 18,
    career_box: 2,
    comparison: 4,
}


def generated(count: int, random: Random) -> Iterator[Example]:
    for make in random.choices(list(_KINDS), list(_KINDS.values()), k=count):
        yield make(random)

"""The questions that settle a page's tables, and the learned models that answer them."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from ...learned import Signals, shipped
from .geometry import Boxed

# Each is about two things on the page, and is answered by the model of the same name.
Question = Literal[
    "zones",  # does the white space from one corner to the other part two unrelated things?
    "links",  # are two lines in one table?
    "top",  # is a line in the table of the line given second?
    "tables",  # is an area, given twice, a table or a part of one?
    "joins",  # are two areas, one above the other, parts of one table?
    "starts",  # is a row that looks like a header in another table than the row given first?
    "header",  # is a line above the body of its table?
    "columns",  # are two texts, each typical of its strip of a table, in different columns?
    "cuts",  # are two words, close enough to be one text, in different cells?
    "rows",  # are two lines in different rows?
    "spans",  # does a text of the header stand for exactly the columns of an area?
    "sound",  # is a table, given twice, right in its bounds, columns, header and rows?
]


class Judge:
    """Training puts in its place one that knows the answers, and so looks at the two things."""

    def odds(self, question: Question, signals: Signals, first: Boxed, second: Boxed) -> float:
        """The log odds of a yes."""
        return shipped(f"pages/{question}").log_odds(signals, "yes")


LEARNED = Judge()


class Choice(NamedTuple):
    at: int
    lead: float  # over the second best, in log odds


def best_of(scores: Sequence[float]) -> Choice:
    best, *others = sorted(range(len(scores)), key=lambda at: -scores[at])
    return Choice(best, scores[best] - scores[others[0]] if others else float("inf"))


def prefix_scores(odds: Sequence[float]) -> list[float]:
    """For each count from 0, how likely it is that just so many first answers are a yes."""
    return list(accumulate(odds, initial=0.0))

"""The foot of a bill: its tax, postage and payments, which stand among the totals."""

from collections.abc import Collection, Sequence
from itertools import dropwhile, takewhile

from ...model import Message, Verdict
from ...text.bills import is_amount_due, is_bill_line, is_sales_tax
from ...text.kinds import kind_of
from ...text.totals import label_of
from ..sampling import share, spread
from .body import SAMPLE_ROWS, Body

# No item of the bill, and yet a part of the total below it.
CHARGE = Verdict("total", Message("totalOfBill", "It stands among the totals of a bill."), 0.9)

# No bill has a longer foot.
_FOOT_ROWS = 12
# An item has its amount, and a quantity or a price.
_ITEM_FIGURES = 2
# A line of the foot has its name, and perhaps what it is reckoned on.
_FOOT_TEXTS = 3


def bill_foot(body: Body, totals: Collection[int]) -> list[int]:
    """The last rows, if they are worded as such and lack half of an item's figures."""
    rows = body.grid.rows

    def is_total(at: int) -> bool:
        return at in totals or any(map(label_of, rows[at].texts))

    def is_worded(at: int) -> bool:
        texts = rows[at].texts
        is_item = kind_of(texts[0]) not in ("text", "empty") or body.texts(at) > _FOOT_TEXTS
        return not is_item and (is_total(at) or any(map(is_bill_line, texts)))

    last = [*takewhile(is_worded, reversed(body.rows[1:][-_FOOT_ROWS:]))]
    if not any(is_total(at) or any(map(is_amount_due, rows[at].texts)) for at in last):
        return []
    items = [rows[at].texts for at in spread(body.rows[: -len(last)], SAMPLE_ROWS)]
    columns = [
        column
        for column, texts in enumerate(zip(*items, strict=True))
        if column and share([_is_figure(text) for text in texts]) > 0.5
    ]
    if len(columns) >= _ITEM_FIGURES:
        foot = [*takewhile(lambda at: _lacks_figures(rows[at].texts, columns), last)][::-1]
    else:
        foot = last[::-1] if _lies_between_totals(body, last[::-1], totals) else []
    lines = [rows[at].texts for at in foot]
    is_taxed = any(is_sales_tax(texts) or any(map(is_amount_due, texts)) for texts in lines)
    if sum(map(is_total, foot)) > 1 or not is_taxed:
        # Postage above a subtotal, or above a total with no tax, is one of the items.
        foot = [*dropwhile(lambda at: not is_total(at), foot)]
    has_charge = any(is_bill_line(text) for at in foot for text in rows[at].texts)
    return [at for at in foot if at not in totals] if has_charge else []


def _lies_between_totals(body: Body, foot: Sequence[int], totals: Collection[int]) -> bool:
    """With amounts alone, a charge is told by its place, and by being less than the subtotal."""
    ends = [at for at in foot if "bare" in map(label_of, body.grid.rows[at].texts)]
    if len(ends) < 2 or ends[-1] != foot[-1]:
        return False
    charges = [at for at in foot if at > ends[0] and at not in ends]
    # Rows that have a total of their own are a second list.
    if any(body.is_nearly_sum(at, charges) for at in ends[1:] if at in totals):
        return False
    return all(abs(ratio) <= 1 for at in charges for ratio in body.ratios(ends[0], [at]))


def _is_figure(text: str) -> bool:
    return kind_of(text) in ("number", "numeric")


def _lacks_figures(texts: Sequence[str], columns: Sequence[int]) -> bool:
    kinds = [kind_of(texts[column]) for column in columns]
    return 2 * (kinds.count("empty") + kinds.count("text")) >= len(columns)

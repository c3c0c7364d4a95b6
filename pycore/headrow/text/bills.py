"""The words at the foot of a bill, in many languages."""

import re
from collections.abc import Sequence

from .patterns import lazy_pattern
from .totals import LABEL_LENGTH

_TAX = lazy_pattern(
    r"\b(?:(?:sales )?tax(?:es)?|vat|[chipqs]?[gs]st|[hpq]st|cess|mwst|ust|\w*steuer|tva|ttc|iva"
    r"|igv|itbis|btw|moms|mva|ppn|icms|ipi|iss|ндс|impuestos?|impostos?|retención|irpf)\b"
    r"|(?:消費|[営營]業|增值)?[税稅][額额]?|부가세|세액",
    re.IGNORECASE,
)
_BILL_LINE = lazy_pattern(
    r"\b(?:shipping|freight|delivery|postage|handling|versand\w*|porto|frais de port|envío|frete"
    r"|verzend\w*|round(?:ing|ed)?|arrondi|discount|rabatt|skonto|\w*nachlass|remise|descuento"
    r"|desconto|sconto|korting|paid|payments?|deposit|(?:net|gross) amount|imponible|imponibile"
    r"|bezahlt|\w*zahlung|netto|brutto|acompte|montant ht)\b"
    r"|送料|[運运][費费]|値引|折扣|공급가|할인|배송비",
    re.IGNORECASE,
)
_AMOUNT_DUE = lazy_pattern(
    r"\b(?:(?:amount|balance|total) (?:due|payable)|to pay|zu zahlen|zahlbetrag|offener betrag"
    r"|à payer|montant ttc|a pagar|da pagare|te betalen|att betala|к оплате)\b"
    r"|請求金?額|[應应]付金[額额]|청구 ?금액",
    re.IGNORECASE,
)


def is_bill_line(text: str) -> bool:
    """Tax, postage, a discount or a payment."""
    if len(text) > LABEL_LENGTH:
        return False
    return bool(_BILL_LINE.search(text) or _TAX.search(text)) or is_amount_due(text)


def is_sales_tax(texts: Sequence[str]) -> bool:
    """The word alone, or in a row with a rate: not "Income tax" or "Tax refund"."""
    has_rate = any("%" in text for text in texts)
    taxes = (text for text in texts if len(text) <= LABEL_LENGTH and _TAX.search(text))
    return any(has_rate or not any(map(str.isalpha, _TAX.sub("", text))) for text in taxes)


def is_amount_due(text: str) -> bool:
    return bool(_AMOUNT_DUE.search(text))

"""Labels that announce a total, in many languages, and labels that rule one out."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal

from .patterns import lazy_pattern
from .vocabulary import word_set

# bare: the label says nothing else ("Total", "합계"). closing: "Squad Total", "Career".
# phrase: it may as well name a quantity ("Total assets"). average: an aggregate that is no sum.
Label = Literal["bare", "closing", "phrase", "average"]


_TOTAL = word_set("""
    total totals subtotal subtotals totale totali totales totais totaal totalt subtotale
    subtotaal gesamt insgesamt gesamtsumme zwischensumme summe zusammen summa suma ogółem razem
    łącznie celkem spolu összesen yhteensä ukupno skupaj kokku toplam jumlah tổng итого всего
    всього разом общо σύνολο المجموع الإجمالي مجموع कुल รวม
    rechnungsbetrag rechnungssumme endbetrag nettobetrag bruttobetrag nettosumme bruttosumme
    gesamtanzahl gesamtwert gesamtkosten gesamtpreis totaalprijs sumas soma somatório totaux
    gesamtbetrag gesamtzahl gesamtergebnis endsumme totaalbedrag eindtotaal subtotali totalsumma
    delsumma sammanlagt tilsammen samtals kogusumma kopā viso összes mindösszesen celkom součet
    sveukupno cəmi gjithsej guztira cyfanswm jumla kabuuan subtotales итог усього усяго укупно
    укупна свега вкупно всичко барлығы συνολο σύνολα სულ ընդամենը إجمالي اجمالي الاجمالي جمع סה״כ
    योग जम्मा মোট மொத்தம் รวมทั้งหมด รวมทั้งสิ้น ยอดรวม
    """)
# These may announce a total when they stand alone or first, and are ordinary words elsewhere.
_WHOLE = word_set("""
    sum career overall all combined ensemble somme cumul karriere carrière carrera alle todos
    samlet σ ∑ kaikki tutti todas tous totalité conjunto statewide countywide citywide districtwide
    """)
_QUALIFIERS = word_set("""
    grand sub sous général general geral generale cộng genel ara iš số keseluruhan γενικό общий the
    """)
_WHOLE_LABELS = frozenset(
    {"i alt", "til sammen", "סה כ", "both sexes", "whole country", "the whole country"}
)
_AVERAGE = word_set("""
    average avg mean median durchschnitt mittelwert moyenne promedio média gemiddelde среднее
    durchschnittlich medel genomsnitt gennemsnit keskiarvo średnia průměr átlag ortalama
    平均 平均值 平均値 평균
    """)
_KINDS_OF_AVERAGE = word_set("""
    weighted unweighted simple arithmetic geometric harmonic annual yearly monthly weekly daily
    ponderado ponderada pondérée anual mensual mensal annuelle mensuelle gewichteter gewogen
    sd se sem s d e value values
    """)
_CJK_AVERAGE = lazy_pattern(
    r"(?:加[重權权]|[単單简簡][純纯单單]|[総總总全県市年月]|.{0,3}[間间]|가중|전체)平均|.{0,2}평균"
)
# Among regions, the name of what they make up.
_COUNTRY = lazy_pattern(
    r"nation(?:al|wide)|nacional|nazionale|all-?india|pooled|world|(?:del)?país|bund"
    r"|全[国國県縣市省区區]|[臺台]灣地區|[臺台]閩地區|전국",
    re.IGNORECASE,
)
# "League average" stands for the other rows, as "Batting average" does not.
_GROUPS = word_set("league team squad class group national world eu oecd")
_CJK_BARE = word_set("计 計 계 全体 全體 全部 전체 合計金額")
_CJK_TOTAL = word_set("""
    合计 合計 总计 總計 総計 小计 小計 共计 共計 总数 總數 総数 总额 總額 総額 通算
    数計 額計 总和 總和 累计 累計 합계 합계금액 총계 소계 총합 통산 누계
    """)
# Words that only end in the sign for a sum: accounts, statistics, gauges, relations.
_CJK_NO_SUM = lazy_pattern(
    r"[会會設设統统時时推家生主審审估預预度圧壓量力温溫速流][計计]$|[회설통관기세단시체연업학경한생가중인징]계$"
)
# 组合计提 is a provision.
_CJK_WORD = lazy_pattern(f"(?:{'|'.join(sorted(_CJK_TOTAL))})(?![提画劃])")

# What is left when one row is taken from another. Such a row is a figure in its own right.
_RESULT = lazy_pattern(
    r"\b(?:net (?:\w+ )?(?:income|loss|earnings|profit|assets|worth|change|(?:in|de)crease)"
    r"|profits?|margin|ebit\w*|net \((?:in|de)crease\) \w+"
    r"|(?:operating|comprehensive|pre-?tax|taxable) (?:\(?loss\)? )?(?:income|loss|earnings)"
    r"|(?:income|loss|earnings)\)? (?:\(\w+\) )?(?:before|from|for the|attributable)"
    r"|\w*ergebnis|\w*gewinn|\w*überschuss|résultat|bénéfice|beneficio|lucro)\b"
    r"|利润|利潤|利益|[淨净毛]利|이익",
    re.IGNORECASE,
)
_REMAINDER = lazy_pattern(
    r"\b(?:net|less|minus|balance|g?diff(?:erence)?|x?gd(?:iff)?|change|surplus|deficit|equity|remaining|saldo"
    r"|solde|differenz|netto)\b|[±Δ差]|\+/[-−]|净|淨|减|減|순|차감"
    r"|초과 ?수익|超[過额額](?:収益|收益|報酬)",
    re.IGNORECASE,
)
_DETAIL = lazy_pattern(
    r"\W*(?:(?:of wh(?:ich|om)|o/w|thereof|including|in[ck]l|memo|davon|darunter|dont|y compris"
    r"|di cui|de l[oa]s cuales|d[oa]s quais|waarvan|varav|heraf|hvorav|w tym|z toho"
    r"|в том числе|в т\. ?ч|из них)\b|其中|うち|内数|[그이] ?중)",
    re.IGNORECASE,
)
_RATE = lazy_pattern(
    r"\b(?:per|pro|rate|ratio|average|avg|mean|median|taux|tasa|\w*steuersatz)\b|平均|率|평균|[세비]율",
    re.IGNORECASE,
)
_MENTIONS_AVERAGE = lazy_pattern(rf"\b(?:{'|'.join(sorted(_AVERAGE))}|media)\b|平均|평균|[ø⌀]")
_COMPARISON = lazy_pattern(
    r"\b(?:share|percent(?:age)?|growth|increase|decrease|variance|variation|variación|vs|versus"
    r"|min(?:imum)?|max(?:imum)?|highest|lowest|\w*anteil|veränderung|évolution)\b"
    r"|%|[占佔構构]成?比|增[减減长長]|増減|[同环環]比|前年比|증감|비중|대비",
    re.IGNORECASE,
)
_DEDUCTION = lazy_pattern(
    r"\b(?:less|minus|deduct\w*|discounts?|rebates?|refunds?|returns|deposit|paid|abzüglich|abzgl"
    r"|rabatt|moins|remise|menos|descuento|desconto|sconto)\b|减|減|折扣|値引|割引|차감|할인",
    re.IGNORECASE,
)
_CASH_FLOW = lazy_pattern(r"net cash .{0,60}(?:investing|financing) activities", re.IGNORECASE)
_CONTINGENCIES = lazy_pattern(r"commitments,? (?:and|&) contingen[^:]*$", re.IGNORECASE)
# "Total (N)", "Total (kg)", "Total (n = 120)"
_WITH_MEASURE = lazy_pattern(r"([^(]+)\(\W*[^\W\d]{1,3}[\W\d]*\)\W*")

_WORD = lazy_pattern(r"[^\s\d!-@\[-`{-¿‐-⁞　-〿！-／：-＠]+")
_VOCABULARY = _TOTAL | _WHOLE | _AVERAGE | _CJK_BARE | _CJK_TOTAL | _WHOLE_LABELS
_ALL_WORDS = "\0".join(_VOCABULARY)
_INNER_WORDS = [word for word in _VOCABULARY if _ALL_WORDS.count(word) > 1]
_STEMS = [w for w in _VOCABULARY if not any(o in w and o != w for o in _INNER_WORDS)]
_ASCII = set(filter(str.isascii, "".join(_STEMS)))

# A longer text is a sentence, not a label; one in quotation marks is the name of something.
LABEL_LENGTH = 100


@lru_cache(maxsize=1024)
def label_of(text: str) -> Label | None:
    if len(text) > LABEL_LENGTH or text.startswith(('"', "“", "«", "「")):
        return None
    words = _WORD.findall(text.casefold())
    joined = "".join(words)
    if joined in _CJK_BARE or joined in _CJK_TOTAL or " ".join(words) in _WHOLE_LABELS:
        return "bare"
    if not joined.isascii() and _CJK_WORD.search(joined):
        name = "".join(_WORD.findall(text.replace("（", "(").partition("(")[0]))
        return "closing" if name.endswith(("计", "計", "계", "通算")) else "phrase"
    if not joined.isascii() and joined.endswith(("计", "計", "계")):
        return None if _CJK_NO_SUM.search(joined) else "phrase"
    words = [word for word in words if word not in _QUALIFIERS]
    if not words:
        return None
    if all(word in _TOTAL or word in _WHOLE for word in words):
        return "closing" if _TOTAL.isdisjoint(words) else "bare"
    if (measured := _WITH_MEASURE.fullmatch(text)) and label_of(measured[1]) == "bare":
        return "bare"
    if words[-1] in _AVERAGE and (len(words) == 1 or words[0] in _WHOLE | _TOTAL | _GROUPS):
        return "average"
    if _is_average(text):
        return "average"
    if words[-1] in _TOTAL and "," not in text:
        return "closing"
    is_whole = words[0] in _WHOLE and not words[1].startswith("other")
    return "phrase" if is_whole or not _TOTAL.isdisjoint(words) else None


def _is_average(text: str) -> bool:
    """ "Weighted mean ± SD" or "Average (easy)", but not "Average depth"."""
    words = _WORD.findall(text.casefold().partition("(")[0])
    rest = [word for word in words if word not in _KINDS_OF_AVERAGE and word not in _QUALIFIERS]
    return len(rest) == 1 and (rest[0] in _AVERAGE or bool(_CJK_AVERAGE.fullmatch(rest[0])))


def labels_in(texts: Sequence[str]) -> dict[int, Label]:
    """By place in a column. A few searches of the whole column rule out nearly every text."""
    distinct = "\0".join(set(texts)).casefold()
    letters = set(filter(distinct.__contains__, _ASCII) if distinct.isascii() else distinct)
    if not (stems := [stem for stem in filter(letters.issuperset, _STEMS) if stem in distinct]):
        return {}
    column = "\0".join(texts).casefold()
    starts = sorted(
        found.start()
        for word in _VOCABULARY
        if any(stem in word for stem in stems) and word in column
        for found in _whole_word(word).finditer(column)
    )
    places = accumulate(column.count("\0", *between) for between in pairwise([0, *starts]))
    return {at: label for at in places if at < len(texts) and (label := label_of(texts[at]))}


def _whole_word(word: str) -> re.Pattern[str]:
    # The word comes first, and what precedes it is checked after: that is searched fastest.
    return re.compile(f"{word}(?<![a-z]{word})(?![a-z])" if word.isascii() else word)


def states_total(text: str) -> bool:
    """The word and its figure in one text, as in "Subtotal $112.00"."""
    return text[-1:].isdigit() and label_of(text) == "bare"


def is_result(text: str) -> bool:
    """A profit or a loss: data, even where signed figures above happen to add up to it."""
    return bool(_RESULT.search(text))


def is_ratio(name: str) -> bool:
    return name.casefold().startswith(
        ("percentage of ", "percent of ", "% of ", "as a percent", "as a %")
    )


def is_remainder(text: str) -> bool:
    """Revenue equals cost plus margin, but is not their total."""
    return bool(_REMAINDER.search(text)) or is_result(text)


def is_rate(name: str) -> bool:
    return bool(_RATE.search(name))


def mentions_average(name: str) -> bool:
    """Such a row may stand for the others ("Average per pond") or be one ("Average depth")."""
    return bool(_MENTIONS_AVERAGE.search(name.casefold()))


def is_derived(name: str) -> bool:
    """A change, a share or a rate: worked out from other rows, yet neither their sum nor mean."""
    return is_remainder(name) or is_rate(name) or bool(_COMPARISON.search(name))


def is_deduction(name: str) -> bool:
    """Its figure may be printed without a sign, and yet be taken off."""
    return bool(_DEDUCTION.search(name))


def is_cash_flow(name: str) -> bool:
    """The sum of a section of a cash flow statement, though it has no word for total."""
    return bool(_CASH_FLOW.match(name))


def names_country(name: str, heading: str) -> bool:
    """ "National" or "All India": the whole of the regions beside it, if its figures agree."""
    words = [word for word in name.casefold().split() if word not in _TOTAL]
    if words == ["india"]:
        return "state" in heading.casefold()
    return bool(_COUNTRY.fullmatch("".join(words)))


def has_no_amount(name: str) -> bool:
    """Balance sheets must show this item, though it has none."""
    return bool(_CONTINGENCIES.match(name))


def is_detail(text: str) -> bool:
    """An "of which" row, whose figures are already counted in the row above."""
    return bool(_DETAIL.match(text))

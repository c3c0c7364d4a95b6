import pytest

from headrow.model import Markup
from headrow.understand import understand_if_data
from tests.understand.sketch import sketch, table_of

BERTHS = "header: #Berth | #Boats\nEast | 14\nWest | 9"
WORDS = "Home | Tides\nMoorings | Contact\nNews | Shop"
LONG = "Members shall keep their moorings in good repair and pay the dues on time."
DAYS = "\n".join(" | ".join(str(day) for day in range(n, n + 7)) for n in range(1, 29, 7))


def reason(text, **markup):
    layout = table_of(text, markup=Markup(**markup)).layout
    return layout and layout.key


@pytest.mark.parametrize(
    ("text", "markup", "key"),
    [
        ("header: #Berth | #Boats", {}, "layoutEmpty"),
        (BERTHS, {"classes": ("navbox",)}, "layoutNavigation"),
        (WORDS, {"in_navigation": True}, "layoutNavigation"),
        (WORDS, {"role": "presentation"}, "layoutPresentation"),
        (WORDS, {"kind": "css"}, "layoutPresentation"),
        (WORDS, {"holds_tables": True}, "layoutFrame"),
        ("Name: |\nTown: |\nSend | Cancel", {"form_fields": 2}, "layoutForm"),
        ("Large filer | ☒\nSmall filer | ☐", {}, "layoutForm"),
        ("header: #Previous | #Next\n« 2001 | 2003 »", {}, "layoutNavigation"),
        ("Report | F-3\nBalance sheet | F-5\nNotes | F-9", {}, "layoutContents"),
        ("Home | Tides | Shop", {}, "layoutOneLine"),
        ("• | Pay the dues\n• | Keep the peace", {}, "layoutList"),
        (f"1. | {LONG}\n2. | {LONG}", {}, "layoutList"),
        ("header: | Page\nPreface | 1\nTides | 4\nIndex | 30", {}, "layoutContents"),
        ("/s/ A. Example | /s/ B. Example\nChair | Clerk", {}, "layoutSignatures"),
        (f"header: #M | #T | #W | #T | #F | #S | #S\n{DAYS}", {}, "layoutCalendar"),
    ],
)
def test_layout_is_named_with_its_reason(text, markup, key):
    assert reason(text, **markup) == key
    assert understand_if_data(sketch(text, markup=Markup(**markup))[0]) is None


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        (BERTHS, {}),
        (BERTHS, {"role": "presentation"}),
        (BERTHS, {"in_navigation": True}),
        (BERTHS, {"form_fields": 2}),
        (BERTHS, {"holds_tables": True}),
        ("header: #Berth\nEast\nWest\nOuter", {}),
        ("1. | Otters\n2. | Badgers\n3. | Stoats", {}),
        ("#Coach | A. Example\n#Ground | Mill Lane", {"holds_tables": True}),
        ("2023 | 25,000\n2024 | 81,000", {}),
    ],
)
def test_data_is_offered(text, markup):
    assert reason(text, **markup) is None
    assert understand_if_data(sketch(text, markup=Markup(**markup))[0]).layout is None


def test_a_table_in_view_is_likelier_than_a_bigger_one_out_of_view():
    in_view = table_of(BERTHS, markup=Markup(on_screen=0.3))
    bigger = table_of(BERTHS + "\nOuter | 4" * 10)
    hidden = table_of(BERTHS + "\nOuter | 4" * 500, markup=Markup(hidden=True))
    assert in_view.interest > bigger.interest > hidden.interest

import cssselect2
import html5lib
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from headrow.read.html import read_html
from headrow.read.html.parser import Source, parse
from headrow.read.html.sheets import match_rules
from tests.work import grows_in_proportion

ATTRIBUTES = st.sampled_from(["", "class=x", "class='x y'", "id=k", "data-v=1", "data-v=1-2"])
TREES = st.recursive(
    st.sampled_from(["", "text"]),
    lambda inner: st.lists(
        st.builds("<{0} {1}>{2}</{0}>".format, st.sampled_from(["div", "span"]), ATTRIBUTES, inner),
        max_size=5,
    ).map("".join),
    max_leaves=25,
)
WRITTEN_TESTS = """
.x .y #k [data-v] [data-v="1"] [data-v|="1"] [data-v$="2"] [class~=y] :empty :first-child
:last-child :only-child :first-of-type :last-of-type :only-of-type :nth-child(2) :nth-child(odd)
:nth-child(-n+2) :nth-child(3n-1) :nth-child(-2n+9) :nth-last-child(2) :nth-of-type(2)
:nth-last-of-type(even) :not(.x) :not(.y,:first-child) :is(.y,#k) :has(.x) :has(>.y) :has(+.x)
:has(~span)
"""
TESTS = WRITTEN_TESTS.split()
COMPOUNDS = st.builds(
    lambda name, tests: name + "".join(tests),
    st.sampled_from(["*", "div", "span"]),
    st.lists(st.sampled_from(TESTS), max_size=2),
)
SELECTORS = st.recursive(
    COMPOUNDS, lambda left: st.builds("{}{}{}".format, left, st.sampled_from(" >+~"), COMPOUNDS)
)


@settings(max_examples=150)
@given(st.lists(TREES, min_size=3, max_size=3).map("".join), st.lists(SELECTORS, min_size=5))
@example("<div class=x></div>" + "<span></span>" * 600, [".x~span", "span:nth-of-type(550)"])
def test_matching_all_at_once_agrees_with_asking_each_element(body, selectors):
    rules = "".join(f"{selector} {{ top: {n}px }}" for n, selector in enumerate(selectors))
    html = f"<style>{rules}</style><body>{body}"
    plain = cssselect2.Matcher()
    for n, selector in enumerate(selectors):
        plain.add_selector(*cssselect2.compile_selector_list(selector), f"{n}px")
    elements = cssselect2.ElementWrapper.from_html_root(html5lib.parse(html)).iter_subtree()
    document = parse(Source(html))
    matches = match_rules(document)
    for tag, element in zip(document.tags, elements, strict=True):
        ours = [rule.block.normal[0][1] for rule in matches[tag].rules()] if tag in matches else []
        assert ours == [value for *_, value in plain.match(element)]


HIDDEN = [
    ":root { --d: none } i { display: var(--d) }",
    "td { --a: 0; --b: var(--a) } i { --a: 1; opacity: var(--b) }",
    "i { display: var(--none, var(--nor, none)) }",
    "i { --d: var(--d); display: var(--d, none) }",
    "tr { --o: 0 } i { color: rgb(0 0 0 / var(--o)) }",
    "td { --f: 0/0 a } i { font: var(--f) }",
    "table { container-type: inline-size } @container (min-width: 600px) { i { display: none } }",
    "div { container: a / size; width: 25% } i { @container a (width < 400px) { display: none } }",
    "@layer a { #i { display: inline } } i { display: none }",
    "@layer b, a; @layer a { i { display: none } } @layer b { i { display: inline } }",
    "@layer a { i { display: none !important } } i { display: inline !important }",
    "@scope (table) { i { display: none } }",
    "div:has(> table td > i) i { display: none }",
    "td { & :is(& i, b), & > i:not(&) { display: none } }",
    "i:nth-child(1 of i, b) { display: none }",
]
SHOWN = [
    "i { display: none } #i { display: var(--unknown) }",
    ":root { --d: none } td { --d: inline } i { display: var(--d) }",
    "table { container-type: inline-size } @container (max-width: 600px) { i { display: none } }",
    "@container (min-width: 1px) { i { display: none } }",
    "@scope (table) to (td) { i { display: none } }",
    "td:has(> table i) i, i:not(:defined) { display: none }",
    "".join(f"i {{ --v{n + 1}: var(--v{n}, a) var(--v{n}, a) }}" for n in range(60))
    + "i { top: var(--v60) }",
]


@pytest.mark.parametrize("sheet", HIDDEN + SHOWN, ids=lambda sheet: sheet[:70])
def test_a_digit_is_hidden_as_in_a_browser(sheet):
    (fragment,) = read_html(f"<style>{sheet}</style><div><table><td><i id=i>9</i>42", "")
    assert fragment.grid.rows[0].texts == ("42" if sheet in HIDDEN else "942",)


@pytest.mark.parametrize(
    "rule",
    [
        "tr:nth-child(@) td",
        "tbody > tr:nth-of-type(@) > td:not(.x)",
        "table .r@ td",
        "[data-n='@'] + tr td",
        "tr:has(#c@) td",
        "table:has(.r1) td",
        ".r1 ~ tr td:last-of-type",
    ],
)
def test_work_grows_with_the_rows_and_their_rules(rule):
    def page(count):
        rules = dict.fromkeys(rule.replace("@", str(n)) for n in range(count))
        rows = "".join(f"<tr class=r{n} data-n={n}><td id=c{n}>a<td>1" for n in range(count))
        return f"<style>{'{ top: 0 }'.join(rules)} {{ top: 0 }}</style><table>{rows}"

    assert grows_in_proportion(lambda html: read_html(html, ""), page, 80)

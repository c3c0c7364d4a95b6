import pytest

from tests.read.list_samples import LAMPS, LISTS
from tests.read.samples import page

WORDS = {"prompt": "Pick", "keys": "", "cancel": "Cancel", "table": "{0}", "list": "{0}"}
SHOP = page("""<table><tr><td><a href=/away>Open</a><td>9</table>
<div><h2>Teas</h2>
<div class=tea><h3>Assam</h3><p class=tag>New</p><p class=price><b>$</b><b>4</b></p></div>
<div class=tea><h3>Sencha</h3><p class=price><b>$</b><b>6</b></p></div>
<div class=tea><h3>Oolong</h3><p class=price><b>$</b><b>7</b></p></div></div>""")
TEAS = [["Assam", "New", "$4"], ["Sencha", "", "$6"], ["Oolong", "", "$7"]]
OPEN_SHADOWS = """() => {
    const attach = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function () { return attach.call(this, { mode: "open" }); };
}"""


@pytest.fixture
def start_picking(visit):
    def start(html):
        tab = visit(html)
        tab.evaluate(OPEN_SHADOWS)
        tab.evaluate("(words) => { window.picked = headrow.pick(words) }", WORDS)
        tab.wait_for_selector(":popover-open")
        return tab

    return start


@pytest.fixture
def picking(start_picking):
    return start_picking(SHOP)


def shown(tab):
    """How many frames the overlay draws, and the count on its tag."""
    return tab.evaluate("""() => {
        const [frames, tag] = document.querySelector(":popover-open").shadowRoot.children;
        return [frames.childElementCount, tag.textContent];
    }""")


def picked_texts(captured):
    keys = [fragment.key for fragment in captured.fragments]
    return captured.texts[keys.index(captured.answer["picked"])]


def test_a_click_picks_the_table_and_does_not_reach_the_page(picking, capture):
    address = picking.url
    picking.get_by_text("Open").click()
    assert picking.evaluate("picked") is True
    assert picked_texts(capture(picking)) == [["Open", "9"]]
    assert capture(picking).answer["picked"] is None
    assert picking.url == address


def test_repeated_rows_become_a_table_with_their_fields_lined_up(picking, capture):
    picking.get_by_text("Sencha").click()
    assert picked_texts(capture(picking)) == TEAS


@pytest.mark.parametrize(
    ("sample", "text"),
    [
        ("cards with pictures and buttons", "Buoy lamp"),
        ("a featured card", "Buoy lamp"),
        ("labelled cards, one with a label less", "Fell"),
        ("a header outside the body", "Custom House"),
        ("placed cells", "Custom House"),
        ("a definition list", "Steel"),
    ],
)
def test_a_click_picks_the_whole_list(start_picking, capture, sample, text):
    body, (wanted,) = LISTS[sample]
    tab = start_picking(page(body))
    tab.get_by_text(text).click()
    assert picked_texts(capture(tab)) == wanted


def test_the_items_are_framed_and_counted_and_can_be_narrowed_and_widened(start_picking, capture):
    tab = start_picking(page("<style>h3, p { margin: 0 }</style>" + LISTS["cards in rows"][0]))
    tab.get_by_text("Buoy lamp").hover()
    seen = [shown(tab)]
    for key in "-+-":
        tab.keyboard.press(key)
        seen.append(shown(tab))
    assert seen == [[6, "6"], [2, "2"], [6, "6"], [2, "2"]]
    tab.get_by_text("Anchor lamp").click()
    assert picked_texts(capture(tab)) == LAMPS[:2]


def test_the_keyboard_moves_and_picks(picking, capture):
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        picking.keyboard.press(key)
    assert picked_texts(capture(picking)) == TEAS


def test_escape_gives_up_and_leaves_nothing_behind(picking):
    picking.keyboard.press("Escape")
    assert picking.evaluate("picked") is False
    assert picking.evaluate("document.documentElement.lastElementChild.localName") == "body"


def test_highlight_outlines_a_table_until_it_is_cleared(visit, capture):
    tab = visit(SHOP)
    key = capture(tab).fragments[0].key
    outline = """(keys) => {
        headrow.highlight(keys);
        return getComputedStyle(document.querySelector("table")).outlineStyle;
    }"""
    assert [tab.evaluate(outline, keys) for keys in ([key], [])] == ["solid", "none"]

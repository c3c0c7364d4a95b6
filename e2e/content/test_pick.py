import pytest

from tests.read.samples import page

WORDS = {"prompt": "Pick", "keys": "", "cancel": "Cancel", "table": "{0}", "list": "{0}"}
SHOP = page("""<table><tr><td><a href=/away>Open</a><td>9</table>
<div><h2>Teas</h2>
<div class=tea><h3>Assam</h3><p class=tag>New</p><p class=price><b>$</b><b>4</b></p></div>
<div class=tea><h3>Sencha</h3><p class=price><b>$</b><b>6</b></p></div>
<div class=tea><h3>Oolong</h3><p class=price><b>$</b><b>7</b></p></div></div>""")
TEAS = [["Assam", "New", "$4"], ["Sencha", "", "$6"], ["Oolong", "", "$7"]]


@pytest.fixture
def picking(visit):
    tab = visit(SHOP)
    tab.evaluate("(words) => { window.picked = headrow.pick(words) }", WORDS)
    tab.wait_for_selector(":popover-open")
    return tab


def test_a_click_picks_the_table_and_does_not_reach_the_page(picking, capture):
    address = picking.url
    picking.get_by_text("Open").click()
    assert picking.evaluate("picked") is True
    assert [capture(picking).answer["picked"] for _ in range(2)] == ["0", None]
    assert picking.url == address


def test_repeated_rows_become_a_table_with_their_fields_lined_up(picking, capture):
    picking.get_by_text("Sencha").click()
    captured = capture(picking)
    assert (captured.answer["picked"], captured.texts[1]) == ("1", TEAS)


def test_the_keyboard_moves_and_picks(picking, capture):
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        picking.keyboard.press(key)
    assert capture(picking).texts[1] == TEAS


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

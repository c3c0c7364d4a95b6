"""The keys that open the popup."""

from e2e.engine.samples import HARVEST, HARVEST_ROWS, rows_of


def test_the_shortcut_opens_the_popup_and_lets_it_read_the_page_in_firefox(firefox, site):
    """Alt+Shift+H would follow the link, as on Wikipedia, where it leads to the page's history."""
    firefox.open(site.add(f"{HARVEST}<a href='#history' accesskey=h>History</a>"))
    firefox.marionette.find_element("tag name", "table").click()

    firefox.press_shortcut()

    assert rows_of(firefox.export()) == HARVEST_ROWS


def test_chromium_assigns_the_shortcut(chromium):
    """It leaves out one that it has a use for. Keys sent by a test reach only the page."""
    options = chromium.open_own("options/index.html")

    (command,) = options.evaluate("chrome.commands.getAll()")

    assert command["name"] == "_execute_action"
    assert command["shortcut"]

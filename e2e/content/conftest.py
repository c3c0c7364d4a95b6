import json
from functools import reduce

import pytest

from headrow.read.snapshot import read_snapshot, with_chunk
from tools.demo import EXTENSION

_CAPTURE = """async (run) => {
  const first = await run("capture");
  const chunks = [first.json];
  for (let chunk = first; chunk.more; chunks.push(chunk.json)) {
    chunk = await run("nextChunk", first.id);
  }
  return { ...first, chunks };
}"""
_IN_PAGE = f"({_CAPTURE})((name, ...args) => headrow[name](...args))"
_FROM_POPUP = f"""({_CAPTURE})(async (name, ...args) => {{
  const [tab] = await chrome.tabs.query({{ active: true, currentWindow: true }});
  const target = {{ tabId: tab.id }};
  await chrome.scripting.executeScript({{ target, files: ["content/index.js"] }});
  const func = (name, args) => headrow[name](...args);
  return (await chrome.scripting.executeScript({{ target, func, args: [name, args] }}))[0].result;
}})"""


class Captured:
    def __init__(self, answer):
        self.answer = answer
        snapshot = reduce(with_chunk, map(json.loads, answer["chunks"]), None)
        self.fragments = read_snapshot(snapshot)
        self.grids = [fragment.grid for fragment in self.fragments]
        self.texts = [[list(row.texts) for row in grid.rows] for grid in self.grids]


@pytest.fixture
def visit(chromium, site):
    """Opens a page with the built content script in the page's own world, which is quick."""

    def visit(html):
        page = chromium.open(site.add(html))
        page.evaluate((EXTENSION / "content/index.js").read_text(encoding="utf-8"))
        return page

    return visit


@pytest.fixture
def capture():
    return lambda page: Captured(page.evaluate(_IN_PAGE))


@pytest.fixture
def capture_as_extension(chromium):
    """Through the toolbar button and the extension's isolated world."""
    return lambda page: Captured(chromium.popup(page).evaluate(_FROM_POPUP))

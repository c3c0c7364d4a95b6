"""Nothing leaves the machine, and nothing comes in from a page."""

import json

from e2e.engine.samples import HARVEST, HARVEST_ROWS, parts_pdf, rows_of

# Run where the content script runs, which is the most that a page's process could ever reach.
GIVE_ORDERS = """async () => {
  const [tab] = await chrome.tabs.query({ active: true });
  const [{ result }] = await chrome.scripting.executeScript({
    target: { tabId: tab.id },
    func: async () => {
      const order = { name: "download", url: "data:text/plain,x", fileName: "planted.txt" };
      const download = await chrome.runtime.sendMessage(order);
      const engine = await new Promise((resolve) => {
        const port = chrome.runtime.connect({ name: "engine" });
        port.onMessage.addListener(() => resolve("answered"));
        port.onDisconnect.addListener(() => resolve("refused"));
        port.postMessage({ id: 1, patience: 60000, name: "checkSchema", payload: { schema: "" } });
      });
      return { download: download ?? "refused", engine };
    },
  });
  return result;
}"""


def test_the_open_pdf_is_the_only_request(launch_chromium, site, tmp_path):
    log = tmp_path / "network.json"
    chromium = launch_chromium(switches=[f"--log-net-log={log}"])
    bait = f"<img src='{site.url('picture.png')}' alt=Fig><a href='{site.url('link')}'>Fig</a>"
    page = chromium.open(site.add(HARVEST.replace("Plum", bait)))
    chromium.export(chromium.popup(page))
    pdf = site.add(parts_pdf(), "parts.pdf")
    page.goto(pdf)
    chromium.export(chromium.popup(page))
    chromium.open_own("options/index.html")
    chromium.close()

    requests = [event.get("params", {}) for event in json.loads(log.read_text())["events"]]
    assert {one["url"] for one in requests if one.get("initiator") == chromium.origin} == {pdf}


def test_a_page_cannot_send_commands(chromium, open_popup):
    page, popup = open_popup(HARVEST)
    workbook = chromium.export(popup)

    assert page.evaluate("[window.chrome?.runtime, window.headrow]") == [None, None]
    assert page.evaluate(
        "(url) => fetch(url).then(() => false, () => true)", f"{chromium.origin}/popup/tab.html"
    )
    assert popup.evaluate(GIVE_ORDERS) == {"download": "refused", "engine": "refused"}
    assert chromium.downloads.files() == {workbook}
    assert rows_of(chromium.export(popup)) == HARVEST_ROWS

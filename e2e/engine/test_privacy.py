"""Nothing leaves the machine, and nothing comes in from a page."""

import io
import json

from e2e.engine.samples import HARVEST, HARVEST_ROWS, parts_pdf, parts_rows, rows_of
from tools.demo import EXTENSION, extension_id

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


def test_a_private_window_has_its_own_engine_and_cookies(launch_chromium, site):
    def for_private_eyes(request):
        return parts_pdf() if request.headers.get("Cookie") == "window=private" else "Sign in"

    allowed = {"extensions": {"settings": {extension_id(EXTENSION): {"incognito": True}}}}
    chromium = launch_chromium(preferences=allowed)
    normal = chromium.open_own("options/index.html")
    with chromium.context.expect_page() as opened:
        normal.evaluate("chrome.windows.create({ incognito: true })")
    page = opened.value
    page.goto(site.add("<script>document.cookie = 'window=private; path=/'</script>"))
    page.goto(site.add(for_private_eyes, "parts.pdf"))
    # A private window asks where to save, and nobody is here to answer.
    saving = {"behavior": "allow", "downloadPath": str(chromium.downloads.folder)}
    page.context.new_cdp_session(page).send("Page.setDownloadBehavior", saving)

    workbook = chromium.export(chromium.popup(page))

    assert rows_of(io.BytesIO(workbook.read_bytes())) == parts_rows()
    assert not normal.evaluate("chrome.offscreen.hasDocument()")
    assert normal.evaluate("chrome.downloads.search({})") == []

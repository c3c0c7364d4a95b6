"""Whatever breaks, the user gets a clear message or a quiet recovery, and keeps the correction."""

import pytest
from playwright.sync_api import expect

from e2e.engine.samples import (
    CORRECTED_ROWS,
    HARVEST,
    HARVEST_ROWS,
    make_apple_the_header,
    open_file,
    parts_pdf,
    parts_rows,
    rows_of,
)
from e2e.harness.waiting import wait_for

HOST = "engine/offscreen.html"
SERVICE_WORKER = "background/chrome.js"
IMAGE = "caches.open('engine').then(async (cache) => [cache, ...await cache.keys()])"

# Waits of a minute or more end after two seconds, until `hurry` is switched off.
HURRY = """{
  const wait = (globalThis.realSetTimeout ??= setTimeout);
  globalThis.hurry = true;
  globalThis.setTimeout = (run, ms) => wait(run, hurry && ms >= 60_000 ? 2_000 : ms);
}"""

# In pages of 64 KiB: room for the engine and a small table, but not for a large one.
LITTLE_MEMORY = "--js-flags=--wasm-max-mem-pages=1200"


def on_next_request(chromium, script):
    """Runs a script in place of handing the next request to the worker, which is `this`."""
    chromium.evaluate_in(
        HOST,
        f"""{{
          const {{ prototype }} = Worker;
          const post = prototype.postMessage;
          prototype.postMessage = function (request) {{
            // The popup asks for these in its own time, so they are not the user's next step.
            if (request.name === "checks") return post.call(this, request);
            prototype.postMessage = post;
            {script}
          }};
        }}""",
    )


def crash_on_next_request(chromium):
    on_next_request(chromium, "this.postMessage(null)")


@pytest.fixture
def corrected(chromium, open_popup):
    page, popup = open_popup(HARVEST)
    make_apple_the_header(popup)
    return page, popup


def click_export(popup):
    popup.get_by_role("button", name="Export Excel", exact=True).click()


def test_a_correction_outlasts_the_popup(chromium, corrected):
    page, popup = corrected
    popup.evaluate("chrome.storage.local.clear()")  # so that it is not the remembered one

    assert rows_of(chromium.export(chromium.popup(page))) == CORRECTED_ROWS


def test_the_worker_crashes(chromium, corrected):
    _, popup = corrected
    crash_on_next_request(chromium)

    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_the_engines_page_is_lost(chromium, corrected):
    _, popup = corrected
    popup.evaluate("chrome.offscreen.closeDocument()")

    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_a_later_start_takes_up_the_image_and_can_load_pdfium(chromium, corrected):
    _, popup = corrected
    wait_for(lambda: popup.evaluate(f"{IMAGE}.then((kept) => kept.length === 2)"), "the image")
    # A start that made a new image would drop this entry.
    popup.evaluate(f"{IMAGE}.then(([cache]) => cache.put('https://x.invalid', new Response()))")
    popup.evaluate("chrome.offscreen.closeDocument()")
    view = chromium.open_own("popup/tab.html")

    open_file(view, "parts.pdf", parts_pdf())

    assert rows_of(chromium.export(view)) == parts_rows()
    assert view.evaluate(f"{IMAGE}.then(([cache]) => cache.delete('https://x.invalid'))")


def test_the_engines_image_of_itself_is_unusable(chromium, corrected):
    page, popup = corrected
    wait_for(lambda: popup.evaluate(f"{IMAGE}.then((kept) => kept.length === 2)"), "the image")
    popup.evaluate(f"{IMAGE}.then(([cache, key]) => cache.put(key, new Response('no image')))")
    popup.evaluate("chrome.offscreen.closeDocument()")

    assert rows_of(chromium.export(chromium.popup(page))) == CORRECTED_ROWS


def test_the_worker_hangs(chromium, corrected):
    _, popup = corrected
    on_next_request(chromium, "")
    chromium.evaluate_in(HOST, HURRY)

    click_export(popup)

    expect(popup.get_by_role("status")).to_contain_text("stopped answering")
    chromium.evaluate_in(HOST, "hurry = false")
    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_the_worker_runs_out_of_memory(launch_chromium, site, tmp_path):
    chromium = launch_chromium(switches=[LITTLE_MEMORY])
    page = chromium.open(site.add(HARVEST))
    make_apple_the_header(chromium.popup(page))

    huge = tmp_path / "huge.html"
    huge.write_bytes(b"<p>" + b"a" * 40_000_000)
    view = chromium.open_own("popup/tab.html")

    view.locator("input[type=file]").first.set_input_files(huge)

    expect(view.get_by_text("ran out of memory")).to_be_visible()
    assert rows_of(chromium.export(chromium.popup(page))) == CORRECTED_ROWS


def test_the_engine_cannot_start_until_the_user_tries_again(chromium, corrected):
    page, _ = corrected
    crash_on_next_request(chromium)
    chromium.evaluate_in(
        HOST,
        """globalThis.RealWorker = Worker;
        Worker = function () { return new RealWorker("/missing.js"); }""",
    )
    try:
        popup = chromium.popup(page)
        expect(popup.get_by_role("status")).to_contain_text("engine stopped")
    finally:
        chromium.evaluate_in(HOST, "Worker = RealWorker")

    popup.get_by_role("button", name="Try again").click()

    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_the_engine_shuts_down_when_idle_and_wakes_for_the_open_view(chromium, corrected):
    _, popup = corrected
    chromium.export(popup)
    chromium.evaluate_in(HOST, HURRY)
    chromium.export(popup, "Export CSV")

    wait_for(lambda: not chromium.targets(HOST), "the engine to shut down")

    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_the_service_worker_is_stopped_during_a_download(chromium, corrected):
    _, popup = corrected
    # It starts the download and then hears nothing more, as if a save dialog were open.
    chromium.evaluate_in(
        SERVICE_WORKER,
        """{
          const start = chrome.downloads.download;
          chrome.downloads.download = (options) => new Promise(() => start(options));
        }""",
    )
    workbook = chromium.export(popup)

    chromium.stop_service_worker()

    expect(popup.get_by_role("status")).to_contain_text("Saved")
    assert chromium.downloads.files() == {workbook}
    assert rows_of(workbook) == CORRECTED_ROWS


@pytest.mark.parametrize("leave", ["navigate", "close"])
def test_the_tab_leaves_while_it_is_read(chromium, corrected, site, leave):
    page, popup = corrected
    tab = popup.evaluate("chrome.tabs.query({ active: true }).then(([tab]) => tab.id)")
    # The capture never ends by itself, so the tab is sure to leave in the middle of it.
    popup.evaluate(
        """(tabId) => chrome.scripting.executeScript({ target: { tabId }, func: () => {
            headrow.capture = () => new Promise(() => { document.title = "Being read"; });
        } })""",
        tab,
    )
    view = chromium.open_own(f"popup/tab.html?tab={tab}")
    expect(page).to_have_title("Being read")

    page.goto(site.add("Elsewhere", host="localhost")) if leave == "navigate" else page.close()

    expect(view.get_by_text("closed or changed while it was being read")).to_be_visible()


def test_a_table_that_was_read_can_be_exported_after_its_tab_closed(chromium, corrected):
    page, popup = corrected
    tab = popup.evaluate("chrome.tabs.query({ active: true }).then(([tab]) => tab.id)")
    view = chromium.open_own(f"popup/tab.html?tab={tab}")
    expect(view.get_by_text("Plum").first).to_be_visible()

    page.close()
    view.evaluate("chrome.offscreen.closeDocument()")

    assert rows_of(chromium.export(view)) == CORRECTED_ROWS


def test_two_windows_work_at_once(chromium):
    views = [chromium.open_own("popup/tab.html"), chromium.open_window("popup/tab.html")]
    views[0].evaluate("chrome.offscreen.closeDocument().catch(() => {})")  # both must start it
    for view, name in zip(views, ("first.html", "second.html"), strict=True):
        open_file(view, name, HARVEST.encode())

    make_apple_the_header(views[0])

    assert rows_of(chromium.export(views[1])) == HARVEST_ROWS
    views[1].close()
    assert rows_of(chromium.export(views[0])) == CORRECTED_ROWS


def test_a_download_fails(chromium, corrected):
    _, popup = corrected
    # The browser finds nothing at the address, and interrupts the download that it has begun.
    chromium.evaluate_in(
        HOST,
        """{
          const create = URL.createObjectURL;
          URL.createObjectURL = (blob) => {
            URL.createObjectURL = create;
            return create(blob) + "0";
          };
        }""",
    )

    click_export(popup)

    expect(popup.get_by_role("status")).to_contain_text("could not save Harvest")
    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_an_export_fails_after_the_popup_has_closed(chromium, corrected):
    page, popup = corrected
    on_next_request(chromium, "globalThis.crash = () => this.postMessage(null)")
    click_export(popup)
    wait_for(lambda: chromium.evaluate_in(HOST, "'crash' in globalThis"), "the export to begin")
    chromium.close_popup()

    chromium.evaluate_in(HOST, "crash(); delete globalThis.crash")

    wait_for(
        lambda: chromium.evaluate_in(SERVICE_WORKER, "chrome.action.getBadgeText({})"), "a badge"
    )
    popup = chromium.popup(page)
    expect(popup.get_by_text("Your last export was not saved")).to_be_visible()
    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS
    assert not popup.evaluate("chrome.action.getBadgeText({})")


def test_a_download_is_declined(chromium, corrected):
    _, popup = corrected
    chromium.cdp.send("Browser.setDownloadBehavior", {"behavior": "deny"})
    try:
        click_export(popup)
        expect(popup.get_by_role("status")).to_contain_text("cancelled")
    finally:
        chromium.cdp.send("Browser.setDownloadBehavior", {"behavior": "default"})

    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS


def test_storage_is_full(chromium, open_popup):
    _, popup = open_popup(HARVEST)
    expect(popup.get_by_text("Plum").first).to_be_visible()
    popup.evaluate(
        """async () => {
          for (const area of [chrome.storage.local, chrome.storage.session]) {
            const room = area.QUOTA_BYTES - await area.getBytesInUse();
            await area.set({ filler: "x".repeat(room - 200) });
            for (let n = 0; n < 100; n++) await area.set({ [n]: 0 }).catch(() => {});
          }
        }"""
    )

    popup.get_by_role("button", name="Use row 2 as header").click()

    expect(popup.get_by_role("status")).to_contain_text("could not be remembered")
    assert rows_of(chromium.export(popup)) == CORRECTED_ROWS

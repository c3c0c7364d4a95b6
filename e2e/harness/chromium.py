"""Chromium with the extension as it ships, driven as a user would: through its toolbar button."""

import json
import subprocess
from contextlib import suppress
from itertools import count

from playwright.sync_api import Error

from tools.demo import EXTENSION, extension_id, find_chromium
from tools.extension import manifest_for

from .waiting import TIMEOUT_SECONDS, Downloads, wait_for

_POPUP = manifest_for("chrome")["action"]["default_popup"]

_SWITCHES = (
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--password-store=basic",
    "--use-mock-keychain",
    "--window-size=1280,900",
    "--screen-info={1600x1200}",
    "--remote-debugging-port=0",
    "--enable-unsafe-extension-debugging",
    # Nothing but loopback can be reached, whatever a page refers to.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


class Chromium:
    def __init__(self, playwright, folder, *, switches=(), preferences=None, environment=None):
        program = find_chromium()
        assert program, "The browser tests need Chromium: install it, or name it in CHROMIUM."
        self.id = extension_id(EXTENSION)
        self.origin = f"chrome-extension://{self.id}"
        self.downloads = Downloads(folder / "downloads")
        self._playwright = playwright
        self._popup_connections = []
        self._command_ids = count(1)

        profile = folder / "profile"
        (profile / "Default").mkdir(parents=True)
        saving = {"download": {"default_directory": str(self.downloads.folder)}}
        (profile / "Default" / "Preferences").write_text(json.dumps(saving | (preferences or {})))
        own = [f"--user-data-dir={profile}", f"--load-extension={EXTENSION}", *switches]
        self.process = subprocess.Popen(
            [program, *_SWITCHES, *own, "about:blank"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        port_file = profile / "DevToolsActivePort"
        port = wait_for(lambda: port_file.exists() and port_file.read_text().split(), "Chromium")[0]
        self._address = f"http://127.0.0.1:{port}"
        self._browser = self._connect()
        self.context = self._browser.contexts[0]
        self.cdp = self._browser.new_browser_cdp_session()
        self.target("background/chrome.js")
        self._first_page = self.context.pages[0]

    def open(self, url):
        """A new tab, in front."""
        page = self.context.new_page()
        page.goto(url)
        return page

    def open_own(self, path):
        """One of the extension's pages in a tab, such as popup/tab.html."""
        return self.open(f"{self.origin}/{path}")

    def open_window(self, path):
        """The same, in a window of its own."""
        with self.context.expect_page() as opened:
            self.cdp.send("Target.createTarget", {"url": "about:blank", "newWindow": True})
        opened.value.goto(f"{self.origin}/{path}")
        return opened.value

    def popup(self, page):
        """Clicks the toolbar button over a page, and returns the popup as a Playwright page."""
        self.click_button(page)
        # Playwright sees a popup only if it was open when the connection was made.
        return self.find_popup()

    def click_button(self, page):
        self.close_popup()
        page.bring_to_front()
        self.cdp.send("Extensions.triggerAction", {"id": self.id, "targetId": self._tab_of(page)})

    def find_popup(self):
        url = self.target(_POPUP)["url"]
        connection = self._connect()
        self._popup_connections.append(connection)
        return next(page for page in connection.contexts[0].pages if page.url == url)

    def close_popup(self):
        for target in self.targets(_POPUP):
            with suppress(Error):  # it may be closing by itself
                self.cdp.send("Target.closeTarget", {"targetId": target["targetId"]})
        wait_for(lambda: not self.targets(_POPUP), "the popup to close")
        while self._popup_connections:
            self._popup_connections.pop().close()

    def agree_to(self, pattern):
        """Stands for the user's "Allow" in the browser's prompt, which cannot be clicked."""
        settings = self.open("chrome://extensions")
        settings.evaluate(
            "([id, pattern]) => chrome.developerPrivate.addHostPermission(id, pattern)",
            [self.id, pattern],
        )
        settings.close()

    def export(self, view, button="Export Excel"):
        """Clicks an export button, and returns the path of the file that the browser saved."""
        return self.downloads.after(view.get_by_role("button", name=button, exact=True).click)

    def targets(self, path):
        """The extension's running pages and workers whose address starts with that path."""
        targets = self.cdp.send("Target.getTargets")["targetInfos"]
        return [one for one in targets if one["url"].startswith(f"{self.origin}/{path}")]

    def target(self, path):
        return wait_for(lambda: self.targets(path), path)[0]

    def evaluate_in(self, path, expression):
        """Runs JavaScript where Playwright has no page, such as the offscreen document."""
        session = self.cdp.send(
            "Target.attachToTarget", {"targetId": self.target(path)["targetId"]}
        )
        params = {"expression": expression, "awaitPromise": True}
        command = {"id": next(self._command_ids), "method": "Runtime.evaluate", "params": params}
        replies = []

        def on_message(event):
            replies.append(json.loads(event["message"]))

        def reply():
            self.cdp.send("Browser.getVersion")  # Playwright delivers events only during a call
            return next((one for one in replies if one.get("id") == command["id"]), None)

        self.cdp.on("Target.receivedMessageFromTarget", on_message)
        self.cdp.send("Target.sendMessageToTarget", session | {"message": json.dumps(command)})
        outcome = wait_for(reply, f"an answer from {path}")["result"]
        self.cdp.remove_listener("Target.receivedMessageFromTarget", on_message)
        self.cdp.send("Target.detachFromTarget", session)
        assert "exceptionDetails" not in outcome, outcome["exceptionDetails"]
        return outcome["result"].get("value")

    def stop_service_worker(self):
        session = self.context.new_cdp_session(self._first_page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        session.detach()

    def reset(self):
        """Leaves nothing of one test for the next, but a warm engine."""
        self.close_popup()
        for page in self.context.pages:
            if page is not self._first_page:
                page.close()
        self.downloads.clear()
        self._first_page.goto(f"{self.origin}/manifest.json")
        self._first_page.evaluate(
            """async () => {
              const { origins } = await chrome.permissions.getAll();
              await chrome.permissions.remove({ origins });
              await Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()]);
            }"""
        )
        self._first_page.goto("about:blank")

    def close(self):
        with suppress(Error):  # the connection ends before the answer comes
            self.cdp.send("Browser.close")
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()

    def _connect(self):
        # Without its defaults Playwright leaves downloads and focus to the browser.
        browser = self._playwright.chromium.connect_over_cdp(
            self._address, no_defaults=True, is_local=True
        )
        browser.contexts[0].set_default_timeout(TIMEOUT_SECONDS * 1000)
        return browser

    def _tab_of(self, page):
        """The button belongs to a tab, which is a target apart from the page in it."""
        session = page.context.new_cdp_session(page)
        url = session.send("Target.getTargetInfo")["targetInfo"]["url"]
        session.detach()
        tabs = self.cdp.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        (tab,) = [tab for tab in tabs if tab["url"] == url]
        return tab["targetId"]

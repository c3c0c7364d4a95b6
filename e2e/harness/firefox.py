"""Firefox with the extension as it ships, driven through Marionette."""

import json
import os
import shutil
import socket
import subprocess
import sys

from marionette_driver.addons import Addons
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tools.extension import manifest_for

from .waiting import TIMEOUT_SECONDS, Downloads, wait_for

_ID = manifest_for("firefox")["browser_specific_settings"]["gecko"]["id"]
_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
_MODIFIERS = {"Ctrl": Keys.CONTROL, "Alt": Keys.ALT, "Shift": Keys.SHIFT}
_PROMPTS = "extensions.webextOptionalPermissionPrompts"

_PRELUDE = f"""
const done = arguments[arguments.length - 1];
const {{ extension }} = WebExtensionPolicy.getByID({json.dumps(_ID)});
const {{ ExtensionParent }} = ChromeUtils.importESModule(
  "resource://gre/modules/ExtensionParent.sys.mjs");
const popup = document.querySelector("browser.webextension-popup-browser");
"""

# Marionette cannot switch to a popup, but its actor there runs scripts like any other.
_IN_POPUP = """
const global = popup?.browsingContext?.currentWindowGlobal;
if (!global?.documentURI.spec.startsWith("moz-extension:")) return null;
return global.getActor("MarionetteCommands").executeScript(
  arguments[0], [], { sandboxName: "system", newSandbox: true });
"""


def find_firefox():
    names = [os.environ["FIREFOX"]] if "FIREFOX" in os.environ else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


class Firefox:
    def __init__(self, extension, folder):
        self.downloads = Downloads(folder / "downloads")
        profile = folder / "profile"
        profile.mkdir()
        # A bound port that nobody listens on: as the proxy, it keeps all traffic on loopback.
        self._dead_end = socket.socket()
        self._dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "marionette.port": 0,
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads.folder),
            "browser.download.alwaysOpenPanel": False,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": self._dead_end.getsockname()[1],
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            # Stands for the user's "Allow" when the extension asks for a site.
            _PROMPTS: False,
            "security.notification_enable_delay": 0,
            "ui.popup.disable_autohide": True,
        }
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in preferences.items())
        (profile / "user.js").write_text("\n".join(lines))
        switches = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
        self.process = subprocess.Popen(
            [find_firefox(), *switches, "--profile", profile],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        port_file = profile / "MarionetteActivePort"
        port = wait_for(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        self.marionette = Marionette("127.0.0.1", port=int(port))
        self.marionette.start_session()
        self.marionette.timeout.script = TIMEOUT_SECONDS
        Addons(self.marionette).install(str(extension), temp=True)

    def open(self, url):
        self.close_popup()
        self.marionette.navigate(url)

    def click_button(self):
        """Clicks the toolbar button, which opens the popup and grants activeTab."""
        self.close_popup()
        self.in_browser(
            "await ExtensionParent.apiManager.global.browserActionFor(extension)"
            ".triggerAction(window);"
        )

    def press_shortcut(self):
        """Types the manifest's keys into the browser's window."""
        suggested = manifest_for("firefox")["commands"]["_execute_action"]["suggested_key"]
        names = suggested["mac" if sys.platform == "darwin" else "default"].split("+")
        keys = [_MODIFIERS.get(name, name.lower()) for name in names]
        with self.marionette.using_context("chrome"):
            typing = self.marionette.actions.sequence("key", "keyboard")
            for key in keys:
                typing.key_down(key)
            for key in reversed(keys):
                typing.key_up(key)
            typing.perform()

    def close_popup(self):
        self.in_browser("popup?.closest('panel').hidePopup();")
        wait_for(lambda: self.in_browser("return !popup;"), "the popup to close")

    def in_popup(self, script):
        """Runs the body of a function in the popup. Gives None while there is no popup."""
        return self.in_browser(_IN_POPUP, script)

    def wait_for_text(self, text):
        def is_shown():
            return text in (self.in_popup("return document.body?.innerText;") or "")

        wait_for(is_shown, f"“{text}” in the popup")

    def press(self, name):
        """Clicks the popup's button whose accessible name starts so, as a user's own click."""
        script = f"""
            const button = [...document.querySelectorAll("button:enabled")].find(
              (one) => (one.ariaLabel ?? one.innerText).trim().startsWith({json.dumps(name)}));
            const gesture = window.windowUtils.setHandlingUserInput(true);
            button?.click();
            gesture.destruct();
            return Boolean(button);
        """
        wait_for(lambda: self.in_popup(script), f"the button “{name}”")

    def answer_prompt(self, action, *, allow):
        """Does something that asks for a site, and answers Firefox's own prompt. Gives its text."""
        prompt = "const prompt = document.getElementById('addon-webext-permissions-notification');"
        is_open = "window.PopupNotifications.panel.state === 'open'"
        with self.marionette.using_prefs({_PROMPTS: True}):
            action()
            text = wait_for(
                lambda: self.in_browser(f"{prompt} return {is_open} && prompt.textContent;"),
                "the prompt",
            )
            self.in_browser(f"{prompt} prompt.{'button' if allow else 'secondaryButton'}.click();")
        return text

    def export(self, button="Export Excel"):
        return self.downloads.after(lambda: self.press(button))

    def unload_background(self):
        """As Firefox does by itself when the extension has been idle. An event may call it off."""
        unload = """
            await extension.terminateBackground({ disableResetIdleForTest: true });
            return extension.backgroundState === "stopped";
        """
        wait_for(lambda: self.in_browser(unload), "the background page to unload")

    def in_browser(self, script, *arguments):
        """Runs the body of an async function in Firefox's own window."""
        wrapped = f"""{_PRELUDE}
            (async () => {{ {script} }})().then(
              (value) => done({{ value }}), (error) => done({{ error: String(error) }}));
        """
        with self.marionette.using_context("chrome"):
            outcome = self.marionette.execute_async_script(wrapped, arguments, sandbox="system")
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")

    def close(self):
        self.marionette.delete_session()
        self.process.terminate()
        self.process.wait()
        self._dead_end.close()

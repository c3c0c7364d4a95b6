"""What the stores ask of the built extension."""

import json
import os
import re
import shutil
import subprocess
import tarfile

import pytest

from tools.environment import NODE_MODULES, read_json
from tools.extension import BROWSERS

# What Mozilla's reviewers will ask about.
EXPECTED_WARNINGS = {
    "DANGEROUS_EVAL",  # in Pyodide; the content security policy forbids it
    "UNSAFE_VAR_ASSIGNMENT",  # Preact's innerHTML, and the imports of Pyodide and ONNX Runtime
    "UNSUPPORTED_API",  # chrome.offscreen, called only where it exists
    "KEY_FIREFOX_ANDROID_UNSUPPORTED_BY_MIN_VERSION",  # the extension is not offered for Android
}


def test_mozillas_linter_finds_no_errors_and_no_new_kind_of_warning(built):
    linter = NODE_MODULES / "addons-linter" / "bin" / "addons-linter"
    command = [shutil.which("node"), linter, "--output=json", built["firefox"]]
    quiet = os.environ | {"NO_UPDATE_NOTIFIER": "1"}

    report = json.loads(subprocess.run(command, capture_output=True, env=quiet, check=False).stdout)

    assert report["errors"] == []
    assert {warning["code"] for warning in report["warnings"]} <= EXPECTED_WARNINGS


def test_the_name_and_the_description_fit_the_chrome_web_store(built):
    for language in ("en", "ko", "zh_TW"):
        messages = read_json(built["chrome"] / "_locales" / language / "messages.json")

        assert len(messages["appName"]["message"]) <= 75
        assert len(messages["appDescription"]["message"]) <= 132


@pytest.mark.parametrize("browser", BROWSERS)
def test_whatever_is_bundled_has_a_notice(built, browser):
    folder = built[browser]
    bundled = {"Unicode CLDR", "PP-OCR", "The data that Headrow's learned models"}
    for script in folder.rglob("*.js"):
        # esbuild names each source file above its code.
        bundled |= {*re.findall(r"// \S*node_modules/((?:@.+?/)?.+?)/", script.read_text("utf-8"))}
    for file in folder.glob("python/*.tar"):
        with tarfile.open(file) as archive:
            bundled |= {
                re.split(r"[/.]|_(?:raw|cfg|startup)", name)[0] for name in archive.getnames()
            }
    assert {"preact", "onnxruntime-web", "html5lib", "numpy"} < bundled

    notices = (folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    headings = [section.strip().splitlines()[0].lower() for section in notices.split("=" * 80)]

    assert not {
        name for name in bundled if not any(one.startswith(name.lower()) for one in headings)
    }

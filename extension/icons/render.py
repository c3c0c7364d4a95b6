"""Render icon.svg at the sizes that the manifest names: `python extension/icons/render.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
SIZES = (16, 32, 48, 128)


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content(f"<body style='margin:0'>{(HERE / 'icon.svg').read_text('utf-8')}")
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=HERE / f"{size}.png", omit_background=True)


if __name__ == "__main__":
    main()

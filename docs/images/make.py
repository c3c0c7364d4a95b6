"""Takes the manual's screenshots of the built extension: `python -m docs.images.make`."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from e2e.harness.chromium import Chromium
from e2e.harness.site import Site
from e2e.popup.view import View

HERE = Path(__file__).resolve().parent
EDGE = "#9aa5a3"  # so that a white picture stands out on a white page


def take(view: View, name: str, scheme: str = "light") -> None:
    view.preview.wait_for()
    view.settle()
    view.page.emulate_media(color_scheme=scheme)
    view.page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(view.page.screenshot(animations="disabled"))).convert("RGB")
    framed = ImageOps.expand(picture, 1, EDGE)
    # A palette takes a third of the bytes.
    framed.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE, kmeans=3).save(
        HERE / f"{name}.png", optimize=True
    )


def take_all(chromium: Chromium, site: Site) -> None:
    popup = View(chromium, chromium.popup(chromium.open(site.url("docs/samples/index.html"))))
    take(popup, "popup")
    popup.choose("Lighthouses")
    popup.press("Adjust")
    take(popup, "adjust", "dark")
    chromium.close_popup()

    tab = View(chromium, chromium.open_own("popup/tab.html"))
    tab.page.set_viewport_size({"width": 1200, "height": 680})
    tab.upload("Open a file", "report.pdf", (HERE.parent / "samples" / "report.pdf").read_bytes())
    tab.page.get_by_role("img", name="Page 1").wait_for()
    take(tab, "pdf")


def main() -> None:
    site = Site()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        chromium = Chromium(playwright, Path(folder), switches=["--disable-lcd-text"])
        try:
            take_all(chromium, site)
        finally:
            chromium.close()
            site.close()


if __name__ == "__main__":
    main()

"""One build, one Chromium and one site for all the browser tests."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.harness.chromium import Chromium
from e2e.harness.firefox import Firefox, find_firefox
from e2e.harness.site import Site
from e2e.harness.waiting import TIMEOUT_SECONDS
from tools import extension
from tools.environment import install_node_packages
from tools.recognition import use_test_models

install_node_packages(development=True)
use_test_models()
expect.set_options(timeout=TIMEOUT_SECONDS * 1000)


@pytest.fixture(scope="session")
def built():
    return dict(zip(extension.BROWSERS, extension.build(), strict=True))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def shared_chromium(built, playwright, tmp_path_factory):
    browser = Chromium(playwright, tmp_path_factory.mktemp("chromium"))
    yield browser
    browser.close()


@pytest.fixture
def chromium(shared_chromium):
    yield shared_chromium
    shared_chromium.reset()


@pytest.fixture
def launch_chromium(built, playwright, tmp_path_factory):
    """Starts a browser of the test's own, for other switches or preferences."""
    browsers = []

    def launch(**options):
        browsers.append(Chromium(playwright, tmp_path_factory.mktemp("chromium"), **options))
        return browsers[-1]

    yield launch
    for browser in browsers:
        browser.close()


@pytest.fixture(scope="module")
def firefox(built, tmp_path_factory):
    if not find_firefox():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed")
    browser = Firefox(built["firefox"], tmp_path_factory.mktemp("firefox"))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site():
    site = Site()
    yield site
    site.close()


@pytest.fixture
def open_popup(chromium, site):
    """Serves a page (text, bytes or a path), opens it and clicks the toolbar button."""

    def open_popup(content, name=None):
        page = chromium.open(site.add(content, name))
        return page, chromium.popup(page)

    return open_popup

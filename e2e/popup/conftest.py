import pytest

from e2e.popup.view import View, document


@pytest.fixture
def show(chromium, open_popup):
    """The popup over a page that holds the given markup."""
    return lambda *parts: View(chromium, open_popup(document(*parts))[1])


@pytest.fixture
def sample(chromium, site):
    """The popup over one of the sample pages."""

    def sample(name="index.html"):
        return View(chromium, chromium.popup(chromium.open(site.url(f"docs/samples/{name}"))))

    return sample


@pytest.fixture
def options(chromium):
    return lambda: View(chromium, chromium.open_own("options/index.html"))


@pytest.fixture
def full_tab(chromium):
    """The full-tab view, on a file if one is given."""

    def full_tab(name=None, content=None):
        view = View(chromium, chromium.open_own("popup/tab.html"))
        if name:
            view.upload("Open a file", name, content)
        return view

    return full_tab

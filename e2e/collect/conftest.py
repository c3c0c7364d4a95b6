from urllib.parse import parse_qs, urlsplit

import pytest

from e2e.collect.collecting import Panel, people
from e2e.popup.view import document, table


@pytest.fixture
def visit(chromium, site):
    """Opens one of pages/, and waits for its first row."""

    def visit(name):
        tab = chromium.open(site.url(f"e2e/collect/pages/{name}"))
        tab.get_by_text("1c1").first.wait_for()
        return tab

    return visit


@pytest.fixture
def panel(chromium, visit):
    return lambda name: Panel(chromium, visit(name))


@pytest.fixture
def paged_site(site):
    """Serves rows a page at a time, and gives the address. `pager` writes what is under them."""

    def counted(page, pages):
        link = f"<a href='?page={page + 1}'>Next ›</a>" if page < pages else ""
        return f"<nav>Page {page} of {pages} {link}</nav>"

    def paged_site(rows, size, pager=counted, columns=4):
        header, *body = people(rows, columns)
        pages = -(-len(body) // size)

        def answer(request):
            page = int(parse_qs(urlsplit(request.path).query).get("page", ["1"])[0])
            shown = body[(min(page, pages) - 1) * size :][:size]
            return document(table(*map("|".join, [header, *shown])), pager(page, pages))

        return site.add(answer, "list.html")

    return paged_site

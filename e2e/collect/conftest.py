from urllib.parse import parse_qs, urlsplit

import pytest

from e2e.collect.collecting import Panel, people
from e2e.popup.view import document, table
from tools.environment import ROOT, node

_PAGES = ROOT / "e2e" / "collect" / "pages"
_BUNDLE = """require("esbuild").buildSync(
    { entryPoints: [process.argv[1]], outfile: process.argv[2], bundle: true, minify: true })"""


@pytest.fixture
def visit(chromium, site, tmp_path):
    """Opens one of pages/, and waits for its first row."""

    def visit(name, first="1c1"):
        # A library that has no build for a script tag has a module beside its page.
        script = name.partition(".")[0] + ".js"
        if (_PAGES / script).exists() and f"/bundled/{script}" not in site.routes:
            node("--input-type=commonjs", "-e", _BUNDLE, _PAGES / script, tmp_path / script)
            site.add((tmp_path / script).read_text("utf-8"), f"/bundled/{script}")
        tab = chromium.open(site.url(f"e2e/collect/pages/{name}"))
        tab.get_by_text(first).first.wait_for()
        return tab

    return visit


@pytest.fixture
def panel(chromium, visit):
    return lambda *page: Panel(chromium, visit(*page))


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

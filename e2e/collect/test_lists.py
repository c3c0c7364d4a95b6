"""Lists that were found by their looks are collected like tables."""

from urllib.parse import parse_qs, urlsplit

from e2e.collect.collecting import Panel

LAMPS = [[f"Lamp {n}", f"Batch {n % 3}", str(20 + n)] for n in range(1, 12)]
CARD = "<div class=card><h3>{}</h3><p><b>Made:</b> {}<p><b>Stock:</b> {}</div>"


def test_cards_keep_their_columns_on_pages_with_a_badge_or_with_one_card(chromium, site):
    def answer(request):
        page = int(parse_qs(urlsplit(request.path).query).get("page", ["1"])[0])
        cards = "".join(CARD.format(*lamp) for lamp in LAMPS[5 * (page - 1) :][:5])
        cards = cards.replace("<h3>Lamp 7", "<span class=tag>New</span><h3>Lamp 7")
        link = f"<a href='?page={page + 1}'>Next ›</a>" if page < 3 else ""
        pager = f"<nav>Page {page} of 3 {link}</nav>"
        return f"<!doctype html><meta charset=utf-8><div class=lamps>{cards}</div>{pager}"

    view = Panel(chromium, chromium.open(site.add(answer, "lamps.html")))

    assert view.collect() == "Collected all 11 rows."
    rows = [["New" * (lamp[0] == "Lamp 7"), *lamp] for lamp in LAMPS]
    assert view.exported() == ([["Column 1", "Column 2", "Made", "Stock"], *rows], False)

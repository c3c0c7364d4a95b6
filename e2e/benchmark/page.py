"""The pages that are measured."""

from datetime import date, timedelta
from random import Random

HEADER = (
    "Order",
    "Customer",
    "City",
    "Placed",
    "Shipped",
    "Units",
    "Price",
    "Amount",
    "Margin",
    "Note",
)
_CITIES = ("Lisbon", "Nairobi", "Osaka", "Quito", "Tallinn", "Wellington")
_NOTES = ("", "", "Gift wrap", "Call on arrival", "Leave at the door")


def send_saved(path, handler):
    """Without its scripts and frames: cut off from their site, some never finish loading."""
    handler.send_response(200)
    handler.send_header("Content-Type", "text/html")
    handler.send_header("Content-Security-Policy", "script-src 'none'; frame-src 'none'")
    handler.end_headers()
    handler.wfile.write(path.read_bytes())


def orders_page(rows):
    """Ten columns of text, numbers and dates."""
    random = Random(rows)
    body = "".join(_row("td", _order(number, random)) for number in range(rows))
    return (
        "<!doctype html><html lang=en><title>Orders</title>"
        "<table style='table-layout:fixed;width:100%'>"
        f"<thead>{_row('th', HEADER)}</thead><tbody>{body}</tbody></table>"
    )


def _order(number, random):
    placed = date(2024, 1, 1) + timedelta(random.randrange(700))
    units, price = random.randrange(1, 900), random.randrange(100, 90_000) / 100
    return (
        f"A-{number:06}",
        f"Customer {random.randrange(5_000)}",
        random.choice(_CITIES),
        placed.isoformat(),
        f"{placed + timedelta(3):%b %d, %Y}",
        units,
        f"${price:.2f}",
        f"{units * price:,.2f}",
        f"{random.uniform(-20, 60):.1f}%",
        random.choice(_NOTES),
    )


def _row(tag, cells):
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>"

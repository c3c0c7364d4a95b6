"""Pages of small tables, whose rows are written as "a|b|c"."""

from e2e.popup.view import document, table

SALES = ("Region|Units|Sold", "North|10|03/04/2031", "South|20|05/04/2031")
LATER = ("Region|Units|Sold", "West|5|01/05/2031", "North|12|02/05/2031", "South|21|06/05/2031")
STAFF = ("Person|Age", "Ana|31", "Bo|45")


def section(heading, rows, **options):
    return f"<h2>{heading}</h2>{table(*rows, **options)}"


def page(*sections):
    """Each is a heading with its rows, or markup."""
    return document(*(each if isinstance(each, str) else section(*each) for each in sections))

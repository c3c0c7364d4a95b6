import json

from headrow.export import ExportOptions, export
from tests.records.tables import schema, table


def test_each_record_is_one_line_of_json():
    first = table("Item|Due", "Pens\u2028and\x85ink|2031-05-06")
    second = table("Due|Article", "2031-06-07|墨水", source="b.pdf")
    stock = schema('[types.stock.columns]\nitem.aliases = "Article"\ndue = {}')
    lines = export([first, second], "records", ExportOptions(schema=stock)).decode().splitlines()
    assert [(r["source_file"], r["table_type"], r["values"]) for r in map(json.loads, lines)] == [
        ("a.html", "stock", {"item": "Pens\u2028and\x85ink", "due": "2031-05-06"}),
        ("b.pdf", "stock", {"item": "墨水", "due": "2031-06-07"}),
    ]

import pytest

from headrow.records import apply_schema, records_of
from tests.records.tables import schema, table


def field(pattern, places="", **context):
    fields = schema(f'[fields]\nx = {{ pattern = "{pattern}"{places} }}')
    [record] = records_of([table("A|B", "a|b", **context)], fields)
    return record["document"]["x"]


@pytest.mark.parametrize(
    ("pattern", "context", "value"),
    [
        ("FY {year}", {"caption": "Sales, fy2031"}, 2031),
        ("{number}年度", {"headings": ("１１３ 年度預算", "歲出")}, 113),
        ("batch {word}", {"source": "in/report_batch_B-7.pdf"}, "B-7"),
        ("lot {number}", {"caption": "Lot 007"}, "007"),
        ("Region: {text}", {"caption": "Region：North East"}, "North East"),
        ("({text})", {"caption": "Sales（draft two）by shop"}, "draft two"),
        ("{year}", {"caption": "Sales 2031", "source": "2029.html"}, 2031),
        ("{year}", {"caption": "Sales 2030 and 2031"}, None),
        ("{year}", {"caption": "Order 120315"}, None),
        ("lot {number}", {"caption": "Pilot 7"}, None),
        ("v{number}", {"caption": "v1.5"}, None),
        ("(a+)+$ {text}", {"caption": "a" * 5000 + "!"}, None),
    ],
)
def test_a_pattern_finds_one_value_or_none(pattern, context, value):
    assert field(pattern, **context) == value


def test_a_pattern_looks_only_where_it_is_told():
    assert field("{year}", ', in = "file"', caption="Sales 2031", source="2029.html") == 2029


def test_fields_are_columns_of_a_sheet_and_a_missing_one_is_a_warning():
    fields = schema('[fields]\nbatch = "A"\nyear.pattern = "{year}"')
    [extended] = apply_schema([table("Batch|B", "a|b")], fields)
    assert [(column.name, *column.values) for column in extended.columns] == [
        ("Batch (2)", "a"),
        ("B", "b"),
        ("batch", "A"),
        ("year", None),
    ]
    assert list(map(str, extended.warnings)) == ["No single value was found for the field “year”."]

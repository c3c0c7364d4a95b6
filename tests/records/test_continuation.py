import pytest

from headrow.records import check, records_of
from tests.records.tables import rows, schema, table

HEADER = "Id|Name|Cost"


def joining(rule="auto"):
    return schema(f"""
        [types.works]
        identifier = "id"
        columns = {{ id.required = true, name.join = "{rule}", cost.type = "number" }}
    """)


@pytest.mark.parametrize(
    ("rule", "first", "second", "joined"),
    [
        ("auto", "Bridge over", "the river", "Bridge over the river"),
        ("auto", "道路改善", "工程", "道路改善工程"),
        ("auto", "도로 개선", "공사", "도로 개선 공사"),
        ("auto", "Long-", "term plan", "Long-term plan"),
        ("auto", "1. Survey", "2. Design", "1. Survey\n2. Design"),
        ("auto", "(一)測量", "(二)設計", "(一)測量\n(二)設計"),
        ("space", "道路", "工程", "道路 工程"),
        ("direct", "Infra", "structure", "Infrastructure"),
        ("direct", "Lot 12", "34 east", "Lot 12\n34 east"),
        ("direct", "1,", "250", "1,\n250"),
        ("line", "Tar", "Grit", "Tar\nGrit"),
    ],
)
def test_fragments_join_by_the_columns_rule(rule, first, second, joined):
    shown = table(HEADER, f"A1|{first}|5", f"|{second}|", "A2|Wall|7")
    assert rows([shown], joining(rule)) == [["A1", joined, 5], ["A2", "Wall", 7]]


def test_a_value_on_a_later_line_belongs_to_the_record():
    [record] = records_of([table(HEADER, "A1|Old|", "|stone|", "|wall|1,500")], joining())
    assert record["values"] == {"id": "A1", "name": "Old stone wall", "cost": 1500}
    assert (record["row"], record["raw_row"]) == (2, ["A1", "Old\nstone\nwall", "1,500"])


def test_two_numbers_are_two_records():
    shown = table(HEADER, "A1|Wall|5", "|Gate|7")
    assert rows([shown], joining()) == [["A1", "Wall", 5], [None, "Gate", 7]]
    assert [(problem.kind, problem.row) for problem in check([shown], joining())] == [
        ("missing", 2)
    ]


def test_nothing_joins_a_total_or_crosses_a_section():
    lines = (HEADER, "A1|Wall|5", "Later||", "|Gate|", "Total||5", "|Roof|")
    shown = table(*lines, roles={2: "section", 4: "total"})
    assert [row[1] for row in rows([shown], joining())] == ["Wall", "Gate", "Roof", None]


def test_rows_under_a_merged_identifier_stay_apart():
    shown = table(HEADER, "A1|Wall|5", "|Gate|", spans={(1, 0): (2, 1)})
    assert rows([shown], joining()) == [["A1", "Wall", 5], ["A1", "Gate", None]]


def test_a_table_that_lacks_the_identifier_joins_nothing():
    optional = schema("""
        [types.works]
        identifier = "id"
        columns = { id = {}, name.join = "auto", cost = {} }
    """)
    assert len(rows([table("Name|Cost", "Wall|5", "Gate|")], optional)) == 2

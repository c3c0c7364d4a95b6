from headrow.model import ColumnOverrides, Note
from tests.export.watson.output import TAX_RATES, cell, only, texts, watson_of_page
from tests.records.tables import table


def indexes(item):
    names = ("row_index_begin", "row_index_end", "column_index_begin", "column_index_end")
    return tuple(item[name] for name in names)


def test_the_tax_rate_example_has_the_services_indexes_and_links():
    [described] = watson_of_page(TAX_RATES)["tables"]
    columns, rows = described["column_headers"], described["row_headers"]
    assert [(header["text_normalized"], *indexes(header)) for header in columns] == [
        ("Three months ended September 30,", 0, 0, 1, 2),
        ("Nine months ended September 30,", 0, 0, 3, 4),
        ("Year 1", 1, 1, 1, 1),
        ("Year 2", 1, 1, 2, 2),
        ("Year 1", 1, 1, 3, 3),
        ("Year 2", 1, 1, 4, 4),
    ]
    assert [(header["text"], *indexes(header)) for header in rows] == [
        ("Statutory tax rate", 2, 2, 0, 0),
        ("IRS audit settlement", 3, 3, 0, 0),
        ("Dividends received deduction", 4, 4, 0, 0),
        ("Total effective tax rate", 5, 5, 0, 0),
    ]
    for at, (group, year) in enumerate([(0, 2), (0, 3), (1, 4), (1, 5)]):
        body = described["body_cells"][at]
        assert (body["text"], *indexes(body)) == ("35.0%", 2, 2, at + 1, at + 1)
        assert body["row_header_ids"] == [rows[0]["cell_id"]]
        assert body["row_header_texts"] == body["row_header_texts_normalized"] == texts(rows[:1])
        assert body["column_header_ids"] == [columns[group]["cell_id"], columns[year]["cell_id"]]
        assert body["column_header_texts"] == [columns[group]["text"], ("2005", "2004")[at % 2]]
        assert body["column_header_texts_normalized"][1] == f"Year {at % 2 + 1}"
    assert len(described["body_cells"]) == 16
    assert described["section_title"] == {"text": "", "location": {"begin": 0, "end": 0}}
    assert described["table_headers"] == described["key_value_pairs"] == described["contexts"] == []


def test_row_headers_run_from_the_section_through_the_parent_to_the_row():
    lines = ("Item|Cost", "Assets:|", "Land|30", ">Fields . . .|12")
    body = cell(only(table(*lines, roles={1: "section"})), "12")
    assert body["row_header_texts"] == ["Assets:", "Land", "Fields . . ."]
    assert body["row_header_texts_normalized"] == ["Assets", "Land", "Fields"]


def test_a_merged_cell_has_the_headers_of_all_that_it_covers():
    lines = ("Shop|May|June", "East|shut|", "West||", "North|1|2")
    body = cell(only(table(*lines, spans={(1, 1): (2, 2)})), "shut")
    assert indexes(body) == (1, 2, 1, 2)
    assert body["row_header_texts"] == ["East", "West"]
    assert body["column_header_texts"] == ["May", "June"]


def test_a_group_typed_over_its_first_column_heads_the_others_too():
    lines = ("|Men||Women|", "Age|In|Out|In|Out", "Young|1|2|3|4")
    assert cell(only(table(*lines, header=(0, 1))), "2")["column_header_texts"] == ["Men", "Out"]


def test_titles_and_units_are_table_headers_and_notes_are_contexts():
    shown = table(
        "Harvest|",
        "(in tons)|",
        "Crop|Mass",
        "Rye|5",
        "Source: farms|",
        header=(2,),
        roles={0: "title", 1: "unit", 4: "note"},
        headings=("Farming", "North"),
        before=("It rained.",),
        after=("Then it stopped.",),
        footnotes=(Note("[1]", "Dry mass."),),
        references=("See the harvest table.",),
    )
    described = only(shown)
    assert (described["title"]["text"], described["section_title"]["text"]) == ("Harvest", "North")
    assert texts(described["table_headers"]) == ["Harvest", "(in tons)"]
    assert texts(described["contexts"]) == [
        "It rained.",
        "Source: farms",
        "Then it stopped.",
        "[1] Dry mass.",
        "See the harvest table.",
    ]
    assert described["text"] == "Harvest\n(in tons)\nCrop Mass\nRye 5\nSource: farms"


def test_a_numbered_paragraph_is_the_title_and_no_context():
    described = only(table("Crop|Mass", "Rye|5", before=("It rained.", "Table 2: Harvest")))
    assert described["title"]["text"] == "Table 2: Harvest"
    assert texts(described["contexts"]) == ["It rained."]


def test_what_the_user_left_out_is_not_in_the_output():
    shown = table(
        "Crop|Secret|Mass",
        "Rye|hush|5",
        "Total||5",
        roles={2: "total"},
        columns={1: ColumnOverrides(omit=True)},
        overrides={"totals": False},
    )
    described = only(shown)
    assert described["text"] == "Crop Mass\nRye 5"
    assert [indexes(body) for body in described["body_cells"]] == [(1, 1, 1, 1)]


def test_the_users_name_for_a_column_is_its_normalized_text():
    body = cell(only(table("Crop|Wt.", "Rye|5", columns={1: ColumnOverrides(name="Mass")})), "5")
    assert (body["column_header_texts"], body["column_header_texts_normalized"]) == (
        ["Wt."],
        ["Mass"],
    )

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headrow.model import HeadrowError
from headrow.records import load_schema
from headrow.records.schema import ColumnRule, Field, Pattern, Schema, TableType

FILE = """\
version = 1

[fields]
batch = "A"
year = { pattern = "FY {year}", in = ["title"] }

[types.works]
identifier = "id"
parent_key = ["case"]

[types.works.columns]
case = { aliases = ["Case no.", "Owner’s “file”"] }
id = { required = true, type = "text" }

[types.works.columns.name]
aliases = [
  "Title",
]
join = "auto"
"""
SCHEMA = Schema(
    (
        TableType(
            "works",
            (
                ColumnRule("case", ("Case no.", "Owner’s “file”"), fill_down=True),
                ColumnRule("id", type="text", required=True, nullable=False),
                ColumnRule("name", ("Title",), "text", join="auto"),
            ),
            identifier=("id",),
            parent_key=("case",),
        ),
    ),
    (Field("batch", "A"), Field("year", Pattern("FY ", "year", "", ("title",)))),
)


@pytest.mark.parametrize(
    "data",
    [
        FILE,
        FILE.encode("utf-8-sig"),
        FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r").encode(),
        FILE.replace("types.", "Types.").replace("version", "Version").replace("join", "JOIN"),
        FILE.replace('"text"', '"Text"').replace("parent_key", "parent-key"),
        FILE.replace("true", '"true"'),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_schema(data):
    assert load_schema(data) == SCHEMA


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "", "line 1: the file must begin with `version = 1`"),
        ("version = 1", "version = true", "line 1: the file must begin with `version = 1`"),
        ("version = 1", "version = 2\nnew = 1", "line 1: `version` is 2, but this Headrow reads"),
        ("required", "requierd", "line 13: `types.works.columns.id.requierd` is not a key. Did"),
        ("join =", "colour =", "line 19: `types.works.columns.name.colour` is not a key. Use one"),
        ("true", "3", "line 13: `types.works.columns.id.required` must be true or false"),
        ('"text"', '"string"', '`types.works.columns.id.type` must be one of: "text", "number"'),
        ('"Title"', "1.5", "line 16: `types.works.columns.name.aliases` must be text in quotes"),
        ('"Title"', '"CASE NO."', "uses “CASE NO.”, and so does `types.works.columns.case`"),
        ('["case"]', '["file"]', "line 9: `types.works.parent_key` names “file”, which is no col"),
        ('identifier = "id"', "", "line 19: `types.works.columns.name.join` needs `identifier`"),
        ('= "id"', '= "case"', "line 8: `types.works.identifier` names only columns that fill"),
        (
            "join =",
            'type = "number"\njoin =',
            "line 20: `types.works.columns.name.join` is for text",
        ),
        (
            "join =",
            'Join = "line"\njoin =',
            "line 20: `types.works.columns.name.join` is given twice",
        ),
        ("FY {year}", "FY (\\\\d+)", "line 5: `fields.year.pattern` must hold exactly one of"),
        ("batch", "page", "line 4: `fields.page` is a name that Headrow uses itself"),
        ("batch", "ID", "line 13: `types.works.columns.id` uses “id”, and so does `fields.ID`"),
        ("works", "unknown_table", "line 7: `types.unknown_table` is a name that Headrow uses"),
        ('"A"', "A", "line 4: `batch = A` is not valid TOML"),
        ('"auto"', "“auto”", "line 19: `“` (U+201C) comes from a word processor or an input"),
        ("batch =", "batch ＝", "line 4: `＝` (U+FF1D) comes from"),
        ("batch =", "batch\xa0=", "line 4: `\xa0` (U+00A0) comes from"),
        ("true", "True", "line 13: write `True` in small letters, as `true`"),
        ('"A"', "nan", "line 4: `fields.batch` must be text in quotes"),
        ("[types.works]", "[[types.works]]", "line 7: `types.works` must hold keys"),
    ],
)
def test_a_mistake_is_named_by_its_key_and_line(old, new, message):
    with pytest.raises(HeadrowError) as raised:
        load_schema(FILE.replace(old, new))
    assert message in str(raised.value.message)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (FILE.encode("utf-16"), "schemaNotUtf8"),
        ("", "schemaNoVersion"),
        ("version = 1", "schemaMissing"),
        ("version = 1\n[types.a]", "schemaMissing"),
        ("a = " + "[" * 5000, "schemaTooDeep"),
        ("a." * 50_000 + "a = 1", "schemaTooDeep"),
        ("a = {" + "a." * 50_000 + "a = 1}", "schemaTooDeep"),
        ('"' + '\\"' * 100_000, "schemaNotToml"),
        ("version = " + "9" * 5000, "schemaNotToml"),
        ("version = 1\nfields.a = 0x" + "f" * 5000, "schemaNotText"),
        ("#" * 1_000_001, "schemaTooLong"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_schema_is_refused(data, key):
    with pytest.raises(HeadrowError) as raised:
        load_schema(data)
    assert raised.value.message.key == key


@given(st.integers(0, len(FILE)), st.integers(0, 12), st.text("[]{}=,.\"'\n#\\1a “", max_size=4))
def test_a_damaged_file_loads_or_gets_a_message(start, length, inserted):
    with contextlib.suppress(HeadrowError):
        assert isinstance(load_schema(FILE[:start] + inserted + FILE[start + length :]), Schema)

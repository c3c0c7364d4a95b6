from tools.cldr import TABLES, tables


def test_the_committed_tables_are_what_the_tool_gives():
    committed = {path.name: path.read_text(encoding="utf-8") for path in TABLES.iterdir()}
    assert committed == dict(tables())

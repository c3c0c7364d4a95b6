from tools.model import MODEL, typescript


def test_the_extensions_types_are_those_of_the_bridge():
    assert MODEL.read_text(encoding="utf-8") == typescript(), "Run `python -m tools.model`."

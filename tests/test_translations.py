"""Every sentence that the extension can show has its Korean and Traditional Chinese.

The interface's English is in `_locales/en/`. That of the core, the engine and the client stands in
their source, and its translations in each language's `core.json`.
"""

import ast
import json
import re
from collections import Counter

import pytest

from tools.environment import ROOT

CORE = ROOT / "pycore" / "headrow"
EXTENSION = ROOT / "extension"
LANGUAGES = ["ko", "zh_TW"]
# The command and the API speak English, and so does what is written into a workbook.
NEVER_SHOWN = [CORE / "api", CORE / "cli", CORE / "export" / "xlsx"]


def python_messages():
    for file in CORE.rglob("*.py"):
        source = file.read_text("utf-8")
        if "Message(" in source and not any(map(file.is_relative_to, NEVER_SHOWN)):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and ast.unparse(node.func) == "Message":
                    yield tuple(map(ast.literal_eval, node.args))


def typescript_messages():
    for file in EXTENSION.rglob("*.ts*"):
        yield from re.findall(r'\bmessage\(\s*"(\w+)",\s*(".*"|\'.*\')', file.read_text("utf-8"))


def locale(language):
    files = (EXTENSION / "_locales" / language).glob("*.json")
    return [
        pair for file in files for pair in json.loads(file.read_bytes(), object_pairs_hook=list)
    ]


def placeholders(pairs):
    return {key: set(re.findall(r"\{\d+\}", text)) for key, text in pairs}


def repeated_keys(pairs):
    """Browsers ignore the case of a key."""
    return [key for key, count in Counter(key.lower() for key, _ in pairs).items() if count > 1]


@pytest.fixture(scope="module")
def english():
    unquoted = [(key, text[1:-1]) for key, text in typescript_messages()]
    return {*python_messages(), *unquoted, *locale("en")}


def test_a_key_has_one_english_text(english):
    assert repeated_keys(english) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_is_translated_once_and_none_is_left_over(english, language):
    translated = locale(language)
    assert {key for key, text in translated if text} == {key for key, _ in english}
    assert repeated_keys(translated) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_same_placeholders(english, language):
    wanted, given = placeholders(english), placeholders(locale(language))
    assert [key for key in wanted.keys() & given.keys() if wanted[key] != given[key]] == []

import re

import pytest
from hypothesis import given

from headrow.export import FORMATS, file_name, format_for
from headrow.model import Context
from tests.export.made import table, texts


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Sales 2023/24: north?", "Sales 2023 24 north.csv"),
        ("../../.bashrc", "bashrc.csv"),
        ("--force", "force.csv"),
        ("NUL", "table NUL.csv"),
        ("com1.report", "table com1.report.csv"),
        ("photo\u202egpj.exe", "photogpj.exe.csv"),
        ("人口\n統計", "人口 統計.csv"),
        ("داده\u200cها", "داده ها.csv"),
        ("Growers 👩\u200d🌾", "Growers 👩🌾.csv"),
        ("a\ufdd0b\U0001ffffc\u00add\u2066e\U000e0041", "abcde.csv"),
        ("\u200d.\u3000~Rain", "Rain.csv"),
        ("???", "table.csv"),
    ],
)
def test_a_file_is_named_after_its_table(title, name):
    assert file_name([table(title=title)], "csv") == name


def test_without_a_title_the_nearest_heading_then_the_document_name_it():
    context = Context("https://example.org/a/prices.html", headings=("Shop", "Fruit"))
    assert file_name([table(context=context)], "xlsx") == "Fruit.xlsx"
    assert file_name([table(context=context)] * 2, "xlsx") == "prices.xlsx"
    assert file_name([table(context=context), table()], "xlsx") == "tables.xlsx"


def test_a_part_of_a_table_says_so():
    assert (
        file_name([table(title="Log", context=Context(partial=True))], "csv") == "Log (partial).csv"
    )


@given(texts)
def test_any_title_gives_a_name_that_every_system_takes(title):
    name = file_name([table(title=title * 50)], "watson")
    assert re.fullmatch(r'[^.\s-][^<>:"/\\|?*\0-\x1f]*\.watson\.json', name)
    assert len(name.encode()) < 200


@pytest.mark.parametrize("format", FORMATS)
def test_a_name_gives_its_format_back(format):
    assert format_for(file_name([table()], format).upper()) == format

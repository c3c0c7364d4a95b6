import pytest

from headrow.text.distinct import Distinct


@pytest.mark.parametrize("cells", ["", "a", "aa", "abc", "abababab"])
def test_each_cell_gets_the_result_of_its_text(cells):
    distinct = Distinct(list(cells))

    assert distinct.for_cells([item.upper() for item in distinct.items]) == list(cells.upper())


def test_repeated_cells_are_one_item_unless_they_are_to_stay_apart():
    assert Distinct(list("bababa")).items == ["b", "a"]
    assert Distinct(list("bababa"), merge=False).items == list("bababa")

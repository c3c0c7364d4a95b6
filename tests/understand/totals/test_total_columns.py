from tests.understand.sketch import table_of


def sums(text):
    return {column.source: column.sums for column in table_of(text).columns if column.sums}


def test_a_labelled_column_of_small_counts_may_hold_a_misprint():
    assert sums("""
        header: Nation | Gold | Silver | Bronze | Total
        Orra | 6 | 2 | 5 | 13
        Venn | 2 | 4 | 1 | 7
        Tolm | 1 | 2 | 2 | 6
        Cray | 0 | 3 | 1 | 4
    """) == {4: (1, 2, 3)}


def test_an_unlabelled_column_before_its_parts():
    assert sums("""
        header: Town | People | Men | Women
        Kelby | 8,315 | 4,102 | 4,213
        Cray | 1,523 | 749 | 774
    """) == {1: (2, 3)}


def test_parts_in_every_second_column():
    assert sums("""
        header: | League | < | Cup | < | Total | <
        header: Season | Games | Goals | Games | Goals | Games | Goals
        First | 31 | 3 | 2 | 1 | 33 | 4
        Second | 24 | 5 | 7 | 2 | 31 | 7
    """) == {5: (1, 3), 6: (2, 4)}


def test_a_difference_makes_no_total():
    assert not sums("""
        header: Year | Revenue | Cost | Profit
        First | 91,035 | 60,010 | 31,025
        Second | 83,285 | 56,200 | 27,085
    """)

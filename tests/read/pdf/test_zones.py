from headrow.model import Box
from headrow.read.layout.finding.zones import zones_of
from headrow.read.layout.geometry import Index
from headrow.read.layout.judging import Judge
from headrow.read.layout.lines import lines_of
from headrow.read.layout.page import Page, Rule, Run
from headrow.read.layout.rules import Ruling


class Parting(Judge):
    def odds(self, *_):
        return 1.0


def test_one_long_line_of_prose_does_not_end_the_white_space_beside_a_table():
    runs = []
    for at, right in enumerate([200, 205, 224, 198, 210, 190]):
        top = 100 + 14 * at
        runs.append(Run(72, top, right, top + 10, "prose", 10))
        if right < 224:
            runs.append(Run(232, top, 300, top + 10, "a", 10))
    ruling = Ruling(Page(Box(0, 0, 595, 842), runs))
    zones = zones_of(lines_of(runs), ruling, Index([]), Parting())
    assert [[line.text for line in zone] for zone in zones] == [["prose"] * 6, ["a"] * 5]


def zones_in(runs, judge):
    ruling = Ruling(Page(Box(0, 0, 595, 842), runs))
    zones = zones_of(lines_of(runs), ruling, Index([]), judge)
    return [[line.text for line in zone] for zone in zones]


def words(text, left, tops):
    return [Run(left, top, left + 40, top + 10, text, 10) for top in tops]


def test_a_short_gap_among_the_things_beside_a_table_does_not_cut_across_it():
    class FondOfShort(Judge):
        def odds(self, _, signals, *__):
            return 1 / signals["lines"]

    runs = words("row", 72, range(100, 200, 14)) + words("key", 200, [128, 142])
    runs += [*words("bar", 300, [128, 142]), Run(200, 114, 340, 124, "title", 10)]
    assert ["row"] * 8 in zones_in([*runs, Run(200, 156, 340, 166, "note", 10)], FondOfShort())


def test_a_remark_in_the_margin_is_parted_from_rows_that_it_is_not_level_with():
    class PartingMargin(Judge):
        def odds(self, _, __, channel, ___):
            return channel.left - 200

    runs = words("a", 72, range(100, 180, 14)) + words("b", 172, range(100, 180, 14))
    zones = zones_in(runs + words("remark", 260, [107, 121]), PartingMargin())
    assert zones == [["a b"] * 6, ["remark"] * 2]


def test_a_lone_text_is_parted_from_a_table_whose_rules_end_before_it():
    class PartingMargin(Judge):
        def odds(self, _, __, channel, ___):
            return channel.left - 200

    runs = words("a", 72, range(100, 180, 14)) + words("b", 172, range(100, 180, 14))
    runs += words("label", 260, [114])
    rules = [Rule(72, y, 215, y) for y in (98, 184)]
    ruling = Ruling(Page(Box(0, 0, 595, 842), runs, rules))
    zones = zones_of(lines_of(runs), ruling, Index([]), PartingMargin())
    assert [[line.text for line in zone] for zone in zones] == [["a b"] * 6, ["label"]]


def test_prose_is_parted_from_a_table_whose_rules_end_before_it_whatever_the_model_says():
    class Joining(Judge):
        def odds(self, *_):
            return -1.0

    tops, sentence = range(100, 170, 14), "the ingots were melted and then rolled to plate"
    runs = [*words("a", 72, tops), *words("b", 172, tops)]
    runs += [Run(260, top, 500, top + 10, sentence, 10) for top in tops]
    page = Page(Box(0, 0, 595, 842), runs, [Rule(70, y, 215, y) for y in (98, 112, 168)])
    zones = zones_of(lines_of(runs), Ruling(page), Index([]), Joining())
    assert [[line.text for line in zone] for zone in zones] == [["a b"] * 5, [sentence] * 5]

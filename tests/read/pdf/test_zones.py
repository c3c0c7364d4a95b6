from headrow.model import Box
from headrow.read.layout.finding.zones import zones_of
from headrow.read.layout.geometry import Index
from headrow.read.layout.judging import Judge
from headrow.read.layout.lines import lines_of
from headrow.read.layout.page import Page, Run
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

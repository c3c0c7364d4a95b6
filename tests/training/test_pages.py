import json
from random import Random
from statistics import fmean

import pytest
from click.testing import CliRunner

from headrow.model import Box
from headrow.read.layout.finding.tables import find_tables
from headrow.read.layout.geometry import holds
from headrow.read.layout.judging import LEARNED, Judge
from headrow.read.layout.reading import read_page
from headrow.read.layout.soundness import Witness
from headrow.read.layout.tidy import tidied
from tests.pdfs import Pdf
from training.boosting import Size
from training.pages import __main__ as command
from training.pages import corpus, designs, teaching
from training.pages.generate import generated_page
from training.pages.measure import is_false, judged, verdicts_on
from training.pages.oracle import Oracle


def test_the_shipped_models_answer_for_pages_that_they_have_not_seen():
    random, agreed = Random("unseen"), {question: [] for question in teaching.SIZES}
    del agreed["sound"]

    class Compared(Oracle):
        def odds(self, question, signals, first, second):
            if question == "sound":
                return 0
            if (answer := self.answer(question, first, second)) is not None:
                odds = Judge.odds(self, question, signals, first, second)
                agreed[question].append(answer == (odds > 0))
            return super().odds(question, signals, first, second)

    for _ in range(60):
        known = generated_page(random)
        read_page(known.page, judge=Compared(known, {}, 1, random))
    assert {question for question, own in agreed.items() if sum(own) < 0.9 * len(own)} == set()
    assert all(agreed.values())


def test_tables_that_were_read_wrongly_are_judged_less_sound():
    random, chances = Random("unseen"), {True: [], False: []}
    for _ in range(40):
        known = generated_page(random)
        known = known._replace(page=tidied(known.page))
        witness = Witness(known.page, LEARNED)
        found = find_tables(known.page, witness).tables
        for verdict, at in verdicts_on(found, known):
            if at is not None:
                chances[verdict == "right"].append(witness.soundness(found[at].layout))
    assert fmean(chances[False]) + 0.15 < fmean(chances[True])


DESIGN = """<body style="width: 400px; padding: 40px"><p>Arrivals in May</p>
<table style="width: 100%; text-align: left"><thead><tr><th><th colspan=2>Calls
<tr><th>Port<th>Ships<th>Tonnes</thead><tr><td>Bergen<td>12<td>80<tr><td>Cork<td>5<td>31</table>"""


@pytest.fixture
def outlined(tmp_path, monkeypatch):
    """A corpus of two small documents, and models that are quick to train."""
    rows = [["Port", "Ships"], ["Bergen", "12"], ["Cork", "5"]]
    table = {"box": [72, 72, 232, 132], "columns": [172], "rows": [92, 112], "spans": []}
    labels = [{"file": f, "page": 1, "tables": [table], "unsure": []} for f in ("a.pdf", "b.pdf")]
    for label in labels:
        (tmp_path / label["file"]).write_bytes(Pdf().table(rows, [100, 60]).data())
    (tmp_path / "outlines.jsonl").write_text("\n".join(map(json.dumps, labels)))
    (tmp_path / "designs.jsonl").write_text(json.dumps({"html": DESIGN}))
    monkeypatch.setattr(designs, "DESIGNS", tmp_path / "designs.jsonl")
    monkeypatch.setattr(corpus, "OUTLINES", tmp_path / "outlines.jsonl")
    monkeypatch.setattr(teaching, "GENERATED_PAGES", 25)
    monkeypatch.setattr(teaching, "SIZES", dict.fromkeys(teaching.SIZES, Size(2, 3, 0.5)))
    return tmp_path


def run(folder):
    result = CliRunner().invoke(command.main, [str(folder), "--output", str(folder)])
    assert result.exit_code == 0, result.exception
    return result.output


def test_the_command_trains_on_outlined_pages_and_repeats_itself(outlined):
    def trained():
        run(outlined)
        return (outlined / "header.json").read_text()

    model = trained()
    assert json.loads(model)["yes"]
    assert trained() == model
    (outlined / "a.pdf").unlink()
    assert trained() != model


def test_cross_validation_judges_each_real_table_once(outlined):
    counts = dict(line.split() for line in run(outlined).splitlines())
    assert sum(map(int, counts.values())) == 2


def test_a_designed_page_is_outlined_where_the_browser_prints_it(outlined):
    (pages,) = designs.designed_documents()
    for known in pages:
        (table,) = known.tables
        runs = [run for run in known.page.runs if holds(table.box, run)]
        places = {run.text: (table.row_of(run), table.columns_of(run)) for run in runs}
        assert len(places) == 10
        assert (places["Calls"], places["31"]) == ((0, (1, 2)), (2, (2, 2)))
    assert pages[0].page.box != pages[1].page.box


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({}, "right"),
        ({"box": Box(300, 300, 400, 400)}, "missed"),
        ({"box": Box(72, 72, 232, 112)}, "bounds"),
        ({"columns": []}, "columns"),
        ({"rows": [92]}, "rows"),
    ],
)
def test_a_found_table_is_judged_by_its_outline(outlined, change, verdict):
    (known,), _ = corpus.documents_of(outlined)
    (found,) = find_tables(known.page, LEARNED).tables
    table = known.tables[0]._replace(**change)
    assert judged(table, known, [found.layout])[0] == verdict
    assert is_false(found.layout, known._replace(tables=[table])) == (verdict == "missed")

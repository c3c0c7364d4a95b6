import json
from random import Random

from click.testing import CliRunner

from headrow.read.layout.judging import Judge
from headrow.read.layout.reading import read_page
from tests.pdfs import Pdf
from training.boosting import Size
from training.pages import __main__ as command
from training.pages import corpus
from training.pages.generate import generated_page
from training.pages.oracle import Oracle


def test_the_shipped_models_answer_for_pages_that_they_have_not_seen():
    random, agreed = Random("unseen"), {question: [] for question in command.SIZES}

    class Compared(Oracle):
        def odds(self, question, signals, first, second):
            if (answer := self.answer(question, first, second)) is not None:
                odds = Judge.odds(self, question, signals, first, second)
                agreed[question].append(answer == (odds > 0))
            return super().odds(question, signals, first, second)

    for _ in range(30):
        known = generated_page(random)
        read_page(known.page, judge=Compared(known, {}, 1, random))
    assert {question for question, own in agreed.items() if sum(own) < 0.9 * len(own)} == set()
    assert all(agreed.values())


def test_the_command_trains_on_outlined_pages_and_repeats_itself(tmp_path, monkeypatch):
    rows = [["Port", "Ships"], ["Bergen", "12"], ["Cork", "5"]]
    (tmp_path / "ports.pdf").write_bytes(Pdf().table(rows, [100, 60]).data())
    table = {"box": [72, 72, 232, 132], "columns": [172], "rows": [92, 112], "spans": []}
    label = {"file": "ports.pdf", "page": 1, "tables": [table], "unsure": []}
    (tmp_path / "outlines.jsonl").write_text(json.dumps(label))
    monkeypatch.setattr(corpus, "OUTLINES", tmp_path / "outlines.jsonl")
    monkeypatch.setattr(command, "GENERATED_PAGES", 10)
    monkeypatch.setattr(command, "SIZES", dict.fromkeys(command.SIZES, Size(2, 3, 0.5)))

    def trained():
        result = CliRunner().invoke(command.main, [str(tmp_path), "--output", str(tmp_path)])
        assert result.exit_code == 0, result.exception
        return result.output, (tmp_path / "rows.json").read_text()

    counts, model = trained()
    assert json.loads(model)["yes"]
    assert trained() == (counts, model)
    (tmp_path / "ports.pdf").unlink()
    assert trained()[0] != counts

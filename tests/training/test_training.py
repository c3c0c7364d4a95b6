import gzip
import json
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from sklearn.ensemble import HistGradientBoostingClassifier

from headrow import learned
from headrow.model import Overrides
from headrow.understand.roles import decide_roles
from training import __main__ as command
from training import boosting, measure, validation
from training.generate import generated


@pytest.mark.parametrize("answers", ["ab", "abc"])
def test_exported_trees_predict_as_the_classifier_does(answers):
    random = Random(1)
    points = [[random.randint(0, 9), random.randint(0, 9) / 3] for _ in range(400)]
    labels = [answers[int(x + y + random.random() * 3) // 4 % len(answers)] for x, y in points]
    classifier = HistGradientBoostingClassifier(max_iter=8).fit(points, labels)
    model = boosting.exported(classifier, ["x", "y"])
    for (x, y), wanted in zip(points, classifier.predict_proba(points), strict=True):
        chances = model.chances({"x": x, "y": y}, answers)
        assert list(chances.values()) == pytest.approx(wanted, abs=0.005)


def test_the_shipped_models_are_small():
    sizes = {f.stem: f.stat().st_size for f in Path(learned.__file__).parent.glob("*.json")}
    assert sizes.pop("glyphs") < 100_000  # only a PDF with a doubtful font loads it
    assert sizes.pop("marks") < 100_000  # only a picture does
    assert sum(sizes.values()) < 300_000


def test_the_shipped_model_reads_tables_that_it_has_not_seen():
    examples = generated(200, Random("unseen"))
    figures = dict(measure.own_figures([(e, decide_roles(e.grid, Overrides())) for e in examples]))
    assert figures["header_rows"] > 0.93
    assert figures["data_rows_kept"] > 0.99


def test_the_command_trains_from_a_corpus_folder_and_repeats_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(validation, "GENERATED_TABLES", 80)
    monkeypatch.setattr(command, "ROLES_SIZE", boosting.Size(3, 4, 0.5))
    monkeypatch.setattr(command, "ORIENTATION_SIZE", boosting.Size(3, 4, 0.5))
    html = "<table><tr><td>Farm<td>Hives<tr><td>North<td>{}<tr><td>South<td>7</table>"
    labels = [{"id": str(n), "html": html.format(n), "header_rows": [0]} for n in range(20)]
    (tmp_path / "structure").mkdir()
    lines = "\n".join(map(json.dumps, labels)).encode()
    (tmp_path / "structure/farms.jsonl.gz").write_bytes(gzip.compress(lines))
    (tmp_path / "sites").mkdir()
    (tmp_path / "sites/farm.html").write_text(html.format(3).replace("<td>", "<th>", 2))
    label = {"file": "farm.html", "columns": [["Farm"], ["Hives"]], "row_count": 2}
    rows = {"first_row": ["North", 3], "last_row": ["South", 7]}
    (tmp_path / "sites/labels.jsonl").write_text(json.dumps(label | rows))

    def trained():
        result = CliRunner().invoke(command.main, [str(tmp_path), "--output", str(tmp_path)])
        assert result.exit_code == 0, result.exception
        return result.output, (tmp_path / "roles.json").read_text()

    figures, model = trained()
    assert "farms.header_rows 1.000" in " ".join(figures.split())
    assert "web.header_rows" in figures
    assert "web_unmarked.header_rows" in figures
    assert "header" in json.loads(model)
    assert trained() == (figures, model)

"""No figure blends domains."""

from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.reporting.history.add_night import add_night
from opconform.reporting.scores import Scores

from support.report_data import verdict
from support.synthetic_runs import write_run


def of(domain, op, outcome):
    return verdict(f"{domain}.{op}-1/float32/x", outcome, op=f"{domain}.{op}", domain=domain)


NEG, THEIRS = verdict("Neg-13/float32/x"), of("com.microsoft", "Gelu", "fail")
ML = [of("ai.onnx.ml", "Scaler", "unsupported"), of("ai.onnx.ml", "pattern.around_Scaler", "fail")]


def test_each_domain_has_its_own_figures():
    scores = Scores()
    for record in (NEG, THEIRS, *ML):
        scores.add(record)
    assert {name: (each.support, each.correctness) for name, each in scores.by_domain.items()} == {
        "ai.onnx": ((1, 1), (1, 1)),
        "ai.onnx.ml": ((0, 1), (0, 0)),
        "com.microsoft": ((1, 1), (0, 1)),
    }


def test_the_closing_table_has_a_row_for_each_domain():
    board = Scoreboard([{"name": "a", "version": "1"}], by_name=True)
    for record in (THEIRS, NEG):
        board.add(record)
    assert [line.split()[:3] for line in board.lines({})[2:]] == [["ai.onnx", "1", "0"], ["com.microsoft", "0", "1"]]


def test_a_night_without_the_vendors_domain_has_not_lost_its_cases(tmp_path):
    def night(day, *verdicts, **fields):
        return add_night(tmp_path / "h", write_run(tmp_path / "n", verdicts, day, **fields)).night.backends[0]

    both = {"selection": {"domain": ["ai.onnx", "com.microsoft"]}}
    first = night(1, NEG, THEIRS, **both)
    assert (first.right, first.cells, first.domains["com.microsoft"].right) == (1, 1, 0)
    assert night(2, NEG).changes == {}
    assert night(3, NEG, THEIRS | {"outcome": "pass"}, **both).changes == {"fix": 1}

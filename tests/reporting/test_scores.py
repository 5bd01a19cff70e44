"""How a backend's two figures are counted."""

from opconform.reporting.scores import Figure, Scores

from support.report_data import verdict


def scores_of(*verdicts):
    scores = Scores()
    for each in verdicts:
        scores.add(each)
    return scores


def test_a_cell_counts_once_however_many_cases_it_has():
    scores = scores_of(
        *(verdict(f"Add-13/float32/{n}") for n in range(100)),
        *(verdict("Neg-13/float32/ordinary"), verdict("Neg-13/float32/specials", "crash")),
        *(verdict("Neg-13/int8/ordinary"), verdict("Neg-13/int8/X:0/ordinary", "unsupported")),
        *(verdict("Neg-13/int16/ordinary", "unsupported"), verdict("Neg-13/int16/specials", "not_run")),
        verdict("Neg-13/bfloat16/ordinary", "not_run"),
    )
    assert list(scores.states.values()) == ["right", "wrong", "partial", "unsupported", "not_run"]
    assert (scores.support, scores.correctness) == ((3, 4), (2, 3))


def test_advisory_cases_and_patterns_count_in_no_score():
    others = [
        verdict("Neg-13/int8/extremes", "fail", level="advisory"),
        verdict("pattern.p-17/int8/x", "fail", ops=["Neg"]),
    ]
    scores = scores_of(verdict("Neg-13/int8/ordinary"), *others)
    assert (scores.support, scores.correctness) == ((1, 1), (1, 1))
    assert [scores_of(each).unscored for each in others] == ["advisory only", "patterns only"]


def test_only_a_whole_is_a_hundred_percent():
    shown = {(9999, 10000): "99.9%", (5, 5): "100%", (1, 2): "50.0%", (1, 9999): "0.0%", (0, 5): "0%", (0, 0): "n/a"}
    assert {pair: Figure(*pair).percent for pair in shown} == shown

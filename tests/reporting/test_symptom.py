"""Which verdicts show the same symptom."""

import pytest

from opconform.reporting.symptom import Symptom, without_numbers

from support.report_data import verdict


def symptom(message, outcome="error", op="Neg", **fields):
    return Symptom.of(verdict(f"{op}-13/x", outcome, message=message, **fields))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("cannot reshape 6 into [2, 4]", "cannot reshape -1.5e+30 into [7]"),
        ("no kernel for tensor(float16)", "no kernel for tensor(uint8)"),
        ("no kernel for MLFloat16", "no kernel for MLFloat32"),
        ("no kernel for double", "no kernel for float8e4m3fn"),
        ("bad pointer 0x7ffe12", "bad pointer 0xabcdef"),
        ("shape [T.int64(2), T.int64(3)]", "shape [T.int64(1)]"),
        ("shape [np.int64(2), np.int64(3)]", "shape [np.int64(1)]"),
        ("lv3 is unbound\n  in one graph", "\nlv14 is unbound\n  in another"),
    ],
)
def test_numbers_types_and_later_lines_make_no_difference(one, other):
    assert symptom(one) == symptom(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ValueError: no", "TypeError: no"),
        ("internal error", "integer error"),  # neither word is a type
        ("no kernel for Erf", "no kernel for Sqrt"),
        ("NegativeLogLikelihoodLoss failed", "ativeLogLikelihoodLoss failed"),
    ],
)
def test_other_words_do(one, other):
    assert symptom(one) != symptom(other)


@pytest.mark.parametrize(
    "field", [{"outcome": "crash"}, {"stage": "run"}, {"signal": "SIGFPE"}, {"blame": "optimizer"}], ids=str
)
def test_so_does_each_field(field):
    assert symptom("no", **field) != symptom("no")


def test_operators_share_an_exception():
    assert symptom("no kernel for Neg(13)") == symptom("no kernel for Abs(6)", op="Abs")


def test_a_wrong_answer_goes_by_its_kind_and_not_by_our_words():
    assert symptom("wrong value in Y", "fail", wrong="value") == symptom("put otherwise", "fail", wrong="value")
    assert symptom("wrong", "fail", wrong="value") != symptom("wrong", "fail", wrong="shape")


def test_results_that_do_not_record_the_kind_are_still_grouped_by_it():
    kinds = [
        ["wrong value at 1 of 3 elements", "wrong value at 51 of 667 elements"],
        ["wrong shape: expected [2, 3], got [6]", "wrong shape: expected [], got [1, 1, 1]"],
        ["wrong dtype: expected float16, got float32", "wrong dtype: expected bool, got uint8"],
    ]
    groups = [{symptom(message, "fail") for message in messages} for messages in kinds]
    assert list(map(len, groups)) == [1, 1, 1]
    assert len(set().union(*groups)) == 3


def test_without_numbers_keeps_what_a_smaller_model_would_not_change():
    message = "Add(14) on float32 {2, 3}:\n  index -4 at 0x1f"
    assert without_numbers(message) == "Add[#] on float32 [#]: index # at #"


def test_errors_with_one_first_line_are_told_apart_by_their_innermost_causes():
    def symptom(cause):
        message = f"TractError: Translating node #3\n\nCaused by:\n    0: wiring it\n    1: {cause}"
        return Symptom.of({"id": "Abs-13/f", "op": "Abs", "outcome": "error", "stage": "load", "message": message})

    assert symptom("no such axis 2") == symptom("no such axis 3") != symptom("ranks differ")

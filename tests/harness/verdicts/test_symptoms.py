"""An expectation's `wrong`, and the conditions in which it is written."""

import numpy as np
import pytest

from opconform.backends.worker.wire import pack
from opconform.cases.selecting import condition
from opconform.common import paths
from opconform.harness import runner
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.known_faults import Expectation, KnownFaults
from opconform.oracle import condition_words
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import concrete
from opconform.oracle.rows import solve_row

CLIP, NEG = "Clip-13/float32/ordinary", "Neg-13/float32/specials"


@pytest.fixture
def excuses(cases):
    """The names of the entries that excuse a backend whose answer is `compute(inputs)`. Each entry is given by keys."""

    def call(case_id, compute, **entries):
        (case,) = cases(cases=[case_id])
        trial = solve_row(case.model_def, case.values)
        reply = Reply.returning(pack([compute(*trial.inputs.values())]))
        verdict = runner.judge(concrete(case, trial), "planted", reply, load_profile("default"))
        assert verdict.outcome == "fail"
        common = {"outcome": "fail", "versions": "any", "where": {"id": case_id}, "does": "a", "standard": "b"}
        faults = [Expectation.model_validate({"name": name, **common, **keys}) for name, keys in entries.items()]
        return [fault.name for fault in KnownFaults(faults, "1").shown_by(verdict)]

    return call


def test_only_the_described_wrong_answer_is_excused(excuses):
    finite = {"wrong": "isinf(expected) and got == sign(expected) * highest"}
    assert excuses(NEG, lambda x: np.nan_to_num(-x, nan=np.nan), finite=finite) == ["finite"]
    assert excuses(NEG, np.zeros_like, finite=finite) == []


def test_faults_that_meet_on_a_case_must_account_for_all_of_it(excuses):
    finite, lost = {"wrong": "isinf(X) and abs(got) == highest"}, {"wrong": "X == nan and got == 0"}
    assert excuses(NEG, lambda x: np.nan_to_num(-x), finite=finite) == []
    other = {"wrong": "got == 7"}
    assert excuses(NEG, lambda x: np.nan_to_num(-x), finite=finite, lost=lost, other=other) == ["finite", "lost"]


@pytest.mark.parametrize("wrong", ["as_if(max=None)", "got == answer(max=inf)"])
def test_an_ignored_input_is_described_by_the_answer_without_it(excuses, wrong):
    assert excuses(CLIP, lambda x, low, _: np.maximum(x, low), ignored={"wrong": wrong}) == ["ignored"]
    assert excuses(CLIP, lambda x, _, high: np.minimum(x, high), ignored={"wrong": wrong}) == []


def test_a_backend_that_holds_floats_in_a_narrower_type_is_described_by_it(excuses):
    entries = {name: {"wrong": f"as_if(through='{name}')"} for name in ("float16", "bfloat16", "int8")}
    assert excuses("Neg-13/float32/ordinary", lambda x: -x.astype("f2").astype("f4"), **entries)[:1] == ["float16"]
    del entries["float16"]
    assert excuses("Neg-13/float32/ordinary", lambda x: -x.astype("f2").astype("f4"), **entries) == []


def test_an_alternative_that_does_not_line_up_with_the_output_spoils_no_other(excuses):
    def lowest(x, *_):
        return np.full((x.shape[0], 1), -9, x.dtype)

    entries = {"lined-up": {"wrong": "data == data or got == -9"}, "not": {"wrong": "data == data"}}
    assert excuses("ReduceMax-13/float32/ordinary", lowest, **entries) == ["lined-up"]


def test_a_wrong_type_has_to_be_named_and_its_values_still_count(excuses):
    silent, named = {"wrong": "got == expected"}, {"wrong": "got == expected", "message": "wrong dtype"}
    assert excuses(NEG, lambda x: -x.astype(np.float64), silent=silent, named=named) == ["named"]
    assert excuses(NEG, lambda x: x.astype(np.float64), named=named) == []


def test_an_entry_without_a_symptom_excuses_any_wrong_answer(excuses):
    assert excuses(NEG, np.zeros_like, any={}) == ["any"]


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("x == x", [True, True, True]),
        ("x != nan", [True, True, False]),
        ("0 < x <= 2", [False, True, False]),
        ("not x", [True, False, False]),
        ("-x * 2 ** 2 + 9 % 5 == -4", [False, True, False]),
        ("(absent > 0 or x == 2) == 1", [False, True, False]),
        ("not absent", False),
        ("x == [1, 2]", False),
        ("words == 'b'", [False, True]),
        ("large - 2 ** 62 == 1", np.finfo(np.longdouble).nmant > 62),
        ("9 ** 9 ** 9 ** 9 > 0", True),
    ],
)
def test_a_condition_works_element_by_element(text, truth):
    values = {"x": np.float32([0, 2, np.nan]), "nan": np.nan, "words": np.array(["a", "b"], object), "large": 2**62 + 1}
    condition.check(text, ())
    assert [each.tolist() for each in condition.alternatives(text, values, {})] == [truth]


@pytest.mark.parametrize(
    "text", ["open('f')", "abs(x)(x)", "x[0]", "lambda: 0", "abs(**x)", "b'x'", "x + " * 200 + "x"]
)
def test_a_condition_is_no_python_program(text):
    with pytest.raises(ValueError, match=r"unknown function|cannot hold|at most 600"):
        condition_words.check_wrong(text)


def test_the_manual_has_every_word():
    page = (paths.ROOT / "docs" / "expectations.md").read_text()
    words = [*condition_words._FUNCTIONS, *condition_words._OF_A_CASE, *condition_words._VALUES]
    assert [word for word in words if f"`{word}`" not in page and f"`{word}(" not in page] == []

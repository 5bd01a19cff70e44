"""An expectation's `wrong` excuses the answer that it describes, and no other."""

import numpy as np
import pytest

from opconform.backends.worker.wire import pack
from opconform.harness import runner
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.known_faults import Expectation
from opconform.harness.verdicts.matching import KnownFaults
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker

CLIP, NEG = "Clip-13/float32/ordinary", "Neg-13/float32/specials"


@pytest.fixture
def excuses(cases):
    """The names of the entries that excuse a backend whose answer is `compute(inputs)`. Each entry is given by keys."""

    def call(case_id, compute, **entries):
        (case,) = map(CaseMaker().make, cases(cases=[case_id]))
        reply = Reply.returning(pack([compute(*case.solution.inputs.values())]))
        verdict = runner.judge(case, "planted", reply, load_profile("default"))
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


def test_misplaced_elements_are_described_by_their_positions(excuses):
    backwards = {"wrong": "got == item(expected, size(got) - 1 - positions(got))"}
    assert excuses(NEG, lambda x: np.flip(-x), backwards=backwards) == ["backwards"]
    assert excuses(NEG, lambda x: np.roll(-x, 1), backwards=backwards) == []


def test_a_backend_that_computes_in_a_narrower_type_is_described_by_the_retyped_node(excuses):
    def signed(a, b):
        return np.maximum(a.astype("i4"), b.astype("i4")).astype("u8")

    entries = {name: {"wrong": f"as_if({name}='int32')"} for name in ("through", "retyped")}
    assert "retyped" in excuses("Max-13/uint64/specials", signed, **entries)
    assert excuses("Max-13/uint64/specials", lambda a, _: np.zeros_like(a), retyped=entries["retyped"]) == []
    del entries["retyped"]
    assert excuses("Max-13/uint64/specials", signed, **entries) == []


def test_a_backend_that_saturates_its_inputs_is_described_by_the_range(excuses):
    def saturating(x):
        return -x.clip(-65504, 65504)

    assert excuses(NEG, saturating, clipped={"wrong": "as_if(within='float16')"}) == ["clipped"]
    assert excuses(NEG, saturating, rounded={"wrong": "as_if(through='float16')"}) == []

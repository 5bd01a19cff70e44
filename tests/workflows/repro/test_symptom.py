"""Shrinking may not exchange one fault for another."""

import numpy as np
import pytest

from opconform.backends.worker.wire import pack
from opconform.harness import runner
from opconform.harness.execution.replies import Reply
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.repro.lookup import find_case
from opconform.workflows.repro.symptom import is_as_clear, is_same_fault
from opconform.workflows.repro.under_test import Failure

DEFAULT = load_profile("default")


@pytest.fixture(scope="module")
def case():
    return CaseMaker().make(find_case("Exp-13/float32/ordinary").case)


def answered(case, y, dtype=np.float32):
    return Failure(case, runner.judge(case, "any", Reply.returning(pack([y.astype(dtype)])), DEFAULT))


def test_a_gross_fault_is_not_exchanged_for_another_kind(case):
    right = case.solution.answer.outputs["output"]
    gross = answered(case, right.value * 2)
    marginal = answered(case, right.value + 1.3 * DEFAULT.classes[case.solution.accuracy].bound(right))
    assert marginal.verdict.outcome == "fail"
    assert is_same_fault(answered(case, right.value * 3), gross)
    assert not is_same_fault(marginal, gross)
    assert not is_same_fault(answered(case, right.value * np.nan), gross)
    assert not is_same_fault(answered(case, right.value[:1]), gross)


def test_a_wrong_dtype_stays_the_same_dtype(case):
    right = case.solution.answer.outputs["output"].value
    assert is_same_fault(answered(case, right * 2, np.float64), answered(case, right, np.float64))
    assert not is_same_fault(answered(case, right, np.float16), answered(case, right, np.float64))


def test_a_wrong_integer_is_as_clear_as_a_gross_fault_in_floats(case):
    gross = answered(case, case.solution.answer.outputs["output"].value * 2)
    whole = CaseMaker().make(find_case("Abs-13/int32/ordinary").case)
    off_by_one = answered(whole, whole.solution.answer.outputs["Y"].value + 1, np.int32)
    assert off_by_one.verdict.outcome == "fail"
    assert is_as_clear(off_by_one, gross)

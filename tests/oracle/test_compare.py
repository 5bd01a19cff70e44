"""The comparator, element by element, and the kinds of mismatch that it tells apart."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.dtypes import FLOATS, numpy_dtype
from opconform.oracle.answer import Expected
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.references.numbers import round_to

from support.solutions import only_an_answer, solved

STEP = 2.0**-23


MAX = float(np.finfo(np.float32).max)


INF, NAN = math.inf, math.nan


def judge(expected, got, kind, *, dtype="float32", profile="default", **estimate):
    output = Expected(numpy_dtype(dtype), np.array([expected], dtype=np.float64), **estimate)
    solution = only_an_answer(Y=output)
    return compare(solution, [round_to(np.array([got]), output.dtype)], load_profile(profile).classes[kind])


@pytest.mark.parametrize(
    ("expected", "got", "kind", "passes"),
    [
        (1.0, 1 + STEP, "exact", False),
        (1.0, 1 + STEP, "arithmetic", True),
        (1.0, 1 + 2 * STEP, "arithmetic", False),
        (1.0, 1 + 3 * STEP, "division", True),
        (1.0, 1 + 4 * STEP, "division", False),
        (-0.0, 0.0, "copy", False),
        (-0.0, 0.0, "exact", False),
        (-0.0, 0.0, "selection", True),
        (NAN, -NAN, "copy", True),
        (NAN, 0.0, "transcendental", False),
        (0.0, NAN, "transcendental", False),
        (INF, MAX, "transcendental", False),
        (INF, -INF, "transcendental", False),
        (1.0, INF, "transcendental", False),
        (MAX, INF, "exact", False),
        (MAX, INF, "division", True),
        (MAX, -INF, "division", False),
        (2 * MAX, INF, "arithmetic", True),
        (2 * MAX, MAX, "arithmetic", False),
        (2.0**-140, 0.0, "arithmetic", True),
        (2.0**-140, 0.0, "copy", False),
        (2.0**-140, -(2.0**-140), "arithmetic", False),
        (2.0**-120, 0.0, "arithmetic", False),
    ],
)
def test_one_element(expected, got, kind, passes):
    assert (not judge(expected, got, kind).problem) == passes


def test_strict_keeps_subnormals():
    assert judge(2.0**-140, 0.0, "arithmetic", profile="strict").problem


def test_the_references_estimate_widens_the_bound():
    assert not judge(0.0, 1e-6, "dot", error=1e-6).problem
    assert judge(0.0, 3e-6, "dot", error=1e-6).problem
    assert judge(1.0, NAN, "dot", error=INF).problem


def test_a_reference_can_fix_the_sign_of_a_zero():
    assert judge(-0.0, 0.0, "selection", signed_zero=True).problem


def test_the_error_is_measured():
    assert judge(1.0, 1 + 2 * STEP, "division").error == pytest.approx((2, 2 / 3))
    assert judge(1.0, NAN, "division").error == (INF, INF)


@settings(derandomize=True, deadline=None)
@given(st.floats(), st.sampled_from(FLOATS), st.sampled_from(list(load_profile("strict").classes)))
def test_the_correctly_rounded_answer_always_passes(value, dtype, kind):
    assert not judge(value, value, kind, dtype=dtype, profile="strict").problem


def test_bfloat16_is_rounded_once():
    just_over_a_tie = 1 + 2.0**-8 + 2.0**-40
    assert float(round_to(just_over_a_tie, numpy_dtype("bfloat16"))) == 1 + 2.0**-7


@pytest.mark.parametrize(
    ("case_id", "spoil"),
    [
        ("Identity-21/complex64/ordinary", np.conj),
        ("Identity-21/string/specials", np.frompyfunc(str.strip, 1, 1)),
        ("Identity-21/int4/every_value", lambda y: np.abs(y).astype(y.dtype)),
        # The subnormal numbers of a narrow type may not be flushed, though those of a wider one may.
        ("Identity-23/float4e2m1/every_value", lambda y: np.where(np.abs(y) < 1, np.zeros_like(y), y)),
    ],
)
def test_the_comparator_sees_each_kind_of_element(cases, case_id, spoil):
    (case,) = cases(cases=[case_id])
    solution = solved(case)
    (right,) = solution.answer.assemble().values()
    assert not compare(solution, [right.copy()], load_profile("default").classes["exact"]).problem
    assert compare(solution, [spoil(right)], load_profile("default").classes["selection"]).kind == "value"


ONES = np.ones(2, np.float32)


@pytest.mark.parametrize(
    ("got", "kind", "output"),
    [
        ([ONES, [ONES]], None, ""),
        (ONES, "result", ""),
        ([ONES], "count", ""),
        ([[ONES], [ONES]], "kind", "Y"),
        ([ONES, None], "kind", "S"),
        ([ONES, []], "length", "S"),
        ([ONES, [np.ones(2)]], "dtype", "S[0]"),
        ([ONES[:1], [ONES]], "shape", "Y"),
        ([ONES, [-ONES]], "value", "S[0]"),
    ],
)
def test_a_comparison_says_what_is_wrong_and_where(got, kind, output):
    ones = Expected(ONES.dtype, np.ones(2))
    found = compare(only_an_answer(Y=ones, S=[ones]), got, load_profile("default").classes["copy"])
    assert (found.kind, found.output, bool(found.problem)) == (kind, output, kind is not None)


def test_a_checkers_rejection_is_a_kind_of_its_own(cases):
    solution = solved(cases(cases=["RandomUniform-22/float32/ordinary"])[0])
    (right,) = solution.answer.assemble().values()
    assert compare(solution, [right + 2], load_profile("default").classes[solution.accuracy]).kind == "checker"

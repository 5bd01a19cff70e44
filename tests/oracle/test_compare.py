import math
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.cases.dtypes import FLOATS, numpy_dtype
from opconform.common.errors import UserError
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolution
from opconform.references.numbers import round_to

STEP = 2.0**-23
MAX = float(np.finfo(np.float32).max)
INF, NAN = math.inf, math.nan
PLAIN = SimpleNamespace(scenario=SimpleNamespace(checker=""))


def judge(expected, got, kind, *, dtype="float32", profile="default", **estimate):
    output = Expected(numpy_dtype(dtype), np.array([expected], dtype=np.float64), **estimate)
    trial = RowSolution(PLAIN, {}, Answer({"Y": output}, {"Y": "Y"}, [], open_shape=False))
    return compare(trial, [round_to(np.array([got]), output.dtype)], load_profile(profile).classes[kind])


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


def test_strict_is_nowhere_looser_than_default():
    for name, default in load_profile("default").classes.items():
        strict = load_profile("strict").classes[name]
        for width in ("half", "single", "double"):
            assert np.all(np.less_equal(getattr(strict, width), getattr(default, width)))


def test_a_users_profile_must_bound_every_class(write):
    file = write("mine.yaml", "{name: mine, version: 1, summary: s, classes: {copy: {reason: r}}}")
    with pytest.raises(UserError, match="no bound is given for: exact"):
        load_profile(str(file))

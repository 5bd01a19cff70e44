"""A pattern's cases admit every sound way to compute its graph, and no wrong one."""

import numpy as np
import pytest

from opconform.cases.values import widened
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import answer, solve_row
from opconform.references.numbers import round_to

COMPOSED = load_profile("default").classes["composed"]


def passes(case, compute):
    """Whether an answer computed in float64, and rounded only at the end, is accepted."""
    solution = solve_row(case.model_def, case.values)
    with np.errstate(all="ignore"):
        got = round_to(
            compute(**{n: widened(x) for n, x in solution.inputs.items()}), solution.answer.outputs["y"].dtype
        )
    return not compare(solution, [got], COMPOSED).problem


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_a_fused_multiply_add_passes_and_a_wrong_one_does_not(pattern, dtype):
    inputs = "{a: {shapes: any}, b: {shapes: any}, c: {shapes: any}}"
    found = pattern(
        "t = Mul(a, b) y = Add(t, c)", inputs, f"types: {{T: [{dtype}]}}\nvalues: [ordinary, specials, wide]"
    )
    baseline = [case for name, case in found.items() if name.count("/") == 1 and case.level == "required"]
    assert [passes(case, lambda a, b, c: a * b + c) for case in baseline] == [True] * 3
    assert not passes(baseline[0], lambda a, b, c: a * b * (1.00001 if dtype == "float32" else 1.2) + c)


def test_folded_constants_pass_where_the_sum_cancels(pattern):
    found = pattern(
        "t = Add(x, c) y = Add(t, d)",
        "{x: {shapes: any, range: [-1000.1, -999.9]}, c: {value: 1000}, d: {value: 0.01}}",
    )
    assert passes(found["float32/ordinary"], lambda x, c, d: x + np.float32(c + d))


def test_the_bound_reaches_through_weights_of_both_signs(pattern):
    case = pattern("t = Exp(x) y = MatMul(t, w)", "{x: {shape: [4, 2]}, w: {value: [[1], [-1]]}}")["float32/ordinary"]
    result = answer(case.model_def, {"x": np.full((4, 2), 3, np.float32), "w": np.array([[1], [-1]], np.float32)})
    assert (result.outputs["y"].value == 0).all()
    assert (result.outputs["y"].error >= 2 * 12 * np.spacing(np.float32(np.exp(3)))).all()


def test_intermediates_have_their_own_dtype(pattern):
    case = pattern(
        "t = Div(a, b) y = Mul(t, b)", "{a: {shape: [1]}, b: {shape: [1], range: [1, 9]}}", "types: {T: [int32]}"
    )
    result = answer(case["int32/ordinary"].model_def, {"a": np.array([7], np.int32), "b": np.array([2], np.int32)})
    assert (result.outputs["y"].array.tolist(), result.unspecified) == ([6], [])


@pytest.mark.parametrize(
    ("graph", "a", "b", "open_", "reason"),
    [
        ("t = Mul(a, b) y = Div(t, b)", [3e38, 1], [2, 2], [True, False], "may overflow"),
        ("t = Mul(a, b) y = Less(t, a)", [0.1, 0.1], [1, 2], [True, False], "turns on how an operand was rounded"),
        ("t = Max(a, b) y = Reciprocal(t)", [0, 1], [-0.0, 0], [True, False], "turns on how an operand was rounded"),
    ],
)
def test_what_turns_on_a_rounding_is_advisory(pattern, graph, a, b, open_, reason):
    case = pattern(graph, "{a: {shape: [2]}, b: {shape: [2]}}")["float32/ordinary"]
    unspecified = answer(case.model_def, {"a": np.array(a, np.float32), "b": np.array(b, np.float32)}).unspecified
    assert np.any([each.where for each in unspecified], axis=0).tolist() == open_
    assert reason in unspecified[0].reason


def test_a_cast_may_round_either_way_and_may_not_be_skipped(pattern):
    types = "types: {T: [float32], U: [bfloat16]}"
    found = pattern("t = Cast<to = $U>(x) u = Cast<to = $T>(t) y = Abs(u)", "{x: {shapes: any}}", types)
    case = found["float32,bfloat16/ordinary"]
    assert passes(case, lambda x: np.abs((x.astype(np.float32).view(np.uint32) & 0xFFFF0000).view(np.float32)))
    assert not passes(case, lambda x: np.abs(x))


@pytest.mark.parametrize(("name", "dtypes"), [("round_trip", "float16,int8"), ("chain", "float32,int32,float64")])
def test_a_fraction_may_become_either_whole_neighbour_and_may_not_stay(cases, name, dtypes):
    (case,) = cases(cases=[f"pattern.cast_{name}-17/{dtypes}/fractions"])
    assert case.level == "required"
    assert all(passes(case, lambda x, how=how: how(x).T) for how in (np.trunc, np.rint, np.floor, np.ceil))
    assert not any(passes(case, lambda x, how=how: how(x).T) for how in (np.positive, lambda x: np.floor(x) - 1))


def test_unlike_float16_scales_may_not_be_taken_for_alike(cases):
    (case,) = cases(cases=["pattern.qdq_transpose-21/uint8/half_scales/next_scale=0.375"])
    solution = solve_row(case.model_def, case.values)
    turned = solution.inputs["x"].transpose(1, 2, 0)
    assert (case.level, solution.inputs["scale"].dtype, solution.inputs["next_scale"].dtype) == ("required", "f2", "f2")
    assert not compare(solution, [(np.rint((turned - 100.0) / 3) + 100).astype(np.uint8)], COMPOSED).problem
    assert compare(solution, [turned], COMPOSED).problem

import math

import ml_dtypes
import numpy as np
import pytest

from opconform.references import Invalid

INF, NAN = math.inf, math.nan


@pytest.fixture
def reduce(compute):
    """Reduces over the last axis, and returns the output with whether ONNX decides it."""

    def call(version, values, dtype="float32", **attributes):
        data = np.array(values, dtype=dtype)
        attributes = {"keepdims": 0} | ({} if "noop_with_empty_axes" in attributes else {"axes": [-1]}) | attributes
        answer = compute(version, {"data": data}, {"reduced": dtype}, **attributes)
        return answer.outputs["reduced"].array.tolist(), not answer.unspecified

    return call


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        ("ReduceSum", 1),
        ("ReduceL1", 7),
        ("ReduceL2", 5),
        ("ReduceSumSquare", 25),
        ("ReduceMean", 0.5),
        ("ReduceProd", -12),
        ("ReduceMax", 4),
        ("ReduceMin", -3),
        ("ReduceLogSum", 0),
        ("ReduceLogSumExp", math.log(math.exp(-3) + math.exp(4))),
    ],
)
def test_formulas(reduce, op, expected):
    assert reduce(f"{op}-13", [-3, 4]) == (pytest.approx(expected), True)


@pytest.mark.parametrize(
    ("op", "silent_version", "identity"),
    [
        ("ReduceSum", 11, 0),
        ("ReduceL1", 11, 0),
        ("ReduceL2", 11, 0),
        ("ReduceSumSquare", 11, 0),
        ("ReduceProd", 11, 1),
        ("ReduceLogSum", 11, -INF),
        ("ReduceLogSumExp", 11, -INF),
        ("ReduceMax", 12, -INF),
        ("ReduceMin", 12, INF),
    ],
)
def test_an_empty_set_is_decided_only_where_the_text_states_it(reduce, op, silent_version, identity):
    assert reduce(f"{op}-1", [[]]) == reduce(f"{op}-13", [[]]) == ([identity], True)
    assert not reduce(f"{op}-{silent_version}", [[]])[1]
    assert reduce(f"{op}-{silent_version}", np.ones((0, 2))) == ([], True)


def test_empty_sets_of_types_without_infinities(reduce):
    assert reduce("ReduceMax-20", [], "int8") == (-128, True)
    assert reduce("ReduceMin-20", [], "uint64") == (2**64 - 1, True)
    assert reduce("ReduceMax-20", [], "bool") == (False, True)
    assert reduce("ReduceMin-20", [], "bool") == (True, True)
    assert not reduce("ReduceLogSum-13", [], "int32")[1]
    assert not reduce("ReduceMean-13", [])[1]


@pytest.mark.parametrize(
    ("op", "expected"),
    [("ReduceL1", [3, 1]), ("ReduceL2", [3, 1]), ("ReduceSumSquare", [9, 1]), ("ReduceMax", [-3, 1])],
)
def test_noop_keeps_the_other_steps(reduce, op, expected):
    assert reduce(f"{op}-18", [-3, 1], noop_with_empty_axes=1) == (expected, True)


def test_integers_are_exact_or_open(reduce):
    assert reduce("ReduceMean-13", [2**52 - 2, 2**52], "int64") == (2**52 - 1, True)
    assert reduce("ReduceMean-13", [2**53, 2**53 + 2], "int64") == (2**53 + 1, False)
    assert reduce("ReduceMean-13", [2**53 + 1, -(2**53), 2], "int64") == (1, False)
    assert reduce("ReduceMean-13", [2**53 + 1], "int64") == (2**53 + 1, False)
    assert reduce("ReduceMean-18", [2**53 + 1], "int64", noop_with_empty_axes=1) == ([2**53 + 1], True)
    assert reduce("ReduceProd-13", [2**53 + 1, -1], "int64") == (-(2**53) - 1, True)
    assert reduce("ReduceL2-13", [-3, 4], "int32") == (5, True)
    assert not reduce("ReduceL1-13", [-(2**31)], "int32")[1]
    assert not reduce("ReduceSum-13", [2**31 - 1, 1, -1], "int32")[1]


def test_a_product_that_can_overflow_on_the_way_is_open(reduce):
    assert not reduce("ReduceProd-13", [1000, 0.001, 1000], "float16")[1]


@pytest.mark.parametrize(
    ("version", "values", "answers"),
    [("ReduceMean-13", [-1, -2], [-1, -2]), ("ReduceMean-13", [1, 3], [2]), ("ReduceL2-18", [1, 1], [1, 2])],
)
def test_a_fractional_result_of_integers_is_either_whole_neighbour(compute, version, values, answers):
    answer = compute(version, {"data": np.int32(values)}, {"reduced": "int32"}, keepdims=0)
    assert not answer.unspecified
    assert [each.array for each in (answer.outputs["reduced"], *answer.outputs["reduced"].alternatives)] == answers


def test_the_body_of_l2_takes_its_root_in_float32(reduce):
    assert reduce("ReduceL2-13", [1e100], "float64") == (1e100, True)
    assert not reduce("ReduceL2-18", [1e100], "float64")[1]


@pytest.mark.parametrize("version", ["ReduceLogSumExp-13", "ReduceLogSumExp-28"])
def test_log_sum_exp_may_be_infinite_only_beyond_float64(compute, reduce, version):
    assert reduce(version, [[200, -INF], [-INF, -INF], [INF, 1]]) == ([200, -INF, INF], True)
    data = np.float32([[1000, 0], [700, 0], [-700, -INF], [-1000, -INF]])
    result = compute(version, {"data": data}, {"reduced": "float32"}, axes=[1], keepdims=0).outputs["reduced"]
    assert result.array.tolist() == [1000, 700, -700, -1000]
    assert result.alternatives[0].array.tolist() == [INF, 700, -700, -INF]


def test_the_max_of_minus_infinity_is_minus_infinity(reduce):
    assert reduce("ReduceMax-13", [-INF, -INF]) == (-INF, True)
    assert not reduce("ReduceMax-13", [1, NAN, 2])[1]


def test_ties_are_decided_from_opset_12(compute):
    def arg(version, values, **attributes):
        answer = compute(version, {"data": np.float32(values)}, {"reduced": "int64"}, **attributes)
        return None if answer.unspecified else answer.outputs["reduced"].array.tolist()

    assert arg("ArgMax-11", [1, 3, 2]) == [1]
    assert arg("ArgMax-11", [1, 3, 3]) is None
    assert arg("ArgMax-12", [1, 3, 3, 0]) == [1]
    assert arg("ArgMax-12", [1, 3, 3, 0], select_last_index=1, keepdims=0) == 2
    assert arg("ArgMin-13", [INF, INF]) == [0]
    assert arg("ArgMin-13", [0.0, -0.0]) is None
    assert arg("ArgMin-13", np.ones((2, 0))) == [[]]
    with pytest.raises(Invalid, match="must not be empty"):
        arg("ArgMin-11", np.ones((2, 0)))


@pytest.mark.parametrize("dtype", ["float32", "int64"])
@pytest.mark.parametrize(
    ("exclusive", "reverse", "sums", "products"),
    [
        (0, 0, [1, 3, 6], [1, 2, 6]),
        (1, 0, [0, 1, 3], [1, 1, 2]),
        (0, 1, [6, 5, 3], [6, 6, 3]),
        (1, 1, [5, 3, 0], [6, 3, 1]),
    ],
)
def test_the_examples_of_the_scans(compute, dtype, exclusive, reverse, sums, products):
    inputs = {"x": np.array([1, 2, 3], dtype), "axis": np.int64(0)}
    for version, expected in (("CumSum-14", sums), ("CumProd-26", products)):
        answer = compute(version, inputs, {"y": dtype}, exclusive=exclusive, reverse=reverse)
        assert answer.outputs["y"].array.tolist() == expected


def test_log_cum_sum_exp_keeps_its_rules_in_order(compute):
    x = np.float32([-INF, -INF, -2000, 2000, INF, -INF, NAN, INF])
    answer = compute("LogCumSumExp-29", {"X": x}, {"Y": "float32"})
    np.testing.assert_array_equal(answer.outputs["Y"].array, [-INF, -INF, -2000, 2000, INF, INF, NAN, NAN])
    assert not answer.unspecified


def test_log_cum_sum_exp_allows_no_16_bit_accumulator(compute):
    y = compute("LogCumSumExp-29", {"X": np.zeros(1000, ml_dtypes.bfloat16)}, {"Y": "bfloat16"}).outputs["Y"]
    assert y.value[-1] == pytest.approx(math.log(1000))
    assert y.error[-1] < y.ulp[-1] / 10

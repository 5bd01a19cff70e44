"""Values worked out from the operators' texts, above all where a runtime has been seen to differ."""

import math

import numpy as np
import pytest

from opconform.references import Invalid

from support.right_answers import right_answers

INF, NAN = math.inf, math.nan
LOWEST = -(2**63)


def call(compute, version, names, dtype, operands, **attributes):
    *inputs, output = names.split()
    arrays = {name: np.array(value, dtype=dtype) for name, value in zip(inputs, operands, strict=True)}
    answer = compute(version, arrays, {output: dtype}, **attributes)
    return answer.outputs[output].array, answer.unspecified


@pytest.mark.parametrize(
    ("version", "names", "dtype", "operands", "attributes", "expected"),
    [
        ("Div-14", "A B C", "int32", [[-11, 11, 1], [3, -3, 2]], {}, [-3, -3, 0]),
        ("Mod-13", "A B C", "int64", [[LOWEST, -7, 7], [-1, 2, -2]], {}, [0, 1, -1]),
        ("Mod-28", "A B C", "int8", [[-7, 7], [2, -2]], {"fmod": 1}, [-1, 1]),
        ("Mod-28", "A B C", "float32", [[0, 3, -3, INF, 1], [-1, INF, INF, 2, 0]], {}, [-0.0, 3, INF, NAN, NAN]),
        ("Pow-15", "X Y Z", "int64", [[3, -1, 0], [39, 65, 0]], {}, [3**39, -1, 1]),
        ("Pow-15", "X Y Z", "float32", [[-INF, -2, -2, 1], [3, 3, 0.5, NAN]], {}, [-INF, -8, NAN, 1]),
        ("Pow-15", "X Y Z", "float32", [[-1, -1, -1], [NAN, INF, 3]], {}, [NAN, 1, -1]),
        ("Mod-13", "A B C", "float32", [[-4, 2**30], [2, 3]], {"fmod": 1}, [-0.0, 1]),
        ("Sum-13", "data_0 data_1 sum", "float16", [[6e4, 6e4], [6e4, -6e4]], {}, [INF, 0]),
        ("Celu-28", "X Y", "float32", [2], {}, 2),
        ("Mul-14", "A B C", "float32", [0, [INF, NAN]], {}, [NAN, NAN]),
        ("Max-13", "data_0 data_1 max", "float32", [-INF, -INF], {}, -INF),
        ("Round-22", "X Y", "float32", [[0.9, 2.5, 1.5, -4.5, -0.0]], {}, [1, 2, 2, -4, -0.0]),
        ("Clip-13", "input min max output", "int32", [[0, 5], 3, 1], {}, [1, 1]),
        ("BitShift-28", "X Y Z", "int8", [[-8, -8, 8, -8], [1, 8, 9, -1]], {"direction": "RIGHT"}, [-4, -1, 0, -1]),
        ("BitShift-28", "X Y Z", "int8", [[65, 1], [1, 8]], {"direction": "LEFT"}, [-126, 0]),
        ("PRelu-16", "X slope Y", "float32", [[0, -2], [INF, 0.5]], {}, [0, -1]),
        ("ThresholdedRelu-22", "X Y", "float32", [[NAN, -INF, 1, 2]], {}, [0, 0, 0, 2]),
        ("Elu-22", "X Y", "float32", [[NAN, -INF]], {"alpha": 2.0}, [NAN, -2]),
        ("Shrink-9", "input output", "int64", [[2**53 + 2, -3, 1]], {"lambd": 1.5, "bias": 1.0}, [2**53 + 1, -2, 0]),
        ("Softplus-22", "X Y", "float32", [[1000, -INF]], {}, [1000, 0]),
        ("Softmax-11", "input output", "float32", [np.zeros((1, 2, 2))], {}, np.full((1, 2, 2), 0.25)),
        ("Softmax-13", "input output", "float32", [np.zeros((1, 2, 2))], {}, np.full((1, 2, 2), 0.5)),
        ("Hardmax-13", "input output", "float32", [[-INF, -INF]], {}, [1, 0]),
        ("Slice-13", "data starts ends axes steps output", "int64", [[1, 2, 3], [2], [2**63 - 1], [0], [-1]], {}, []),
        ("Slice-13", "data starts ends axes steps output", "int64", [[1, 2, 3], [9], [LOWEST], [0], [-2]], {}, [3, 1]),
        ("ReduceSum-13", "data reduced", "int64", [[2**53, 1]], {"keepdims": 0}, 2**53 + 1),
    ],
)
def test_a_value_that_the_text_decides(compute, version, names, dtype, operands, attributes, expected):
    got, gaps = call(compute, version, names, dtype, operands, **attributes)
    wanted = np.array(expected, dtype=dtype)
    np.testing.assert_array_equal(got, wanted, strict=True)
    assert np.array_equal(np.signbit(got[wanted == 0]), np.signbit(wanted[wanted == 0]))
    assert gaps == []


@pytest.mark.parametrize(
    ("version", "names", "dtype", "operands"),
    [
        ("Div-14", "A B C", "int32", [5, 0]),
        ("Div-14", "A B C", "int64", [LOWEST, -1]),
        ("Neg-13", "X Y", "int8", [-128]),
        ("Sub-14", "A B C", "uint8", [1, 2]),
        ("Pow-15", "X Y Z", "int32", [2, -1]),
        ("Sum-13", "data_0 data_1 data_2 sum", "float16", [6e4, 6e4, -6e4]),
        ("Mean-13", "data_0 data_1 mean", "float16", [6e4, 6e4]),
        ("Celu-12", "X Y", "float32", [2]),
        ("Min-13", "data_0 data_1 min", "float32", [NAN, NAN]),
        ("Clip-12", "input min max output", "float32", [0, 3, 1]),
        ("Gelu-20", "X Y", "float32", [-INF]),
        ("ReduceSum-13", "data reduced", "int32", [[2**31 - 1, 1, -1]]),
        ("ReduceSum-13", "data reduced", "float16", [[6e4, 6e4, -6e4]]),
    ],
)
def test_a_corner_that_the_text_leaves_open(compute, version, names, dtype, operands):
    assert call(compute, version, names, dtype, operands)[1]


@pytest.mark.parametrize(
    ("version", "names", "dtype", "operands", "right"),
    [
        ("Pow-15", "X Y Z", "float32", [-INF, 0.5], {INF, "nan"}),
        ("Pow-15", "X Y Z", "float32", [-0.0, -0.5], {INF, -INF}),
        ("Min-13", "data_0 data_1 min", "float32", [NAN, 1], {"nan", 1}),
        ("Max-13", "data_0 data_1 data_2 max", "float32", [5, NAN, 1], {"nan", 1, 5}),
        ("Clip-13", "input min output", "float16", [INF, 0], {INF, 65504}),
        ("Clip-13", "input min max output", "float32", [INF, 0, 6], {6}),
        ("Clip-13", "input min max output", "float32", [NAN, 0, 6], {"nan", 0, 6}),
        ("Clip-13", "input output", "float16", [NAN], {"nan", -INF, -65504, 65504, INF}),
        ("Erf-9", "input output", "int32", [-1], {-1, 0}),
        ("Erf-9", "input output", "int32", [0], {0}),
    ],
)
def test_a_corner_with_a_known_set_of_answers(compute, version, names, dtype, operands, right):
    *inputs, output = names.split()
    arrays = {name: np.array(value, dtype=dtype) for name, value in zip(inputs, operands, strict=True)}
    assert right_answers(compute(version, arrays, {output: dtype})) == [right]


def test_an_exponent_keeps_its_parity_or_loses_it_in_the_type_of_the_base(compute):
    inputs = {"X": np.float32([-1, -1]), "Y": np.int64([2**53 + 1, 3])}
    answer = compute("Pow-15", inputs, {"Z": "float32"})
    assert right_answers(answer) == [{-1, 1}, {-1}]
    assert answer.outputs["Z"].array[0] == -1


def test_a_remainder_next_to_a_multiple_may_be_taken_from_its_other_side(compute):
    inputs = {"A": np.float32([3 - 2**-22, 2.5, 3]), "B": np.float32(1)}
    answer = compute("Mod-28", inputs, {"C": "float32"})
    assert right_answers(answer) == [{1 - 2**-22, -(2**-22)}, {0.5}, {0}]


def test_a_product_by_the_reciprocal_is_admitted_only_where_that_is_not_normal(compute):
    inputs = {"A": np.float32([2**-140, 2**127, 2**-120]), "B": np.float32([2**-140, 2**127, 2**-120])}
    answer = compute("Div-14", inputs, {"C": "float32"})
    assert right_answers(answer, methods=True) == [{1, INF}, {1, 0}, {1}]
    assert right_answers(answer) == [{1}, {1}, {1}]


def test_a_fraction_is_cast_to_either_whole_number_next_to_it(compute):
    answer = compute("Cast-13", {"input": np.float32([2.7, -0.5, 3])}, {"output": "int32"})
    assert right_answers(answer) == [{2, 3}, {-1, 0}, {3}]
    assert answer.outputs["output"].array.tolist() == [2, 0, 3]


@pytest.mark.parametrize("version", ["Clip-11", "Clip-13"])
@pytest.mark.parametrize("limits", [([0], 6), (0, [5, 6]), ([0, 1], [4, 5, 6])])
def test_a_limit_of_clip_must_be_a_scalar(compute, version, limits):
    with pytest.raises(Invalid, match="each limit is a scalar"):
        call(compute, version, "input min max output", "float32", [3, *limits])


def remainder(compute, version, a, b):
    return compute(version, {"A": np.float32(a), "B": np.float32(b)}, {"C": "float32"}, fmod=1)


def test_fmod_is_exact_at_opset_13_and_a_rounded_formula_at_28(compute):
    a, b = np.float32([2.3, -4]), np.float32([0.7, 2])
    exact, formula = (remainder(compute, version, a, b).outputs["C"] for version in ("Mod-13", "Mod-28"))
    distance = np.abs(a - np.trunc(a / b) * b - exact.value)
    assert exact.error[0] == 0 < distance[0] <= formula.error[0]
    assert exact.signed_zero[1]
    assert not formula.signed_zero[1]
    assert remainder(compute, "Mod-28", 2**30, 3).unspecified


def test_log_softmax_admits_x_less_its_logsumexp(compute):
    x = np.float32([[128.3, 127.1, 131.6]])
    expected = compute("LogSoftmax-13", {"input": x}, {"output": "float32"}).outputs["output"]
    got = x - (x.max() + np.log(np.exp(x - x.max()).sum()))
    assert np.all(np.abs(got - expected.value) <= expected.error)
    assert expected.error.max() < 1e-5


def test_log_softmax_of_a_lone_huge_maximum_stays_tight(compute):
    answer = compute("LogSoftmax-13", {"input": np.float32([1e30, -INF])}, {"output": "float32"})
    assert answer.outputs["output"].error[0] < 1e-6


@pytest.mark.parametrize(
    ("op", "scenario"),
    [
        *((op, "integer_scalars") for op in ("Sub", "Div", "Mod", "Less", "Greater", "LessOrEqual", "GreaterOrEqual")),
        *((op, "ten_inputs") for op in ("Max", "Min", "Sum", "Mean")),
        *((op, "constant_divisors") for op in ("Div", "Mod")),
        ("Pow", "constant_exponents"),
        ("LogSoftmax", "distant_rows"),
        ("LogSoftmax", "long_rows"),
        ("Hardmax", "negative_rows"),
        ("Hardmax", "long_rows"),
    ],
)
def test_a_path_that_backends_special_case_is_required_in_the_latest_version(cases_of, op, scenario):
    every = cases_of(op)
    found = [case for case in every if case.model_def.scenario.name == scenario and case.level == "required"]
    assert max(case.model_def.operator.version for case in every) in {case.model_def.operator.version for case in found}


def test_a_node_that_the_text_forbids(compute):
    with pytest.raises(Invalid, match="fmod=1"):
        call(compute, "Mod-13", "A B C", "float32", [1, 2])


@pytest.mark.parametrize(
    ("version", "value", "target", "expected"),
    [
        ("Cast-13", np.int16(200), "int8", -56),
        ("Cast-13", np.float32(-0.0), "bool", False),
        ("Cast-13", np.float32(NAN), "bool", True),
        ("Cast-13", np.int32(70000), "float16", INF),
        ("Cast-9", np.int16(200), "int8", None),
        ("Cast-13", np.float32(2**31), "int32", None),
        ("Cast-13", np.float32(127.5), "int8", None),
    ],
)
def test_cast(compute, version, value, target, expected):
    answer = compute(version, {"input": value}, {"output": target})
    assert (None if answer.unspecified else answer.outputs["output"].array) == expected


def test_top_k_breaks_ties_by_the_lower_index(compute):
    answer = compute("TopK-11", {"X": np.uint8([0, 7, 7, 255]), "K": [3]}, {"Values": "uint8", "Indices": "int64"})
    assert answer.outputs["Indices"].array.tolist() == [3, 1, 2]


def test_conv_pads_for_its_dilated_kernel(compute):
    inputs = {"X": np.float32([[[1, 2, 3, 4]]]), "W": np.float32([[[1, 10]]])}
    answer = compute("Conv-11", inputs, {"Y": "float32"}, auto_pad="SAME_UPPER", dilations=[2])
    assert answer.outputs["Y"].array.tolist() == [[[20, 31, 42, 3]]]

import numpy as np
import pytest

from support.right_answers import right_answers


def f32(values):
    return np.array(values, dtype=np.float32)


def decided(answer, name="y"):
    assert not answer.unspecified
    return answer.outputs[name].array.tolist()


def test_ties_go_to_even_before_the_zero_point_is_added(compute):
    inputs = {"x": f32([1, 3, 5, -1]), "y_scale": f32(2), "y_zero_point": np.uint8(7)}
    assert decided(compute("QuantizeLinear-13", inputs, {"y": "uint8"})) == [7, 9, 9, 7]


def test_what_overflows_int32_saturates(compute):
    inputs = {"x": f32([np.inf, 1e12, -1e12]), "y_scale": f32(2), "y_zero_point": np.int8(4)}
    assert decided(compute("QuantizeLinear-21", inputs, {"y": "int8"})) == [127, 127, -128]


def test_nan_is_open(compute):
    assert compute("QuantizeLinear-13", {"x": f32([np.nan]), "y_scale": f32(3)}, {"y": "uint8"}).unspecified


@pytest.mark.parametrize(("x", "scale", "right"), [(7.5, 3, {2, 3}), (7.4, 3, {2}), (5, 2, {2})])
def test_only_a_tie_after_an_inexact_division_may_go_either_way(compute, x, scale, right):
    assert right_answers(compute("QuantizeLinear-13", {"x": f32([x]), "y_scale": f32(scale)}, {"y": "uint8"})) == [
        right
    ]


def test_a_division_in_int32_may_truncate_or_round(compute):
    inputs = {"x": np.int32([7, 8]), "y_scale": np.int32(4)}
    assert right_answers(compute("QuantizeLinear-23", inputs, {"y": "uint8"})) == [{1, 2}, {2}]


@pytest.mark.parametrize(
    ("scale_type", "precision", "expected"),
    [(np.float32, 0, 2049), (np.float16, 0, 2048), (np.float16, 1, 2049), (np.float32, 10, 2048)],
)
def test_the_division_has_the_precision_of_the_scale_unless_one_is_named(compute, scale_type, precision, expected):
    inputs = {"x": f32([2049]), "y_scale": scale_type(1), "y_zero_point": np.int16(0)}
    assert decided(compute("QuantizeLinear-23", inputs, {"y": "int16"}, precision=precision)) == [expected]


def test_the_last_block_may_be_short(compute):
    inputs = {"x": np.full((1, 5), 3, dtype=np.int8), "x_scale": f32([[1, 2]]), "x_zero_point": np.int8([[0, 1]])}
    assert decided(compute("DequantizeLinear-21", inputs, {"y": "float32"}, block_size=3)) == [[3, 3, 3, 4, 4]]


def test_the_difference_does_not_wrap(compute):
    inputs = {"x": np.int8([-128]), "x_scale": f32(0.5), "x_zero_point": np.int8(127)}
    assert decided(compute("DequantizeLinear-10", inputs, {"y": "float32"})) == [-127.5]


@pytest.mark.parametrize(
    ("x", "y", "scale", "zero_point"),
    [([0, 0], [0, 0], 1, 0), ([510, 4], [255, 2], 2, 0), ([-7, 503], [0, 255], 2, 4)],
)
def test_dynamic_range(compute, x, y, scale, zero_point):
    outputs = {"y": "uint8", "y_scale": "float32", "y_zero_point": "uint8"}
    answer = compute("DynamicQuantizeLinear-11", {"x": f32(x)}, outputs)
    assert [decided(answer, name) for name in outputs] == [y, scale, zero_point]


def test_a_vector_of_zero_points_is_per_row_of_a_and_per_column_of_b(compute):
    inputs = {
        "A": np.full((2, 2), 5, dtype=np.uint8),
        "B": np.full((2, 2), 1, dtype=np.uint8),
        "a_zero_point": np.uint8([4, 7]),
        "b_zero_point": np.uint8([0, 11]),
    }
    assert decided(compute("MatMulInteger-10", inputs, {"Y": "int32"}), "Y") == [[2, -20], [-4, 40]]


@pytest.mark.parametrize(("depth", "expected"), [(0, 21), (1, 21), (3, 23), (5, 23), (1000, 255)])
def test_a_quantized_product_rounds_to_even_and_saturates(compute, depth, expected):
    inputs = {
        "a": np.full((1, depth), 4, dtype=np.uint8),
        "a_scale": f32(0.5),
        "a_zero_point": np.uint8(3),
        "b": np.full((depth, 1), 1, dtype=np.uint8),
        "b_scale": f32(2),
        "b_zero_point": np.uint8(0),
        "y_scale": f32(2),
        "y_zero_point": np.uint8(21),
    }
    assert decided(compute("QLinearMatMul-10", inputs, {"y": "uint8"})) == [[expected]]

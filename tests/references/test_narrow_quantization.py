import math

import numpy as np
import pytest

from opconform.cases.dtypes import numpy_dtype

from support.right_answers import right_answers

INF, NAN = math.inf, math.nan


def typed(values, dtype):
    return np.array(values, dtype=np.float64).astype(numpy_dtype(dtype))


def decided(answer):
    assert not answer.unspecified
    return answer.outputs["y"].array.astype(np.float64)


@pytest.fixture
def quantize(compute):
    def call(x, dtype, *, version=28, scale=1, scale_type="float32", zero_point=0, **attributes):
        inputs = {
            "x": typed(x, "float32"),
            "y_scale": typed(scale, scale_type),
            "y_zero_point": typed(zero_point, dtype),
        }
        return compute(f"QuantizeLinear-{version}", inputs, {"y": dtype}, **attributes)

    return call


@pytest.mark.parametrize(
    ("dtype", "x", "y"),
    [
        ("int4", [0.5, 1.5, -2.5, 7.5, -9, INF], [0, 2, -2, 7, -8, 7]),
        ("uint4", [-0.6, 14.5, 15.5], [0, 14, 15]),
        ("int2", [1.5, -1.5, -2.6], [1, -2, -2]),
        ("uint2", [2.5, 3.5, -1], [2, 3, 0]),
        ("float4e2m1", [0.25, 0.75, 2.5, 3.5, 5, 7, -INF], [0, 1, 2, 4, 4, 6, -6]),
        ("float6e2m3", [0.0625, 0.1875, 4.25, 7.75], [0, 0.25, 4, 7.5]),
        ("float6e3m2", [0.03125, 18, 22, -30], [0, 16, 24, -28]),
    ],
)
@pytest.mark.parametrize("saturate", [0, 1])
def test_packed_types_round_to_even_and_always_saturate(quantize, dtype, x, y, saturate):
    np.testing.assert_array_equal(decided(quantize(x, dtype, saturate=saturate)), y)


@pytest.mark.parametrize(
    ("dtype", "x", "saturated", "unsaturated"),
    [
        ("float8e4m3fn", [17, 464, 465, -490, INF], [16, 448, 448, -448, 448], [16, 448, NAN, NAN, NAN]),
        ("float8e4m3fnuz", [19, 247, 248, -INF], [20, 240, 240, -240], [20, 240, NAN, NAN]),
        ("float8e5m2", [9, 61439, -61440, NAN], [8, 57344, -57344, NAN], [8, 57344, -INF, NAN]),
        ("float8e5m2fnuz", [11, 61440, INF], [12, 57344, 57344], [12, NAN, NAN]),
    ],
)
def test_float8_follows_the_tables(quantize, dtype, x, saturated, unsaturated):
    np.testing.assert_array_equal(decided(quantize(x, dtype)), saturated)
    np.testing.assert_array_equal(decided(quantize(x, dtype, saturate=0)), unsaturated)


@pytest.mark.parametrize(
    ("version", "right"), [(19, {240, "nan"}), (21, {240, "nan"}), (23, {240, "nan"}), (24, {240})]
)
def test_an_infinity_in_a_fnuz_type_may_be_nan_until_casts_table_saturates_it(quantize, version, right):
    assert right_answers(quantize([INF], "float8e4m3fnuz", version=version)) == [right]
    assert right_answers(quantize([INF], "float8e4m3fn", version=version)) == [{448}]


def test_nan_is_open_in_a_type_that_has_none(quantize):
    assert quantize([NAN], "float4e2m1").unspecified


def test_a_float_zero_point_is_added_before_the_quotient_is_rounded_or_after(quantize):
    assert decided(quantize([2, -4], "float6e2m3", scale=2, zero_point=1.5)).tolist() == [2.5, -0.5]
    assert right_answers(quantize([4.25], "float6e2m3", zero_point=0.25)) == [{4.5, 4}]


@pytest.mark.parametrize("dtype", ["float8e4m3fn", "float8e5m2fnuz", "float4e2m1"])
@pytest.mark.parametrize(("zero_point", "is_open"), [(0, False), (1, True)])
def test_a_zero_point_that_is_usually_not_used_is_open_unless_0(compute, quantize, dtype, zero_point, is_open):
    assert bool(quantize([2], dtype, zero_point=zero_point).unspecified) == is_open
    inputs = {"x": typed([2], dtype), "x_scale": np.float32(1), "x_zero_point": typed(zero_point, dtype)}
    assert bool(compute("DequantizeLinear-28", inputs, {"y": "float32"}).unspecified) == is_open


def test_an_e8m0_scale_needs_a_precision_unless_the_quotient_is_a_power_of_two(quantize):
    e8m0 = {"scale": 4, "scale_type": "float8e8m0"}
    assert decided(quantize([32], "int8", **e8m0)).tolist() == [8]
    assert quantize([12], "int8", **e8m0).unspecified
    assert decided(quantize([12], "int8", **e8m0, precision=1)).tolist() == [3]


@pytest.mark.parametrize(
    ("dtype", "x", "zero_point", "y"),
    [
        ("int4", [-8, 7], 7, [-30, 0]),
        ("uint2", [0, 3], 2, [-4, 2]),
        ("float6e2m3", [-6, 0.5], 1.5, [-15, -2]),
        ("float8e5m2", [-INF, NAN, 2**-16], 0, [-INF, NAN, 2**-15]),
    ],
)
def test_dequantized_narrow_values(compute, dtype, x, zero_point, y):
    inputs = {"x": typed(x, dtype), "x_scale": typed(2, "float8e8m0"), "x_zero_point": typed(zero_point, dtype)}
    np.testing.assert_array_equal(decided(compute("DequantizeLinear-28", inputs, {"y": "float32"}, output_dtype=1)), y)


def test_a_scale_that_the_output_type_cannot_hold_may_overflow(compute):
    inputs = {"x": np.int8([0]), "x_scale": typed(2**20, "float8e8m0")}
    assert right_answers(compute("DequantizeLinear-24", inputs, {"y": "float16"}, output_dtype=10)) == [{0, "nan"}]


@pytest.mark.parametrize(("y_scale", "y"), [(0.25, {9}), (2**-10, {448}), (1, {2.25, 2})])
def test_a_float8_product_keeps_its_operands_fractions_and_saturates(compute, y_scale, y):
    one, zero = np.float32(1), typed(0, "float8e4m3fn")
    inputs = {
        "a": typed([[1.5, 0.25]], "float8e4m3fn"),
        "a_scale": one,
        "a_zero_point": zero,
        "b": typed([[1], [3]], "float8e4m3fn"),
        "b_scale": one,
        "b_zero_point": zero,
        "y_scale": np.float32(y_scale),
        "y_zero_point": zero,
    }
    answer = compute("QLinearMatMul-21", inputs, {"y": "float8e4m3fn"})
    assert right_answers(answer) == [y]


@pytest.mark.parametrize(
    ("dtype", "nans", "infinities"),
    [
        ("float8e4m3fn", [0x7F, 0xFF], []),
        ("float8e4m3fnuz", [0x80], []),
        ("float8e5m2", [0x7D, 0x7E, 0x7F, 0xFD, 0xFE, 0xFF], [0x7C, 0xFC]),
        ("float8e5m2fnuz", [0x80], []),
    ],
)
def test_the_float8_codes_that_are_not_finite(compute, dtype, nans, infinities):
    every = {"X": np.arange(256, dtype=np.uint8).view(numpy_dtype(dtype))}
    for version, codes in (("IsNaN-20", nans), ("IsInf-20", infinities)):
        assert np.flatnonzero(compute(version, every, {"Y": "bool"}).outputs["Y"].array).tolist() == codes

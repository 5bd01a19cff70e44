"""Values worked out from Cast's tables, and from an enumeration of each narrow type's codes."""

import math
from fractions import Fraction

import numpy as np
import pytest

from opconform.cases.dtypes import numpy_dtype
from opconform.references import cast_text
from opconform.references.context import Evaluation, Invalid, Rejected, evaluating

from support.right_answers import right_answers

INF, NAN = math.inf, math.nan
# The bits of the mantissa, the exponent's bias, and the code of the largest number.
FORMATS = {
    "float8e4m3fn": (3, 7, 0x7E),
    "float8e4m3fnuz": (3, 8, 0x7F),
    "float8e5m2": (2, 15, 0x7B),
    "float8e5m2fnuz": (2, 16, 0x7F),
    "float6e2m3": (3, 1, 0x1F),
    "float6e3m2": (2, 3, 0x1F),
    "float4e2m1": (1, 1, 0x7),
}


def answer_to(compute, x, source, target, version="Cast-28", **attributes):
    inputs = {"input": np.array(x, dtype=numpy_dtype(source))}
    if version.startswith("CastLike"):
        inputs["target_type"] = np.ones(1, dtype=numpy_dtype(target))
    return compute(version, inputs, {"output": target}, **attributes)


@pytest.fixture
def cast(compute):
    """The result, and where it is open."""

    def call(x, source, target, version="Cast-28", **attributes):
        answer = answer_to(compute, x, source, target, version, **attributes)
        result = answer.outputs["output"].array
        is_open = np.zeros(result.shape, dtype=bool)
        for each in answer.unspecified:
            if not each.checkable:
                is_open |= each.where
        return result, is_open.tolist()

    return call


def decoded(code, target):
    bits, bias, _ = FORMATS[target]
    exponent, mantissa = divmod(code, 2**bits)
    return (Fraction(mantissa, 2**bits) + (exponent > 0)) * Fraction(2) ** (max(exponent, 1) - bias)


def floats(result):
    return [str(number) for number in result.astype(np.float64).tolist()]


@pytest.mark.parametrize("target", FORMATS)
def test_each_tie_goes_to_the_even_code_and_its_neighbours_to_the_nearer(cast, target):
    x, codes = [], []
    for code in range(FORMATS[target][2]):
        tie = float(decoded(code, target) + decoded(code + 1, target)) / 2
        x += [float(decoded(code, target)), math.nextafter(tie, 0), tie, math.nextafter(tie, INF)]
        codes += [code, code, code + code % 2, code + 1]
    result, is_open = cast(x, "float64", target)
    assert result.view(np.uint8).tolist() == codes
    assert not any(is_open)
    negated, _ = cast(np.negative(x), "float64", target)
    assert negated.astype(np.float64).tolist() == [-float(decoded(code, target)) for code in codes]


@pytest.mark.parametrize("source", FORMATS)
def test_widening_is_exact(cast, source):
    codes = np.arange(FORMATS[source][2] + 1, dtype=np.uint8)
    result, _ = cast(codes.view(numpy_dtype(source)), source, "float32")
    assert result.tolist() == [decoded(int(code), source) for code in codes]


@pytest.mark.parametrize(
    ("version", "saturate", "target", "expected"),
    [
        ("Cast-19", 1, "float8e4m3fn", [-0.0, NAN, 448.0, -448.0, -448.0]),
        ("Cast-23", 0, "float8e4m3fnuz", [0.0, NAN, NAN, NAN, NAN]),
        ("Cast-24", 1, "float8e4m3fnuz", [0.0, NAN, 240.0, -240.0, -240.0]),
        ("CastLike-24", 1, "float8e5m2fnuz", [0.0, NAN, 57344.0, -57344.0, -57344.0]),
        ("Cast-19", 1, "float8e5m2", [-0.0, NAN, 57344.0, -57344.0, -57344.0]),
        ("Cast-19", 0, "float8e5m2", [-0.0, NAN, INF, -INF, -INF]),
        ("Cast-24", 0, "float8e4m3fn", [-0.0, NAN, NAN, NAN, NAN]),
        ("Cast-24", 0, "float8e5m2fnuz", [0.0, NAN, NAN, NAN, NAN]),
    ],
)
def test_float8_tables(cast, version, saturate, target, expected):
    result, is_open = cast([-0.0, NAN, INF, -INF, -1e6], "float32", target, version, saturate=saturate)
    assert floats(result) == [*map(str, expected)]
    assert not any(is_open)


@pytest.mark.parametrize("version", ["Cast-19", "Cast-23", "CastLike-23"])
@pytest.mark.parametrize(("target", "largest"), [("float8e4m3fnuz", 240.0), ("float8e5m2fnuz", 57344.0)])
def test_a_saturated_fnuz_infinity_has_two_readings_before_version_24(compute, version, target, largest):
    answer = answer_to(compute, [-0.0, NAN, INF, -INF, -1e6], "float32", target, version)
    assert right_answers(answer) == [{0}, {"nan"}, {"nan", largest}, {"nan", -largest}, {-largest}]


@pytest.mark.parametrize(
    ("x", "source", "target", "direct", "through_float32"),
    [(0.6562500000000001, "float64", "float8e4m3fn", 0.6875, 0.625), (2**24 + 1, "int32", "float8e8m0", 2**25, 2**24)],
)
def test_rounding_to_float32_first_is_a_method(compute, x, source, target, direct, through_float32):
    answer = answer_to(compute, [x, 1], source, target)
    assert right_answers(answer) == [{direct}, {1}]
    assert right_answers(answer, methods=True) == [{direct, through_float32}, {1}]


def test_overflow_is_judged_after_rounding(cast):
    assert floats(cast([464, 465], "int32", "float8e4m3fn", saturate=0)[0]) == ["448.0", "nan"]
    assert floats(cast([61439, 61440], "float32", "float8e5m2", saturate=0)[0]) == ["57344.0", "inf"]


def test_float4_saturates_and_leaves_nan_open(cast):
    result, is_open = cast([7, -INF, -0.0, NAN], "float32", "float4e2m1")
    assert (floats(result[:3]), is_open) == (["6.0", "-6.0", "-0.0"], [False, False, False, True])
    assert cast([6.5, 7], "float32", "float4e2m1", saturate=0)[1] == [False, True]


@pytest.mark.parametrize(("mode", "steps"), [("up", [0, 1, 1, 1, 1]), ("down", [0] * 5), ("nearest", [0, 0, 0, 1, 1])])
def test_e8m0_rounds_between_each_two_codes(cast, mode, steps):
    factors = [1, math.nextafter(1, 2), math.nextafter(1.5, 1), 1.5, math.nextafter(2, 1)]
    x = [math.ldexp(factor, code - 127) for code in range(254) for factor in factors]
    result, is_open = cast(x, "float64", "float8e8m0", round_mode=mode)
    assert result.view(np.uint8).tolist() == [code + step for code in range(254) for step in steps]
    assert not any(is_open)


def test_e8m0_rounds_integers_exactly(cast):
    x = [2**53 + 1, 2**63 - 1, 3 * 2**60 - 1]
    for mode, exponents in {"up": [54, 63, 62], "down": [53, 62, 61], "nearest": [53, 63, 61]}.items():
        assert (cast(x, "int64", "float8e8m0", round_mode=mode)[0].view(np.uint8) - 127).tolist() == exponents


def test_e8m0_table(cast):
    x = [0, NAN, INF, 1.25 * 2.0**127, 0.875 * 2.0**-127, -0.0, -1]
    for attributes, codes in (({}, [0, 255, 254, 254, 0]), ({"saturate": 0, "round_mode": "nearest"}, [255] * 5)):
        result, is_open = cast(x, "float64", "float8e8m0", **attributes)
        assert (result[:5].view(np.uint8).tolist(), is_open) == (codes, [False] * 5 + [True] * 2)
    assert cast(x, "float64", "float8e8m0", round_mode="down")[1] == [True, False, True, True, True, True, True]


def test_cast_like_may_drop_round_mode_as_its_body_does(compute):
    answer = answer_to(compute, [2, 2.5, 3], "float32", "float8e8m0", "CastLike-24", round_mode="nearest")
    assert right_answers(answer) == [{2}, {2, 4}, {4}]


def test_a_fraction_becomes_either_packed_integer_next_to_it(compute):
    assert right_answers(answer_to(compute, [2, 2.5, -3.5], "float32", "int4")) == [{2}, {2, 3}, {-4, -3}]


def test_packed_integers_keep_the_low_bits(cast):
    x = [-9, -1, 7, 8, 18, 2**62 + 2]
    assert cast(x, "int64", "int4")[0].astype(int).tolist() == [7, -1, 7, -8, 2, 2]
    assert cast(x, "int64", "uint2")[0].astype(int).tolist() == [3, 3, 3, 0, 2, 2]
    assert cast([2**64 - 2], "uint64", "int2")[0].astype(int).tolist() == [-2]
    assert cast([-8, 7, 8, 2.5, 7.5], "float32", "int4")[1] == [False, False, True, False, True]


def test_strings_are_read(cast):
    result, is_open = cast(["100.5", "1E8", "-125e-3", "+iNf", "-INF", "nAn"], "string", "float32")
    assert floats(result) == ["100.5", "100000000.0", "-0.125", "inf", "-inf", "nan"]
    assert not any(is_open)
    assert cast(["18446744073709551615"], "string", "uint64")[0].tolist() == [2**64 - 1]


def test_strings_that_the_text_leaves_open(cast):
    assert all(cast(["Hello World!", "", "-inf", "Infinity", " 1", "1_0", "0x10", "1e39"], "string", "float32")[1])
    assert cast(["2.718", "128", "1e1", "-128"], "string", "int8")[1] == [True, True, True, False]
    assert cast(["INF", "0.3", "0.25"], "string", "float8e5m2")[1] == [True, True, False]


def test_numbers_are_written_plain(cast):
    result, is_open = cast([1e10, -0.125, -INF, NAN, 1 / 3], "float32", "string")
    assert (result[:4].tolist(), is_open) == (["10000000000", "-0.125", "-INF", "NaN"], [False] * 4 + [True])


def check_spelling(text, number, source):
    got = (np.array([text], dtype=object),)
    with evaluating(Evaluation((numpy_dtype(source),), (numpy_dtype("string"),))):
        cast_text.any_plain_spelling(got, got, np.array([number]))


@pytest.mark.parametrize(
    ("number", "source", "right", "wrong"),
    [
        (1000.0, "float32", ["1000", "1000.", "+1000.000000"], ["1e3", "1001", "", " 1000", "1,000"]),
        (0.0999755859375, "float16", ["0.1", ".09998"], ["0.1001", "0"]),
        (448.0, "float8e4m3fn", ["448", "450"], ["500", "NaN"]),
        (6.0, "float4e2m1", ["6.0"], ["60", "INF"]),
        (-INF, "float32", ["-INF", "-inf"], ["INF", "-340282350000000000000000000000000000000"]),
        (NAN, "float32", ["NaN", "nan"], ["0", "INF"]),
        (2**64 - 1, "uint64", ["18446744073709551615"], ["-1"]),
        (7, "int32", ["7", "7.0"], ["7.4", "8"]),
    ],
)
def test_the_checker_of_spellings(number, source, right, wrong):
    for text in right:
        check_spelling(text, number, source)
    for text in wrong:
        with pytest.raises(Rejected, match="became"):
            check_spelling(text, number, source)


@pytest.mark.parametrize(
    ("x", "target", "expected"),
    [
        (np.array([-1, -8, 3], dtype=numpy_dtype("int4")), "uint4", [15, 8, 3]),
        (np.array([-1, 2, 7], dtype=numpy_dtype("int4")), "float4e2m1", [-6, 1, 6]),
        (np.array([0, 127], dtype=np.uint8), "float8e8m0", [2.0**-127, 1]),
        (np.array([0x7C01], dtype=np.uint16).view(np.float16), "uint16", [0x7C01]),
        (np.array([1 + 2j], dtype=np.complex64), "uint64", [0x40000000_3F800000]),
    ],
)
def test_bit_cast(compute, x, target, expected):
    assert compute("BitCast-26", {"input": x}, {"output": target}).outputs["output"].array.tolist() == expected


@pytest.mark.parametrize(("source", "target"), [("int4", "int8"), ("int2", "int4"), ("complex128", "complex64")])
def test_bit_cast_needs_equal_widths(compute, source, target):
    with pytest.raises(Invalid, match="same width"):
        compute("BitCast-26", {"input": np.ones(2, dtype=numpy_dtype(source))}, {"output": target})
